import { z } from "zod";
import { id, point, text } from "../../script/fields.ts";

/** In cells. A larger drawing could not be read on a phone. */
const [WIDEST, DEEPEST] = [15, 11];

export const hideAndSeekSchema = z.strictObject({
  name: text,
  at: point,
  maze: z.array(z.string().min(1).max(WIDEST)).min(1).max(DEEPEST),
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
