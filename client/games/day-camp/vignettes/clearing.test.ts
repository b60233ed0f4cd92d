import { expect, test } from "vitest";
import type { Spot } from "../figure/stance.ts";
import { clearOf, ringOf } from "./clearing.ts";

const story: Parameters<typeof ringOf>[0] = { at: [0, 0], prop: "campfire", cast: ["hestia", "zeus", "echo"] };
const HALF_A_HEAD_AND_FIRE = 45;

test.each<Spot>([
  [0, 0],
  [30, 10],
  [-80, -40],
])("someone with no part at %i, %i is shown outside the ring, on their own side", (x, y) => {
  const [across, deep] = ringOf(story);
  const [shownX, shownY] = clearOf(story, "midas", [x, y]);
  expect(Math.hypot(shownX / across, shownY / deep)).toBeGreaterThan(1);
  expect(shownX * x + shownY * y).toBeGreaterThanOrEqual(0);
});

test("a listener in front of the fire is shown beside it, and one behind it stays", () => {
  expect(clearOf(story, "zeus", [-10, 50])[0]).toBeLessThan(-HALF_A_HEAD_AND_FIRE);
  expect(clearOf(story, "zeus", [0, -50])).toEqual([0, -50]);
});

test("nobody is moved from afar, or for a scene with no prop", () => {
  expect(clearOf(story, "midas", [300, 0])).toEqual([300, 0]);
  expect(clearOf(story, "zeus", [0, 300])).toEqual([0, 300]);
  expect(clearOf({ ...story, prop: null }, "midas", [10, 0])).toEqual([10, 0]);
});
