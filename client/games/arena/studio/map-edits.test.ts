import { expect, test } from "vitest";
import { painted, resized, rowsOf } from "./map-edits.ts";

const MAP = ["R....", ".....", "..o..", ".....", "....B"];

test("a fair brush paints the opposite cell too, and moves both bases", () => {
  expect(painted(MAP, [1, 0], "w", true)).toEqual(["Rw...", ".....", "..o..", ".....", "...wB"]);
  expect(painted(MAP, [0, 1], "R", true)).toEqual([".....", "R....", "..o..", "....B", "....."]);
  expect(painted(MAP, [0, 1], "R", false)).toEqual([".....", "R....", "..o..", ".....", "....B"]);
});

test("a map grows and shrinks about its middle, and keeps the bases at its edges", () => {
  const larger = resized(MAP, 7, 6);
  expect(larger).toEqual(["R......", ".......", "..o....", ".......", ".......", "......B"]);
  expect(resized(larger, 5, 5)).toEqual(MAP);
});

test("a draft that is no map can still be painted", () => {
  expect(rowsOf(MAP)).toEqual(MAP);
  expect(rowsOf({ rows: 3 })).toEqual(Array(5).fill("....."));
  expect(rowsOf(Array(99).fill("w".repeat(99)))).toEqual(Array(21).fill("w".repeat(21)));
});
