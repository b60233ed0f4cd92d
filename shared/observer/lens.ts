import type { Point, Seen } from "../entity.ts";
import type { Recorded } from "../event.ts";
import type { Json } from "../json.ts";
import type { Text } from "../text.ts";

/** One moment from one point of view. `events` are all so far, oldest first. */
export type Moment = { tick: number; entities: readonly Seen[]; events: readonly Recorded[] };

/** What one thing gives off, and where. */
export type Source = { at: Point; tension: number; work: number; discovery: number };

/** A figure of the game over time, for the review's timeline. */
export type Curve = { id: string; name: Text; unit: string; points: [tick: number, value: number][] };

/** How the observer, the wall and the review read one game. It knows only what its viewer may see. */
export interface Lens {
  readonly bounds: { from: Point; to: Point };
  sources(moment: Moment): Source[];
  /** From 0 to 1. */
  progress(moment: Moment): number;
  /** `momentAt` gives any tick up to `ticks`. */
  curves(ticks: number, momentAt: (tick: number) => Moment): Curve[];
}

export type LensMaker = (backdrop: Json) => Lens;
