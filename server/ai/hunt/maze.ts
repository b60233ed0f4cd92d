import { best } from "../range.ts";

/** Any places to seek in, as plain JSON. Every cell has as many moves, of which the first is to wait. */
export type Ground<Cell = unknown> = {
  cells: Cell[];
  /** By cell and move, where that leads. A move into a hedge leads nowhere: to the same cell. */
  steps: number[][];
  /** By cell, what is seen from it, itself included. */
  sight: number[][];
};

/** A grid of paths, numbered in reading order. Sight runs in straight lines up to the first hedge. */
export type Maze = Ground<{ column: number; row: number }>;

/** Waiting, then north, east, south and west. */
export const MOVES = [
  [0, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export const WAIT = 0;

/** A hunt has a state for every pair of cells. */
export const MOST_CELLS = 64;

/** From rows of `.` for a path and `#` for a hedge. There are hedges all around, drawn or not. */
export function mazeOf(rows: readonly string[]): Maze | { mistake: string } {
  const cells: Maze["cells"] = [];
  for (const [row, text] of rows.entries()) {
    for (const [column, mark] of [...text].entries()) {
      if (mark === ".") cells.push({ column, row });
      else if (mark !== "#") return { mistake: `Row ${row + 1} has "${mark}". Use "." for a path, "#" for a hedge.` };
      if (cells.length > MOST_CELLS) return { mistake: `A maze may have at most ${MOST_CELLS} cells of path.` };
    }
  }
  const numbers = new Map(cells.map(({ column, row }, cell) => [`${column} ${row}`, cell]));
  const steps = cells.map(({ column, row }, cell) =>
    MOVES.map(([east, south]) => numbers.get(`${column + east} ${row + south}`) ?? cell),
  );
  const lineFrom = (cell: number, move: number): number[] => {
    const next = steps[cell]?.[move] as number;
    return next === cell ? [] : [next, ...lineFrom(next, move)];
  };
  const sight = cells.map((_, cell) => [cell, ...MOVES.flatMap((_, move) => lineFrom(cell, move))]);
  const maze = { cells, steps, sight };

  if (sight.every((seen) => seen.length === cells.length)) return { mistake: "The maze has nowhere to hide." };
  const cutOff = cells[distancesFrom(maze, 0).indexOf(Number.POSITIVE_INFINITY)];
  return cutOff ? { mistake: `No path leads to row ${cutOff.row + 1}, column ${cutOff.column + 1}.` } : maze;
}

export const neighbours = ({ steps }: Ground, cell: number): number[] =>
  (steps[cell] ?? []).filter((next) => next !== cell);

export const sees = ({ sight }: Ground, from: number, cell: number): boolean => sight[from]?.includes(cell) ?? false;

export const hiddenFrom = (maze: Ground, from: number): number[] =>
  [...maze.cells.keys()].filter((cell) => !sees(maze, from, cell));

/** By cell, in steps. */
export function distancesFrom(maze: Ground, from: number): number[] {
  const distances = maze.cells.map((_, cell) => (cell === from ? 0 : Number.POSITIVE_INFINITY));
  const queue = [from];
  for (const cell of queue) {
    for (const next of neighbours(maze, cell)) {
      if (distances[next] !== Number.POSITIVE_INFINITY) continue;
      distances[next] = (distances[cell] as number) + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** The cells after `from` on a shortest way to the nearest of some goals. */
export function wayTo(maze: Ground, from: number, goals: readonly number[]): number[] {
  const distances = distancesFrom(maze, from);
  const nearest = (cells: readonly number[]) => best(cells, (cell) => -(distances[cell] as number)) ?? from;
  const way: number[] = [];
  for (let cell = nearest(goals); cell !== from; cell = nearest(neighbours(maze, cell))) way.unshift(cell);
  return way;
}
