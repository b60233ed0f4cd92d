import type { Point } from "../../../shared/entity.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { STILL } from "../plane.ts";
import { draw, type Random } from "../random.ts";
import { clamp } from "../range.ts";

export const TICK_S = 1 / TICKS_PER_SECOND;
/** Half the width of the shoulders. */
export const RADIUS_M = 0.2;
/** Weidmann's free speeds, cut off at two deviations. */
const PACE_M_S = { mean: 1.34, deviation: 0.26 };
const MOST_DEVIATIONS = 2;

export type Goal = { at: Point; within_m: number };

/** Plain JSON. A game may change `pace_m_s` and `heed` at any tick, and sets the goal with `sendTo`. */
export type Walker = {
  id: string;
  at: Point;
  /** Of length 1. */
  heading: Point;
  speed_m_s: number;
  /** Their speed with nobody in the way. */
  pace_m_s: number;
  /** How well they follow in a group, from 0 to 1. */
  heed: number;
  /** Without one they stand, or follow their group. */
  goal: Goal | null;
  /** The corners still to pass, then the goal. Empty when there is no way, and null until one is sought. */
  route: Point[] | null;
  /** The velocity that they would like, which others read to step aside in time. */
  wish: Point;
  /** Their velocity over the last second or so, in which stepping to and fro counts for nothing. */
  drift: Point;
  /** From 0 to 1: it grows while they are held up, and turns their shoulders to slip past. */
  impatience: number;
  dawdling_s: number;
};

export function newWalker(id: string, at: Point, pace_m_s = PACE_M_S.mean): Walker {
  if (![...at, pace_m_s].every(Number.isFinite) || pace_m_s < 0) {
    throw new RangeError(`Walker ${id} needs a finite place and a pace of 0 or more.`);
  }
  const rest = { speed_m_s: 0, wish: STILL, drift: STILL, impatience: 0, dawdling_s: 0 };
  return { id, at, heading: [1, 0], pace_m_s, heed: 1, goal: null, route: null, ...rest };
}

/** They find their way at the next step. While there is none, they stand and keep the goal. */
export function sendTo(walker: Walker, at: Point, within_m = 0.3): void {
  if (![...at, within_m].every(Number.isFinite)) throw new RangeError(`Walker ${walker.id} needs a finite goal.`);
  walker.goal = { at, within_m };
  walker.route = null;
}

export function halt(walker: Walker): void {
  walker.goal = null;
  walker.route = null;
}

/** Nearly normal: twelve even draws add up to a variance of 1. */
export function drawAbout(random: Random, { mean, deviation }: { mean: number; deviation: number }): number {
  let deviations = -6;
  for (let count = 0; count < 12; count++) deviations += draw(random);
  return mean + deviation * clamp(deviations, -MOST_DEVIATIONS, MOST_DEVIATIONS);
}

export const adultPace = (random: Random): number => drawAbout(random, PACE_M_S);
