import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { direction, STILL, scaled } from "../plane.ts";
import type { Ground } from "./ground.ts";
import { TICK_S, type Walker } from "./walker.ts";

const AT_CORNER_M = 0.2;

/**
 * The velocity that takes a walker along their route. They check it against the walls when they `look` up or reach a
 * corner: they skip a corner once they see the next, and seek another way when pushed out of sight of theirs.
 */
export function wishTowards(goal: Point, walker: Walker, ground: Ground, look: boolean): Point {
  const { at } = walker;
  const [next, after] = walker.route ?? [];
  if (!walker.route) walker.route = ground.route(at, goal);
  else if (look || (next && distanceBetween(at, next) < AT_CORNER_M)) {
    if (after && ground.isClear(at, after)) walker.route.shift();
    else if (!next || !ground.isClear(at, next)) walker.route = ground.route(at, goal);
  }
  const [aim] = walker.route;
  if (!aim) return STILL;
  return scaled(direction(at, aim), Math.min(walker.pace_m_s, distanceBetween(at, aim) / TICK_S));
}
