import type { Point } from "../entity.ts";
import type { Bounds } from "./lens.ts";

/** A column and a row, from 0. */
export type Cell = readonly [column: number, row: number];

/** The ground that a camera shows, in metres. */
export type Shot = { middle: Point; width: number; depth: number };

/** The share of the map that a shot covers. */
const SHOT_SHARE = 1 / 4;
/** Width over depth of the ground that a wide stage shows from three quarters above. */
const SHOT_ASPECT = 1.4;
const CELLS_ACROSS_SHOT = 11;

const within = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** The map in cells. A shot is always centred on a cell, unless that would take it off the map. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  /** A cell's width and depth, in metres. */
  readonly cell: Point;
  /** A shot's. */
  readonly frame: Point;

  constructor(readonly bounds: Bounds) {
    const [width, depth] = [bounds.to[0] - bounds.from[0], bounds.to[1] - bounds.from[1]];
    const area = width * depth * SHOT_SHARE;
    const across = within(Math.sqrt(area * SHOT_ASPECT), area / depth, width);
    this.frame = [across, area / across];
    this.columns = Math.round((width * CELLS_ACROSS_SHOT) / across);
    this.rows = Math.max(1, Math.round((depth * CELLS_ACROSS_SHOT) / across));
    this.cell = [width / this.columns, depth / this.rows];
  }

  /** Row by row: the order of every layer's values. */
  get cells(): Cell[] {
    return Array.from({ length: this.columns * this.rows }, (_, index) => [
      index % this.columns,
      Math.floor(index / this.columns),
    ]);
  }

  middleOf([column, row]: Cell): Point {
    const [x, z] = this.bounds.from;
    return [x + (column + 0.5) * this.cell[0], z + (row + 0.5) * this.cell[1]];
  }

  shotOn(cell: Cell): Shot {
    const { from, to } = this.bounds;
    const middle = this.middleOf(cell);
    const on = (axis: 0 | 1) =>
      within(middle[axis], from[axis] + this.frame[axis] / 2, to[axis] - this.frame[axis] / 2);
    return { middle: [on(0), on(1)], width: this.frame[0], depth: this.frame[1] };
  }
}

export function shows({ middle, width, depth }: Shot, [x, z]: Point): boolean {
  return Math.abs(x - middle[0]) <= width / 2 + 1e-9 && Math.abs(z - middle[1]) <= depth / 2 + 1e-9;
}

/** In cells, along whichever axis they are further apart. */
export function cellsBetween(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}
