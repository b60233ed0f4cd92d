import { z } from "zod";
import { LARGEST_MAZE } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { id, point, text } from "../../script/fields.ts";

export const hideAndSeekSchema = z.strictObject({
  name: text,
  at: point,
  maze: z.array(z.string().min(1).max(LARGEST_MAZE.columns)).min(1).max(LARGEST_MAZE.rows),
  /** `pace` is the seconds that the seeker takes over one step. */
  rounds: z
    .array(z.strictObject({ seconds: z.int().min(10).max(120), pace: z.number().min(0.4).max(2) }))
    .min(1)
    .max(5),
  /** On a day with this occasion, its star invites the player. */
  occasion: z.enum(["newcomer", "birthday", "feud"]).nullable().default(null),
  /** Who plays when it is played alone. */
  seeker: id.nullable().default(null),
  hider: id.nullable().default(null),
});

export type HuntScript = z.output<typeof hideAndSeekSchema>;
