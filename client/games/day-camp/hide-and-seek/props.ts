import type { Hedges, HiderMove, HuntEntity, HuntEvent } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { InterludeProps } from "../interludes/interlude.ts";

export type MazeProps = InterludeProps<Hedges, HuntEntity, HuntEvent, HiderMove>;
