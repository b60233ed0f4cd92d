import type { CampEntity } from "../../../../shared/games/day-camp/entities.ts";
import type { OutingEntity, OutingEvent, OutingMove, Town } from "../../../../shared/games/day-camp/outing.ts";
import type { Text } from "../../../../shared/text.ts";
import type { InterludeProps } from "../interludes/interlude.ts";
import { useWording, type Wording } from "../words/use-wording.ts";
import type { WORDS } from "./words.ts";

export type OutingProps = InterludeProps<Town, OutingEntity | CampEntity, OutingEvent, OutingMove>;

/** The camp's wording, with `say` for the outing's own words. */
export function useTownWording() {
  const wording = useWording();
  const say = (key: keyof typeof WORDS, params?: Record<string, Text | string | number>) =>
    wording.say(`town.${key}` as Wording, params);
  return { ...wording, say };
}
