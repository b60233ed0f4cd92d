import { z } from "zod";
import { LAPSE_REASONS } from "../../protocol/bots.ts";
import { MOST_BEHAVIOURS } from "../../strategy.ts";
import { PATROLS } from "./ruleset.ts";

export const MOST_ORDERS = 64;

const number = z.int().min(0).max(9_999);
const cell = z.tuple([number, number]).readonly();

/** In a turn each child may move once and then throw once. A recruit does neither until the next. */
export const orderSchema = z.discriminatedUnion("type", [
  /** The child comes out on the base, or beside it. */
  z.strictObject({ type: z.literal("recruit"), patrol: z.enum(PATROLS) }),
  /** `to` may be any cell of the map: the child gets as near as it can. A hidden rival in the way stops it short. */
  z.strictObject({ type: z.literal("move"), child: number, to: cell }),
  /** `rival` is an id from the view's `rivals`. Without one, the child aims at the wettest in range, if there is any. */
  z.strictObject({ type: z.literal("throw"), child: number, rival: number.optional() }),
]);
export type Order = z.infer<typeof orderSchema>;

export const ordersSchema = z.array(orderSchema).max(MOST_ORDERS);

/** Why a side loses its turn or the match. */
export const LAPSES = [...LAPSE_REASONS, "resigned"] as const;
export type Lapse = (typeof LAPSES)[number];

const behaviour = z.string().max(200);
const mind = z.record(behaviour, behaviour).refine((states) => Object.keys(states).length <= MOST_BEHAVIOURS);

/** All are for the side whose turn it is. */
export const actionSchema = z.discriminatedUnion("type", [
  ...orderSchema.options,
  z.strictObject({ type: z.literal("end-turn") }),
  /**
   * The orders are played out at a pace that can be watched, and then the turn ends. One that is refused is passed
   * over, and listed in the view's `refused`. `mind` is what a built-in bot remembers.
   */
  z.strictObject({ type: z.literal("turn"), orders: ordersSchema, mind: mind.optional() }),
  z.strictObject({ type: z.literal("lose-turn"), reason: z.enum(LAPSES) }),
  z.strictObject({ type: z.literal("forfeit"), reason: z.enum(LAPSES) }),
]);
export type Action = z.infer<typeof actionSchema>;

/** Each follows from the side's own view, so none gives anything away. Its words are the phrase `refusal.<code>`. */
export type RefusalCode =
  | "not-your-turn"
  | "no-such-child"
  | "already-moved"
  | "already-thrown"
  | "off-the-map"
  | "no-such-rival"
  | "out-of-range"
  | "too-dear"
  | "team-full"
  | "base-crowded"
  | "unknown";
