import type { Hedges } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { Habits, Hunt } from "../../../ai/hunt/hunt.ts";
import { distancesFrom, type Maze, mazeOf } from "../../../ai/hunt/maze.ts";
import { Seeker } from "../../../ai/hunt/seeker.ts";
import { Recent } from "../../../ai/recent.ts";
import type { Script } from "../script/script.ts";
import type { HuntScript } from "./script.ts";

export const LEAVES = "*";

/** What the seeker supposes of a person: they move half the time, keep out of sight, and may stay in a nook for good. */
const HABITS: Habits = { restlessness: 0.5, isWary: true, settling: 0.05 };

/** What follows from a script's maze. `distances` is in steps, from cell to cell. */
export type Grounds = HuntScript & { hedges: Hedges; hunt: Hunt; distances: number[][]; mind: Seeker };

export const mazeIn = (rows: readonly string[]) => mazeOf(rows.map((row) => row.replaceAll(LEAVES, ".")));

/** A seeker solves nothing until it is asked to, and scripts with the same maze share what it has solved. */
const seekers = new Recent<Seeker>(8);
const known = new WeakMap<HuntScript, Grounds>();

export function groundsOf({ hideAndSeek }: Script): Grounds {
  const script = hideAndSeek as HuntScript;
  const grounds = known.get(script) ?? survey(script);
  known.set(script, grounds);
  return grounds;
}

function survey(script: HuntScript): Grounds {
  const { name, at, maze: drawing } = script;
  const maze = mazeIn(drawing) as Maze;
  const hunt = { maze, habits: HABITS };
  const leaves = maze.cells.flatMap(({ column, row }, cell) => (drawing[row]?.[column] === LEAVES ? [cell] : []));
  return {
    ...script,
    hedges: { name, at, columns: drawing[0]?.length ?? 0, rows: drawing.length, ...maze, leaves },
    hunt,
    distances: maze.cells.map((_, cell) => distancesFrom(maze, cell)),
    mind: seekers.get(JSON.stringify(maze.cells), () => new Seeker(hunt)),
  };
}

export const stepsBetween = ({ distances }: Grounds, from: number, to: number) => distances[from]?.[to] as number;
