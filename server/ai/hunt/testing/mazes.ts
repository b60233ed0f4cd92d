import { upTo } from "../../pomdp/model.ts";
import { type Random, randomStream, shuffled } from "../../random.ts";
import { sum } from "../../range.ts";
import { type Maze, mazeOf, neighbours } from "../maze.ts";

export function drawn(...rows: string[]): Maze {
  const maze = mazeOf(rows);
  if ("mistake" in maze) throw new Error(maze.mistake);
  return maze;
}

/** The camp's: 39 cells, with four loops to slip round, nooks, and a long dead end for the bold. */
// biome-ignore format: it is a map
export const HEDGES = drawn(
  "..#...#.#",
  "#...#....",
  "..#.#.##.",
  "#.#......",
  "#...#.#.#",
  ".#.##...#",
  "...###.##",
);

/** Long alleys, where much is seen at a glance. */
// biome-ignore format: it is a map
export const ALLEYS = drawn(
  ".....#...",
  ".#.#.#.#.",
  ".#.......",
  ".###.###.",
  ".......#.",
  "##.###.#.",
);

export const loopsIn = (maze: Maze): number =>
  sum(maze.cells.map((_, cell) => neighbours(maze, cell).length)) / 2 - maze.cells.length + 1;

/** A maze that nobody designed: 30 to 40 cells of a 9 by 7 grid, with two loops or more and no open square. */
export function grown(seed: number): Maze {
  const random = randomStream("maze", seed);
  for (;;) {
    const maze = mazeOf(carved(random));
    if (!("mistake" in maze) && maze.cells.length >= 30 && loopsIn(maze) >= 2) return maze;
  }
}

const [WIDTH, HEIGHT, MOST_CARVED] = [9, 7, 38];

function carved(random: Random): string[] {
  const open = new Set(["4 3"]);
  const has = (column: number, row: number) => open.has(`${column} ${row}`);
  const spots = upTo(HEIGHT).flatMap((row) => upTo(WIDTH).map((column) => [column, row] as const));
  const canOpen = ([x, y]: readonly [number, number]) =>
    !has(x, y) &&
    [-1, 1].some((d) => has(x + d, y) || has(x, y + d)) &&
    [-1, 1].every((dx) => [-1, 1].every((dy) => !(has(x + dx, y) && has(x, y + dy) && has(x + dx, y + dy))));
  while (open.size < MOST_CARVED) {
    const spot = shuffled(random, spots).find(canOpen);
    if (!spot) break;
    open.add(spot.join(" "));
  }
  return upTo(HEIGHT).map((row) =>
    upTo(WIDTH)
      .map((column) => (has(column, row) ? "." : "#"))
      .join(""),
  );
}
