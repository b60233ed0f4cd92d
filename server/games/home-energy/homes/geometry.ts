import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import type { Thing, Wall } from "../../../../shared/games/home-energy/plan.ts";
import { direction, distanceTo, dot, moved } from "../../../ai/plane.ts";
import { roundedTo } from "../../../ai/range.ts";

export type Box = { min: Point; max: Point };
export type Solid = Pick<Thing, "at" | "facing" | "size_m" | "raised_m">;

/** Things that only touch may seem to overlap by this much. */
const TOUCH_M = 0.015;

export const minus = (a: Point, b: Point): Point => moved(a, b, -1);
export const between = (a: Point, b: Point, share = 0.5): Point => moved(a, minus(b, a), share);
export const frontOf = (facing: number): Point => [Math.sin(facing), Math.cos(facing)];
export const facingOf = ([x, z]: Point): number => Math.atan2(x, z);
export const across = ([x, z]: Point): Point => [z, -x];

export const edgesOf = (outline: readonly Point[]): { from: Point; to: Point }[] =>
  outline.map((from, index) => ({ from, to: outline[(index + 1) % outline.length] ?? from }));

/** Positive when the outline runs clockwise, drawn with x to the right and z downwards. */
export const signedArea = (outline: readonly Point[]): number =>
  edgesOf(outline).reduce((sum, { from, to }) => sum + (from[0] * to[1] - to[0] * from[1]) / 2, 0);

export function contains(outline: readonly Point[], [x, z]: Point): boolean {
  let inside = false;
  let last = outline.at(-1) as Point;
  for (const next of outline) {
    const crosses = next[1] > z !== last[1] > z;
    if (crosses && x < next[0] + ((last[0] - next[0]) * (z - next[1])) / (last[1] - next[1])) inside = !inside;
    last = next;
  }
  return inside;
}

export function boxOf(points: readonly Point[], margin_m = 0): Box {
  let [left, back, right, front] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, z] of points) {
    [left, back, right, front] = [Math.min(left, x), Math.min(back, z), Math.max(right, x), Math.max(front, z)];
  }
  return { min: [left - margin_m, back - margin_m], max: [right + margin_m, front + margin_m] };
}

export const boxesMeet = (a: Box, b: Box): boolean =>
  a.min[0] <= b.max[0] && b.min[0] <= a.max[0] && a.min[1] <= b.max[1] && b.min[1] <= a.max[1];

export function centreOf(outline: readonly Point[]): Point {
  const { min, max } = boxOf(outline);
  return between(min, max);
}

export function footprint({ at, facing, size_m }: Omit<Solid, "raised_m">, margin_m = 0): Point[] {
  const front = frontOf(facing);
  const corner = (side: number, end: number) =>
    moved(moved(at, across(front), side * (size_m[0] / 2 + margin_m)), front, end * (size_m[2] / 2 + margin_m));
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

export const solidOf = ({ from, to, thickness_m, height_m }: Omit<Wall, "outer">): Solid => ({
  at: between(from, to),
  facing: facingOf(across(direction(from, to))),
  size_m: [distanceBetween(from, to), height_m, thickness_m],
  raised_m: 0,
});

/** From a point to the nearest part of a footprint. */
export function gapTo({ at, facing, size_m }: Solid, point: Point): number {
  const [offset, front] = [minus(point, at), frontOf(facing)];
  const beside = Math.max(0, Math.abs(dot(offset, across(front))) - size_m[0] / 2);
  return distanceBetween([0, 0], [beside, Math.max(0, Math.abs(dot(offset, front)) - size_m[2] / 2)]);
}

export function collide(a: Solid, b: Solid): boolean {
  if (a.raised_m + a.size_m[1] - TOUCH_M <= b.raised_m || b.raised_m + b.size_m[1] - TOUCH_M <= a.raised_m)
    return false;
  return !seenApart(a, b) && !seenApart(b, a);
}

/** Whether a line along one of `a`'s sides runs between the two. Furnishing asks a million times, so it makes no arrays. */
function seenApart(a: Solid, b: Solid): boolean {
  const x = b.at[0] - a.at[0];
  const z = b.at[1] - a.at[1];
  const sin = Math.sin(a.facing);
  const cos = Math.cos(a.facing);
  const parallel = Math.abs(Math.cos(a.facing - b.facing));
  const square = Math.abs(Math.sin(a.facing - b.facing));
  return (
    Math.abs(x * sin + z * cos) >= (a.size_m[2] + parallel * b.size_m[2] + square * b.size_m[0]) / 2 - TOUCH_M ||
    Math.abs(x * cos - z * sin) >= (a.size_m[0] + parallel * b.size_m[0] + square * b.size_m[2]) / 2 - TOUCH_M
  );
}

export const rounded = (value: number): number => roundedTo(value, 1000);
export const toMillimetres = ([x, z]: Point): Point => [rounded(x), rounded(z)];

/** The first of the items with the lowest cost. */
export function least<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

export const areaOf = (outline: readonly Point[]): number => Math.abs(signedArea(outline));

/** From a point to an outline, and 0 within it. */
export const gapToOutline = (outline: readonly Point[], point: Point): number =>
  contains(outline, point) ? 0 : Math.min(...edgesOf(outline).map(({ from, to }) => distanceTo([from, to], point)));
