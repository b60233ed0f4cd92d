import type { Entity, Point, Seen } from "../../entity.ts";
import type { GameEvent } from "../../event.ts";
import { allOf } from "../../observer/reading.ts";
import type { Localised } from "../../text.ts";

export const HIDE_AND_SEEK = "hide-and-seek";

/** In the order of a cell's `steps`, after the first, which is to wait. */
export const WAYS = ["north", "east", "south", "west"] as const;
export type Way = (typeof WAYS)[number];

export type HiderMove =
  | { type: "ready" }
  | { type: "step"; way: Way }
  | { type: "go"; cell: number }
  | { type: "throw" }
  | { type: "give-up" };

/** The maze, as browsers get it. Cells are numbered in reading order. `at` is where it stands on the grounds. */
export type Hedges = {
  name: Localised;
  at: Point;
  columns: number;
  rows: number;
  cells: { column: number; row: number }[];
  steps: number[][];
  sight: number[][];
  /** The cells whose dry leaves crunch underfoot. */
  leaves: number[];
};

/** A larger one could not be read on a phone. */
export const LARGEST_MAZE = { columns: 15, rows: 11 };

/** The seeker places a noise within this many cells, as the crow flies. */
export const EARSHOT_CELLS = 1.5;
export const APPLES_A_ROUND = 3;

export type Noise = { cell: number; cause: "leaves" | "apple" };

/** How a round went. Points are from 0 to 100. */
export type Score = { isFound: boolean; lasted: number; seconds: number; apples: number; points: number };

export type Round = Entity<
  "round",
  {
    /** From 1. */
    number: number;
    of: number;
    phase: "ready" | "counting" | "seeking" | "over";
    /** Whole seconds left of the count or of the search, and how long the search is in all. */
    left: number;
    seconds: number;
    /** The seat that hides. */
    seat: string;
    /** The cell of the apple that waits to be picked, and how many have been. */
    apple: number | null;
    picked: number;
    scores: Score[];
  }
>;

/** Its motion is in columns and rows. It counts as being in `cell`, and is on its way to `to`. */
export type Runner = Entity<"runner", { who: string; role: "seeker" | "hider"; cell: number; to: number }>;

/** By cell, the seeker's chance that the hider is there, in thousandths. Only a cell that is ruled out has 0. */
export type Belief = Entity<"belief", { chances: number[] }>;

/** The hider's own: the apples that they can throw, and the cells that they mean to go through. */
export type Pocket = Entity<"pocket", { seat: string; apples: number; route: number[] }>;

export type HuntEntity = Round | Runner | Belief | Pocket;

export type HuntEvent =
  | GameEvent<"count", { round: number }>
  | GameEvent<"search", null>
  | GameEvent<"noise", Noise & { from: number }>
  | GameEvent<"apple", { cell: number }>
  | GameEvent<"round", Score>;

/**
 * What the seeker believed on setting off from `seeker` for `to`. `odds` is the chance, in thousandths, that they gave
 * that step of showing the hider, and `noise` the last one since the step before.
 */
export type Reasoning = {
  tick: number;
  seeker: number;
  to: number;
  hider: number;
  chances: number[];
  odds: number;
  noise: Noise | null;
};

export type HuntDetails = { seeker: string; hider: string; rounds: (Score & { steps: Reasoning[] })[] };

/** As on a map: C4 is the third column of the fourth row. */
export function nameOfCell({ cells }: Pick<Hedges, "cells">, cell: number): string {
  const { column = 0, row = 0 } = cells[cell] ?? {};
  return `${letterOf(column)}${row + 1}`;
}

export const letterOf = (column: number): string => String.fromCharCode(65 + column);

/** A belief is as unsure as an even choice among this many cells: the exponential of its entropy. */
export function doubtOf(chances: readonly number[]): number {
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  return Math.exp(chances.reduce((sum, held) => (held > 0 ? sum - (held / total) * Math.log(held / total) : sum), 0));
}

/** The game as one viewer sees it, or undefined while none is played. Only the seat that hides has the pocket. */
export function huntIn(entities: readonly Seen<HuntEntity>[]) {
  const seen = { entities };
  const [[round], [belief], [pocket]] = [allOf(seen, "round"), allOf(seen, "belief"), allOf(seen, "pocket")];
  const [seeker, hider] = (["seeker", "hider"] as const).map((role) => {
    const runner = allOf(seen, "runner").find(({ data }) => data.role === role);
    return runner?.motion && { ...runner.data, motion: runner.motion };
  });
  if (!round || !belief || !seeker || !hider) return undefined;
  return { round: round.data, chances: belief.data.chances, pocket: pocket?.data, seeker, hider };
}

export type HuntPicture = NonNullable<ReturnType<typeof huntIn>>;

/** Whether the seeker will see the hider on arriving, unless the hider moves. */
export const isInDanger = ({ sight }: Hedges, { round, seeker, hider }: HuntPicture): boolean =>
  round.phase === "seeking" && (sight[seeker.to]?.includes(hider.to) ?? false);

/** The seeker has no stride, not even a wait, until the next one is thought out. The clock stands still meanwhile. */
export const isPondering = ({ round, seeker }: HuntPicture): boolean =>
  round.phase === "seeking" && seeker.motion.start === seeker.motion.end;

export const likeliestIn = (chances: readonly number[]): number => chances.indexOf(Math.max(...chances));
