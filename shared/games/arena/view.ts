import type { Order, RefusalCode } from "./actions.ts";
import type { Cell, Field } from "./field.ts";
import type { Patrol, Ruleset, Side } from "./ruleset.ts";

/**
 * A side numbers its own children as it recruits them, and its rivals as it first sees them. So an id tells nothing of
 * the children that it has not met. Whoever is `carrying` the other side's flag is seen by all.
 */
export type Figure = { id: number; patrol: Patrol; at: Cell; dry: number; carrying: boolean };

/** A child who has thrown is `exposed`, which is seen by all, until its side's next turn. */
export type Child = Figure & { canMove: boolean; canThrow: boolean; exposed: boolean };

/** Where a rival was, in the `round` when it was last seen. */
export type Sighting = Figure & { round: number };

export type Post = { at: Cell; owner: Side | null };

/** `winner` is null for a draw. */
export type Result = { winner: Side | null; by: "flag" | "points" | "forfeit" };

/** What no fog hides. A flag is on its base unless it is `carried`. */
export type Standing = {
  round: number;
  turn: Side;
  posts: Post[];
  flags: Record<Side, { at: Cell; carried: boolean }>;
  points: Record<Side, number>;
  result: Result | null;
};

/** All that one side knows. Its browser, a built-in bot and a student's bot get this same value. */
export type View = Standing & {
  side: Side;
  rules: Ruleset;
  field: Field;
  tokens: number;
  children: Child[];
  /** Those in sight now. */
  rivals: Figure[];
  /** Those seen before and not now. */
  lastSeen: Sighting[];
  /** A letter for each cell, as in `field.rows`: "#" where a rival could stand unseen, and "." elsewhere. */
  fog: string[];
  /** The orders of its last whole turn that were passed over. */
  refused: { order: Order; reason: RefusalCode }[];
};
