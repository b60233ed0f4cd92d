import type { Side } from "./ruleset.ts";

/** From [0, 0] at the top left. */
export type Cell = readonly [x: number, y: number];

/** The letters of a map. Posts and bases stand on grass. */
export const TERRAINS = {
  ".": "grass",
  w: "wood",
  "^": "hill",
  "~": "pond",
  o: "post",
  R: "base",
  B: "base",
} as const;
export type Terrain = (typeof TERRAINS)[keyof typeof TERRAINS];

/** A map. `rows[y][x]` is one of the letters of `TERRAINS`. */
export type Field = { rows: string[]; bases: Record<Side, Cell>; posts: Cell[] };

export const FIELD_SIZE = { least: 5, most: 21 };
export const MOST_POSTS = 16;

/** What stepping into a cell takes off a child's `move`. */
export const STEP_COSTS: Record<Terrain, number> = { grass: 1, post: 1, base: 1, wood: 2, hill: 2, pond: Infinity };
/** Added to the sight and the range of a child on a hill. */
export const HILL_BONUS = 1;
export const BASE_SIGHT = 2;

/** Beyond the edge, all is pond. */
export function terrainAt({ rows }: Pick<Field, "rows">, [x, y]: Cell): Terrain {
  return TERRAINS[rows[y]?.[x] as keyof typeof TERRAINS] ?? "pond";
}

/** Sight and range are counted in steps along rows and columns, whatever lies between. */
export const distance = (a: Cell, b: Cell): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export function cellsOf({ rows }: Pick<Field, "rows">): Cell[] {
  return rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
}

/** Blue's are in the reverse order, so that on a map that is the same both ways up, ties favour neither side. */
export function neighboursOf([x, y]: Cell, side: Side): Cell[] {
  const step = side === "red" ? 1 : -1;
  return [
    [x + step, y],
    [x, y + step],
    [x, y - step],
    [x - step, y],
  ];
}
