import type { Entity, Point } from "../../entity.ts";
import type { GameEvent } from "../../event.ts";

/** A parent takes points off for a child who was missing for this many of the camp's minutes. */
export const LONG_MISSING_MINUTES = 30;

/** Present while a child is missing. Only the instructor then receives that child's figure, mind and feeling. */
export type Search = Entity<
  "search",
  {
    child: string;
    searcher: string;
    minutes: number;
    /** `near` is a place. `chance` is the searcher's, in thousandths, and `helper` an adult who is on their way there. */
    bushes: { at: Point; near: string; chance: number; helper: string | null }[];
    /** The bush that the other children point to, once they have been asked. */
    tip: number | null;
  }
>;

/** `by` is null for a child who came out unaided. */
export type SearchEvent =
  | GameEvent<"missing", { child: string; at: Point }>
  | GameEvent<"tip", { bush: number }>
  | GameEvent<"recovered", { child: string; by: string | null; minutes: number }>;
