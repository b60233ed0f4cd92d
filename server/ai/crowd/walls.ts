import type { Point } from "../../../shared/entity.ts";
import type { Line } from "../plane.ts";

export type Wall = Line;

const sideOf = ([from, to]: Wall, point: Point) =>
  (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

export const cross = (a: Wall, b: Wall): boolean =>
  sideOf(a, b[0]) * sideOf(a, b[1]) < 0 && sideOf(b, a[0]) * sideOf(b, a[1]) < 0;

/** Walls from each corner to the next. Repeat the first corner to close them. */
export const wallsAlong = (...corners: Point[]): Wall[] => corners.slice(1).map((to, at) => [corners[at] as Point, to]);

export const wallsRound = ([left, back]: Point, [right, front]: Point): Wall[] =>
  wallsAlong([left, back], [right, back], [right, front], [left, front], [left, back]);
