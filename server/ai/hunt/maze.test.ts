import { expect, test } from "vitest";
import { distancesFrom, hiddenFrom, mazeOf, neighbours } from "./maze.ts";
import { drawn, HEDGES, loopsIn } from "./testing/mazes.ts";

test("sight runs along straight lines, as far as a hedge", () => {
  // 0 1 2 # 3
  // 4 # 5 6 7
  const maze = drawn("...#.", ".#...");
  expect(maze.sight[0]?.toSorted()).toEqual([0, 1, 2, 4]);
  expect(hiddenFrom(maze, 5)).toEqual([0, 1, 3, 4]);
  expect(neighbours(maze, 2).toSorted()).toEqual([1, 5]);
  expect(distancesFrom(maze, 4)).toEqual([1, 2, 3, 7, 0, 4, 5, 6]);
});

test("the camp's maze has 39 cells and four loops", () => {
  expect([HEDGES.cells.length, loopsIn(HEDGES)]).toEqual([39, 4]);
});

test.each([
  [["..", ".x"], 'Row 2 has "x"'],
  [["..#.", ".###"], "No path leads to row 1, column 4."],
  [["....."], "nowhere to hide"],
  [[], "nowhere to hide"],
  [[".".repeat(40), ".".repeat(40)], "at most 64 cells"],
])("%j is no maze", (rows, cause) => {
  expect(mazeOf(rows)).toEqual({ mistake: expect.stringContaining(cause) });
});
