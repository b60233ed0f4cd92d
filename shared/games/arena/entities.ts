import type { Entity } from "../../entity.ts";
import type { Cell } from "./field.ts";
import type { Ruleset, Side } from "./ruleset.ts";
import type { Standing, View } from "./view.ts";

/** How long a walk should be shown to take, whatever its length. */
export const WALK_TICKS = 7;
/** The same for a balloon, from its `throw` event. */
export const THROW_TICKS = 5;

/** The cells of a walk that a side saw, in order. `id` is among its `children`, or else among its rivals. */
export type Trail = { id: number; own: boolean; cells: Cell[]; tick: number };

/** For everyone, and all that a spectator gets. */
export type MatchEntity = Entity<
  "match",
  Standing & {
    rules: Ruleset;
    /** False under the script's default rules. */
    drawn: boolean;
    /** The id of the built-in bot that plays each side, among the backdrop's `bots`. Null for a person. */
    bots: Record<Side, string | null>;
    /** The tick at which the turn is lost. Null while a whole turn is played out, when no order is taken. */
    deadline: number | null;
  }
>;

/**
 * `side:red` and `side:blue`, each for its own seat. An instructor gets both, whose `children` are the whole truth.
 * Children are not entities of their own, since even the making of a hidden entity could be counted on the wire.
 */
export type SideEntity = Entity<
  "side",
  /** `trails` are those of this turn and the one before. */
  Omit<View, keyof Standing | "rules" | "field"> & { trails: Trail[] }
>;

export type ArenaEntity = MatchEntity | SideEntity;

export const sideEntityId = (side: Side) => `side:${side}`;
