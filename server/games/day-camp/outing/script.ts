import { z } from "zod";
import { SIGHTS } from "../../../../shared/games/day-camp/outing.ts";
import { filled, table, text } from "../../script/fields.ts";

const lane = z.strictObject({
  kind: z.enum(["car", "bicycle"]),
  from: z.enum(["left", "right"]),
  kmh: z.number().min(10).max(60),
  perHour: z.number().min(100).max(1_000),
});

const street = z.strictObject({
  name: text,
  practice: z.boolean().default(false),
  /** The metres of houses before it, and what stands among them. */
  walk: z.number().min(10).max(60).default(12),
  sight: z.enum(SIGHTS).nullable().default(null),
  /** From the near kerb to the far one. */
  lanes: z.array(lane).min(1).max(4),
  /** The seconds that the leader has to make up their mind, in the gap that is sure to come. */
  leeway: z.number().min(1).max(10).default(3),
});

export const townSchema = z.strictObject({
  destination: text,
  passersBy: z.int().min(0).max(40).default(16),
  streets: table(street, 8).refine(filled, "at least one is needed"),
});

export type TownScript = z.output<typeof townSchema>;
export type StreetScript = TownScript["streets"][string];
