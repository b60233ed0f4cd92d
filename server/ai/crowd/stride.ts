import type { Point } from "../../../shared/entity.ts";
import { directionOf, dot, lengthOf, moved, rightOf, STILL, scaled } from "../plane.ts";
import { clamp, unit } from "../range.ts";
import { type Neighbour, SIGHT_M } from "./neighbours.ts";
import { ROUNDING_M, roomTowards, type Side, sidesAt, slidAlong } from "./sides.ts";
import { RADIUS_M, TICK_S, type Walker } from "./walker.ts";
import type { Wall } from "./walls.ts";

// The one set of parameters. The pushes are the model's usual ones, and the rest is fitted to the tests in `standard/`.
const SHOULDERS_M = 2 * RADIUS_M;
/** How close two people pass who have turned sideways. */
const CHEST_M = 0.24;
const TIME_GAP_S = 0.65;
const ACCELERATION_M_S2 = 3;
/** How much of a change of heading is made in one tick. */
const TURN_SHARE = 0.6;
const PUSH = { strength: 8, range_m: 0.1, reach_m: 1.1, amongCompanions: 0.15 };
const WALL_PUSH = { strength: 5, range_m: 0.02 };
/** From whoever they would soon reach. Head on, both go right. */
const SIDESTEP = { horizon_s: 6, lane_m: 0.6, rightBias_m: 0.1 };
/** People slow down when they are turned far from their way, or they would dance about an obstacle. */
const DETOUR = { fullSpeedSlack: 0.3, leastShare: 0.2 };
const IMPATIENCE = { belowShareOfWish: 0.15, fullAfter_s: 2 };
const DRIFT_S = 1;
const IN_FRONT = { within_m: 0.6, cosine: Math.SQRT1_2 };
const MAKING_WAY = { forImpatience: 0.5, within_m: 0.6, speed_m_s: 0.5 };

type Stance = { walker: Walker; way: Point; people: readonly Neighbour[]; isWedged: boolean };

/**
 * One step of the collision-free speed model: the heading is the wish plus pushes from what is close, and the speed is
 * the free distance ahead over a time gap. The sidestep and impatience are added so that nothing locks.
 */
export function stride(walker: Walker, people: readonly Neighbour[], walls: readonly Wall[]): void {
  const wish = lengthOf(walker.wish) > 0 ? walker.wish : makingWay(people);
  if (!wish) {
    walker.speed_m_s = 0;
    walker.drift = STILL;
    walker.impatience = 0;
    return;
  }
  const way = directionOf(wish);
  const sides = sidesAt(walker.at, walls);
  const stance = { walker, way, people, isWedged: walker.impatience > 0 && isNobodyInFront(way, people) };
  const turned = directionOf(moved(scaled(steered(stance, sides), TURN_SHARE), walker.heading, 1 - TURN_SHARE));
  const eagerness = clamp(DETOUR.fullSpeedSlack + dot(turned, way), DETOUR.leastShare, 1);
  const fastest = Math.min(eagerness * lengthOf(wish), walker.speed_m_s + ACCELERATION_M_S2 * TICK_S);
  const step = slidAlong(sides, scaled(turned, fastest * TICK_S));
  const step_m = lengthOf(step) > ROUNDING_M ? lengthOf(step) : 0;

  walker.heading = step_m > 0 ? directionOf(step) : turned;
  walker.speed_m_s = Math.min(step_m / TICK_S, headway(stance) / TIME_GAP_S);
  walker.at = moved(walker.at, walker.heading, walker.speed_m_s * TICK_S);
  walker.drift = moved(
    scaled(walker.drift, 1 - TICK_S / DRIFT_S),
    walker.heading,
    (walker.speed_m_s * TICK_S) / DRIFT_S,
  );
  const progress = dot(walker.drift, way) / lengthOf(wish);
  const frustration = Math.max(-1, 1 - progress / IMPATIENCE.belowShareOfWish);
  walker.impatience = unit(walker.impatience + (frustration * TICK_S) / IMPATIENCE.fullAfter_s);
}

