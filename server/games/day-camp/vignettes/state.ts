import type { Segment } from "../../../../shared/entity.ts";
import type { Billed } from "../../../../shared/games/day-camp/vignettes.ts";
import type { Text } from "../../../../shared/text.ts";
import { newProgramme, type Programme } from "../../../ai/vignettes/programme.ts";

/** One day's scenes of life. */
export type Vignettes = Programme & {
  /** By speaker, and by child. */
  lines: Record<string, { words: Text; until: number }>;
  parents: Record<string, Segment>;
  over: Billed[];
};

export const newVignettes = (): Vignettes => ({ ...newProgramme(), lines: {}, parents: {}, over: [] });
