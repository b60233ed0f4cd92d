/** A grid of paths between hedges. Its open cells are numbered in reading order. It is plain JSON. */
export type Maze = {
  cells: { column: number; row: number }[];
  /** By cell and move, where that leads. A move into a hedge leads nowhere: to the same cell. */
  steps: number[][];
  /** By cell, what is seen from it: itself, and every cell in a straight line up to the first hedge. */
  sight: number[][];
};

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

export const neighbours = ({ steps }: Maze, cell: number): number[] =>
  (steps[cell] ?? []).filter((next) => next !== cell);

export const sees = ({ sight }: Maze, from: number, cell: number): boolean => sight[from]?.includes(cell) ?? false;

export const hiddenFrom = (maze: Maze, from: number): number[] =>
  [...maze.cells.keys()].filter((cell) => !sees(maze, from, cell));

/** By cell, in steps. */
export function distancesFrom(maze: Maze, from: number): number[] {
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