/** Somebody who stands gives ground to anyone whom they have held up for a while. */
function makingWay(people: readonly Neighbour[]): Point | undefined {
  const pressing = people.find(
    ({ x, z, distance, wishX, wishZ, impatience }) =>
      impatience > MAKING_WAY.forImpatience && distance < MAKING_WAY.within_m && x * wishX + z * wishZ < 0,
  );
  return pressing && scaled([pressing.x, pressing.z], -MAKING_WAY.speed_m_s / pressing.distance);
}

/** Whoever is held up even so is wedged between those on either side, as in an arch before a door. */
function isNobodyInFront(way: Point, people: readonly Neighbour[]): boolean {
  return people.every(
    ({ x, z, distance }) => distance >= IN_FRONT.within_m || x * way[0] + z * way[1] <= IN_FRONT.cosine * distance,
  );
}

/** People who go the same way squeeze only when wedged, so impatience does not pack a queue. */
function contactWith(other: Neighbour, { walker, isWedged }: Stance): number {
  if (!isWedged && walker.wish[0] * other.wishX + walker.wish[1] * other.wishZ > 0) return SHOULDERS_M;
  return SHOULDERS_M - (SHOULDERS_M - CHEST_M) * Math.max(walker.impatience, other.impatience);
}

function steered(stance: Stance, sides: readonly Side[]): Point {
  let pushX = 0;
  let pushZ = 0;
  for (const other of stance.people) {
    const { x, z, distance } = other;
    if (distance > PUSH.reach_m || distance === 0) continue;
    const strength = PUSH.strength * (other.isCompanion ? PUSH.amongCompanions : 1);
    const push = (strength * Math.exp((contactWith(other, stance) - distance) / PUSH.range_m)) / distance;
    pushX -= push * x;
    pushZ -= push * z;
  }
  let aim = moved(moved(stance.way, [pushX, pushZ]), rightOf(stance.way), sidestep(stance, sides));
  for (const { away, room_m } of sides) {
    aim = moved(aim, away, WALL_PUSH.strength * Math.exp(-room_m / WALL_PUSH.range_m));
  }
  return directionOf(aim);
}

/** To the right, for each metre forward. */
function sidestep({ walker, way, people }: Stance, sides: readonly Side[]): number {
  const right = rightOf(way);
  const wished = lengthOf(walker.wish);
  let total = 0;
  for (const { x, z, wishX, wishZ } of people) {
    const ahead = x * way[0] + z * way[1];
    const aside = x * right[0] + z * right[1];
    const theirs = wishX * way[0] + wishZ * way[1];
    if (ahead <= 0 || Math.abs(aside) > SIDESTEP.lane_m || theirs >= wished) continue;
    let side = aside > SIDESTEP.rightBias_m ? -1 : 1;
    // Nobody overtakes through a wall. Two who meet keep their sides, or both would change.
    if (theirs >= 0 && roomTowards(scaled(right, side), sides) < SHOULDERS_M + side * aside) side = -side;
    const urgency = Math.exp(-ahead / (wished - theirs) / SIDESTEP.horizon_s);
    total += side * urgency * (1 - Math.abs(aside) / SIDESTEP.lane_m);
  }
  return total;
}

/** The free distance to the nearest person whom they would touch by going straight on. */
function headway(stance: Stance): number {
  const { heading } = stance.walker;
  let free_m = SIGHT_M - SHOULDERS_M;
  for (const other of stance.people) {
    const aside = Math.abs(other.x * heading[1] - other.z * heading[0]);
    if (aside >= SHOULDERS_M || other.x * heading[0] + other.z * heading[1] <= 0) continue;
    const contact = contactWith(other, stance);
    if (aside < contact) free_m = Math.min(free_m, other.distance - contact);
  }
  return Math.max(0, free_m);
}
