import { expect, test } from "vitest";
import { roundedTo } from "./range.ts";

test.each([
  [1.26, 10, 1.3],
  [-0.55, 5, -0.6],
  [-0.04, 10, 0],
])("%d, rounded to one part in %d, is %d and never -0", (value, parts, nearest) => {
  expect(roundedTo(value, parts)).toBe(nearest);
});
