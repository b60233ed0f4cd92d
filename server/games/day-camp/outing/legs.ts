import { distanceBetween, type Point, positionAt, type Segment, standingAt } from "../../../../shared/entity.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import type { Walker } from "../../../ai/crowd/walker.ts";
import { moved } from "../../../ai/plane.ts";
import { rounded } from "../life/walking.ts";

/** How far a figure may be shown from where its walker is. */
export const SHOWN_WITHIN_M = 0.35;
const LONGEST_TICKS = ticksIn(6);
const SETTLING_TICKS = ticksIn(0.4);
const STANDING_M_S = 0.25;

/**
 * Dead reckoning: a walker is shown going straight on until that is no longer true, so that a crowd costs a browser
 * about one segment a second for each person, and not ten.
 */
export function legOf({ at, heading, speed_m_s, drift }: Walker, leg: Segment | undefined, now: number): Segment {
  if (!leg) return standingAt(rounded(at));
  const shown = positionAt(leg, now);
  const isStanding = speed_m_s < STANDING_M_S;
  if (distanceBetween(shown, at) < SHOWN_WITHIN_M && (now < leg.end || isStanding || leg.end === 0)) return leg;
  const velocity: Point = moved(moved([0, 0], drift, 0.4), heading, 0.6 * speed_m_s);
  if (isStanding) return { from: rounded(shown), to: rounded(at), start: now, end: now + SETTLING_TICKS };
  // It starts half-way back to the truth, which is too small a jump to see.
  const from = rounded([(shown[0] + at[0]) / 2, (shown[1] + at[1]) / 2]);
  return {
    from,
    to: rounded(moved(at, velocity, LONGEST_TICKS / TICKS_PER_SECOND)),
    start: now,
    end: now + LONGEST_TICKS,
  };
}
