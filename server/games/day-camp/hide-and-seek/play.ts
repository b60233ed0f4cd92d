import type { Point, Segment } from "../../../../shared/entity.ts";
import type { HuntEvent, Noise, Reasoning, Score } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { Suspicion } from "../../../ai/hunt/suspicion.ts";
import type { Random } from "../../../ai/random.ts";
import type { Turn } from "../interludes/interlude.ts";
import type { Grounds } from "./grounds.ts";

/** One step, between two of the session's ticks. Someone who stands has `from` equal to `to`. */
export type Stride = { from: number; to: number; start: number; end: number };

export type Play = {
  random: Random;
  /** The seat that hides, and the two characters. */
  seat: string;
  hider: string;
  seeker: string;
  past: (Score & { tick: number; steps: Reasoning[]; isBlunder: boolean })[];
  /** A hider who gives up plays no more rounds. */
  isGivenUp: boolean;
  round: {
    /** From 0. */
    index: number;
    phase: "ready" | "counting" | "seeking" | "over";
    since: number;
    /** The ticks that the seeker has searched for. Those spent waiting for a thought do not count. */
    searched: number;

    /** The hider counts as in `cell` from the middle of a stride. `isSteered` tells a route of keys from one of a click. */
    cell: number;
    run: Stride;
    route: number[];
    isSteered: boolean;
    pocket: number;
    apple: number | null;
    picked: number;

    /** The seeker counts as in the suspicion's cell until the end of a stride, which is null between two. */
    suspicion: Suspicion;
    walk: Stride | null;
    /** The step after this one, once it is thought out. `question` goes up whenever that must be done again. */
    next: number | null;
    question: number;
    noise: Noise | null;
    steps: Reasoning[];
  };
};

export type Hunting = Omit<Turn<Play>, "tell"> & { tell(event: HuntEvent): void };

export const standing = (cell: number): Stride => ({ from: cell, to: cell, start: 0, end: 0 });

export function pointOf({ hedges }: Grounds, cell: number): Point {
  const { column = 0, row = 0 } = hedges.cells[cell] ?? {};
  return [column, row];
}

export const motionOf = (grounds: Grounds, { from, to, start, end }: Stride): Segment => ({
  from: pointOf(grounds, from),
  to: pointOf(grounds, to),
  start,
  end,
});

export const termsOfRound = ({ rounds }: Grounds, { round }: Play) => rounds[round.index] as Grounds["rounds"][number];
