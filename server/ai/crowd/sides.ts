import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { direction, dot, moved, nearestOn, scaled } from "../plane.ts";
import { RADIUS_M } from "./walker.ts";
import type { Wall } from "./walls.ts";

/** A wall as a body feels it: the way straight off it, and the room before they touch. */
export type Side = { away: Point; room_m: number };

export const ROUNDING_M = 1e-9;

export const sidesAt = (at: Point, walls: readonly Wall[]): Side[] =>
  walls.map((wall) => {
    const nearest = nearestOn(wall, at);
    return { away: direction(nearest, at), room_m: distanceBetween(nearest, at) - RADIUS_M };
  });

/** To the nearest wall that lies roughly that way. */
export function roomTowards(way: Point, sides: readonly Side[]): number {
  return sides.reduce(
    (least, { away, room_m }) => (dot(away, way) < -Math.SQRT1_2 ? Math.min(least, room_m) : least),
    Number.POSITIVE_INFINITY,
  );
}

const excess = (step: Point, { away, room_m }: Side) => Math.max(0, -dot(step, away) - Math.max(0, room_m));

/** Slides a step along the walls that it would touch. No step comes nearer to a wall than there is room for. */
export function slidAlong(sides: readonly Side[], wanted: Point): Point {
  const slid = sides.reduce((step, side) => moved(step, side.away, excess(step, side)), wanted);
  // In a corner, sliding along one wall leads into the other.
  return sides.reduce((step, side) => {
    const over_m = excess(step, side);
    return over_m > ROUNDING_M ? scaled(step, 1 + over_m / dot(step, side.away)) : step;
  }, slid);
}
