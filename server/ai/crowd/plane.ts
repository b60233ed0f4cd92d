import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { unit } from "../range.ts";

export type Wall = readonly [from: Point, to: Point];

export const STILL: Point = [0, 0];

/** Adding zero turns -0, which JSON cannot hold, into 0. */
export const moved = (from: Point, way: Point, times = 1): Point => [
  from[0] + way[0] * times + 0,
  from[1] + way[1] * times + 0,
];
export const scaled = (way: Point, times: number): Point => [way[0] * times + 0, way[1] * times + 0];
export const lengthOf = (way: Point): number => Math.sqrt(along(way, way));
export const along = (way: Point, other: Point): number => way[0] * other[0] + way[1] * other[1];
export const rightOf = (way: Point): Point => [-way[1], way[0]];

/** Of length 1, or `STILL`. */
export const directionOf = (way: Point): Point => scaled(way, 1 / (lengthOf(way) || 1));
export const direction = (from: Point, to: Point): Point => directionOf(moved(to, from, -1));

export function nearestOn([from, to]: Wall, point: Point): Point {
  const span = moved(to, from, -1);
  return moved(from, span, unit(along(moved(point, from, -1), span) / (along(span, span) || 1)));
}

export const distanceTo = (wall: Wall, point: Point): number => distanceBetween(nearestOn(wall, point), point);

const sideOf = ([from, to]: Wall, point: Point) =>
  (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

export const cross = (a: Wall, b: Wall): boolean =>
  sideOf(a, b[0]) * sideOf(a, b[1]) < 0 && sideOf(b, a[0]) * sideOf(b, a[1]) < 0;

/** Walls from each corner to the next. Repeat the first corner to close them. */
export const wallsAlong = (...corners: Point[]): Wall[] => corners.slice(1).map((to, at) => [corners[at] as Point, to]);

export const wallsRound = ([left, back]: Point, [right, front]: Point): Wall[] =>
  wallsAlong([left, back], [right, back], [right, front], [left, front], [left, back]);
