import { distanceBetween, type Point } from "../../shared/entity.ts";
import { unit } from "./range.ts";

/** A straight line between two points of the ground. */
export type Line = readonly [from: Point, to: Point];

export const STILL: Point = [0, 0];

/** Adding zero turns -0, which JSON cannot hold, into 0. */
export const moved = (from: Point, way: Point, times = 1): Point => [
  from[0] + way[0] * times + 0,
  from[1] + way[1] * times + 0,
];
export const scaled = (way: Point, times: number): Point => [way[0] * times + 0, way[1] * times + 0];
export const lengthOf = (way: Point): number => Math.sqrt(dot(way, way));
export const dot = (way: Point, other: Point): number => way[0] * other[0] + way[1] * other[1];
export const rightOf = (way: Point): Point => [-way[1], way[0]];

/** Of length 1, or `STILL`. */
export const directionOf = (way: Point): Point => scaled(way, 1 / (lengthOf(way) || 1));
export const direction = (from: Point, to: Point): Point => directionOf(moved(to, from, -1));

export function nearestOn([from, to]: Line, point: Point): Point {
  const span = moved(to, from, -1);
  return moved(from, span, unit(dot(moved(point, from, -1), span) / (dot(span, span) || 1)));
}

export const distanceTo = (line: Line, point: Point): number => distanceBetween(nearestOn(line, point), point);
