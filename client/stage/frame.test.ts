import { expect, test } from "vitest";
import { distanceToShow, frame } from "./frame.ts";
import type { Vector } from "./space.ts";

const FROM_ABOVE = { yaw: 0, pitch: Math.PI / 2, fov: 90 };
const FLOOR: Vector[] = [
  [10, 0, 0],
  [18, 0, 0],
  [18, 0, 2],
  [10, 0, 2],
];

test("the camera looks at the middle of what it frames, from where the tighter side just fits", () => {
  const narrow = frame(FLOOR, { ...FROM_ABOVE, aspect: 1 });
  expect(narrow.middle).toEqual([expect.closeTo(14), 0, expect.closeTo(1)]);
  expect(narrow.distance).toBeCloseTo(4);
  expect(frame(FLOOR, { ...FROM_ABOVE, aspect: 10 }).distance).toBeCloseTo(1);
});

test("a shot leaves room for a standing figure, the more so the lower the camera", () => {
  const from = (pitch: number) => distanceToShow({ middle: [0, 0], width: 4, depth: 3 }, { pitch, fov: 90, aspect: 9 });
  expect([from(Math.PI / 2), from(0)]).toEqual([expect.closeTo(1.5), expect.closeTo(0.9)]);
});

test("it backs away from what rises towards it", () => {
  const roof = FLOOR.map(([x, , z]): Vector => [x, 3, z]);
  expect(frame([...FLOOR, ...roof], { ...FROM_ABOVE, aspect: 1 }).distance).toBeCloseTo(7);
});
