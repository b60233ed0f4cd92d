import { expect, test } from "vitest";
import { distanceBetween, type Point, positionAt } from "../../../shared/entity.ts";
import { Floor, type Outline, toCentimetres } from "./floor.ts";

const box = (x: number, z: number): Outline => [
  [-x, -z],
  [x, -z],
  [x, z],
  [-x, z],
];
const TABLE = box(1, 0.5);
const fromTable = ([x, z]: Point) =>
  distanceBetween([0, 0], [Math.max(0, Math.abs(x) - 1), Math.max(0, Math.abs(z) - 0.5)]);

function footsteps(from: Point, corners: Point[]): Point[] {
  return corners.flatMap((to, index) =>
    Array.from({ length: 51 }, (_, tick) =>
      positionAt({ from: corners[index - 1] ?? from, to, start: 0, end: 50 }, tick),
    ),
  );
}

test("across an empty room, the way is straight", () => {
  expect(new Floor(6, 6, []).route([-2, -2], [2, 1])).toEqual([[2, 1]]);
});

test.each([
  ["one way round", TABLE],
  ["the other way round", TABLE.toReversed() as unknown as Outline],
])("a walker keeps clear of a table whose corners are given %s", (_, table) => {
  const route = new Floor(6, 6, [table]).route([0, -2], [0, 2]);
  const steps = footsteps([0, -2], route);
  const metres = steps.reduce((sum, step, at) => sum + distanceBetween(steps[at - 1] ?? step, step), 0);
  expect(route.at(-1)).toEqual([0, 2]);
  expect(Math.min(...steps.map(fromTable))).toBeGreaterThan(0.12);
  expect(metres).toBeLessThan(5.6);
});

test("a goal on the table leads to its edge", () => {
  const end = new Floor(6, 6, [TABLE]).route([0, -2], [0, -0.1]).at(-1) as Point;
  expect(fromTable(end)).toBeGreaterThan(0.12);
  expect(fromTable(end)).toBeLessThan(0.5);
});

test("nobody gets through a wall from side to side", () => {
  const route = new Floor(6, 6, [box(3, 0.1)]).route([0, -2], [0, 2]);
  expect(Math.max(-2, ...route.map(([, z]) => z))).toBeLessThan(-0.1);
});

test("a point is rounded to the centimetre, and never to -0", () => {
  expect(toCentimetres([1.2349, -0.001])).toEqual([1.23, 0]);
});

test("a floor that is laid in slices, even by halves, gives the same routes", () => {
  const floor = new Floor(6, 6, [TABLE]);
  const laying = floor.lay();
  expect([laying.next().done, laying.next().done]).toEqual([false, false]);
  expect(floor.route([0, -2], [0, 2])).toEqual(new Floor(6, 6, [TABLE]).route([0, -2], [0, 2]));
  expect(laying.next().done).toBe(true);
});
