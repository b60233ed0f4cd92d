import type { Point, Seen } from "../entity.ts";
import type { Recorded } from "../event.ts";
import type { Json } from "../json.ts";
import type { Text } from "../text.ts";

/** One moment from one point of view. `events` are all so far, oldest first. */
export type Moment = { tick: number; entities: readonly Seen[]; events: readonly Recorded[] };

/**
 * Hadoux and Huraux's aggressive, economic and strategic potentials, read for games without armies: conflict or danger,
 * progress on the task, and information found or passed on. Each is 0 or more, and 1 is plainly worth a look.
 */
export type Potentials = { tension: number; work: number; discovery: number };

/** What one thing gives off, and where. */
export type Source = Potentials & { at: Point };

/**
 * A source that gives off its potentials only for a few seconds after its `level` has passed every earlier one under
 * the same `title`, such as one child's greatest joy of one day.
 */
export type Contender = Source & { title: string; level: number };

export type Bounds = { from: Point; to: Point };

/** A stretch of a session that needs a title. `events` are those within it. */
export type Stretch = { first: Moment; peak: Moment; last: Moment; events: readonly Recorded[] };

/** A figure of the game over time, for the review's timeline. */
export type Curve = { id: string; name: Text; unit: string; points: [tick: number, value: number][] };

/** How the observer, the wall and the review read one game. It knows only what its viewer may see. */
export interface Lens {
  readonly bounds: Bounds;
  sources(moment: Moment): Source[];
  /** Only the camera heeds these, since it alone watches without a break. */
  contenders?(moment: Moment): Contender[];
  /** From 0 to 1. */
  progress(moment: Moment): number;
  /** A few words on how the seats stand, such as the score between rivals, for the wall's card. */
  tally?(moment: Moment): Text | undefined;
  /** `momentAt` gives any tick up to `ticks`. */
  curves(ticks: number, momentAt: (tick: number) => Moment): Curve[];
  /** The ticks at which the story turns, such as a new day, the most telling first. A chapter begins at each. */
  turns(events: readonly Recorded[]): number[];
  /** What a person might call it, the best first. There is at least one. */
  titles(stretch: Stretch): Text[];
}

export type LensMaker = (backdrop: Json) => Lens;
