import { z } from "zod";

const id = z.string().max(200);

export const BREAKS = ["meal", "rest"] as const;
export type Break = (typeof BREAKS)[number];

/** The interlude under way reads it with a schema of its own. */
const move = z.record(id, z.union([id, z.number(), z.boolean(), z.null()]));
export type Move = z.infer<typeof move>;

/** An `activity` of null is free play on the green. */
export const actionSchema = z.discriminatedUnion("type", [
  // The director's.
  /** Proposing again what a counsellor has just objected to is insisting: they give way, and resent it. */
  z.strictObject({ type: z.literal("propose"), counsellor: id, activity: id.nullable() }),
  z.strictObject({ type: z.literal("move"), child: id, counsellor: id }),
  /** Goes to a child who is quarrelling, or who has a quarrel still unsettled with someone. */
  z.strictObject({ type: z.literal("mediate"), child: id }),
  /** In the morning only, as is `choose`, which settles the day's dilemma. */
  z.strictObject({ type: z.literal("buy"), item: id }),
  z.strictObject({ type: z.literal("choose"), choice: id }),
  /** Opens the gates in the morning, once the dilemma is settled. Leaves the review in the evening. */
  z.strictObject({ type: z.literal("next") }),
  z.strictObject({ type: z.literal("skip-lesson") }),

  // Anyone's. A counsellor reaches only their own group.
  /** Without a counsellor, the director calls every group. Groups go back to their activity afterwards. */
  z.strictObject({ type: z.literal("call"), to: z.enum(BREAKS), counsellor: id.nullable() }),
  z.strictObject({ type: z.literal("comfort"), child: id }),
  /** Keeps an eye on one child. What their feelings give away goes into the notebook. */
  z.strictObject({ type: z.literal("watch"), child: id.nullable() }),

  /** While a child is missing: runs to look behind one of the search's bushes, and asks the others what they saw. */
  z.strictObject({ type: z.literal("look"), bush: z.int().min(0) }),
  z.strictObject({ type: z.literal("ask") }),
  /** Starts an interlude that is on offer, and plays in the one under way. */
  z.strictObject({ type: z.literal("start"), interlude: id }),
  z.strictObject({ type: z.literal("play"), move }),

  // A counsellor's.
  z.strictObject({ type: z.literal("lead"), activity: id.nullable() }),
  /** Turns down the director's proposal. */
  z.strictObject({ type: z.literal("object") }),
  z.strictObject({ type: z.literal("call-back"), child: id }),
  z.strictObject({ type: z.literal("praise"), child: id }),
  z.strictObject({ type: z.literal("scold"), child: id }),
]);

export type Action = z.infer<typeof actionSchema>;

/** What an adult walks over to a child to do. */
export type Errand = { type: "comfort" | "mediate" | "call-back" | "praise" | "scold"; child: string };
