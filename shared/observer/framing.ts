import type { Cell, Grid } from "./grid.ts";

/** The share of its worth that something loses at the shot's edge, so that a lone subject is framed in the middle. */
const EDGE_LOSS = 0.1;

/** How much of one cell, along one axis, a shot holds. */
type Overlap = { cell: number; share: number };

/** One axis: each place to aim at, with the cells that a shot there holds. */
type Stops = { aim: number; overlaps: Overlap[] }[];

/** Sums a layer over the ground that each shot holds, so that one shot of three things beats a close look at one. */
export class Framing {
  /** Row by row. Those nearer the map's edge are left out, since they show nothing more and take longer to pan from. */
  readonly aims: readonly Cell[];
  readonly #across: Stops;
  readonly #down: Stops;

  constructor(private readonly grid: Grid) {
    this.#across = stopsOn(grid, 0, grid.columns);
    this.#down = stopsOn(grid, 1, grid.rows);
    this.aims = this.#down.flatMap((row) => this.#across.map((column): Cell => [column.aim, row.aim]));
  }

  /** One sum for each of `aims`. */
  held(layer: Float32Array): number[] {
    const { columns } = this.grid;
    const sums: number[] = [];
    for (const down of this.#down) {
      const strip = new Array<number>(columns).fill(0);
      for (const { cell, share } of down.overlaps)
        for (let column = 0; column < columns; column++)
          (strip[column] as number) += share * (layer[cell * columns + column] as number);
      for (const { overlaps } of this.#across)
        sums.push(overlaps.reduce((sum, { cell, share }) => sum + share * (strip[cell] as number), 0));
    }
    return sums;
  }
}

function stopsOn(grid: Grid, axis: 0 | 1, count: number): Stops {
  const cells = Array.from({ length: count }, (_, cell) => cell);
  const half = grid.frame[axis] / grid.cell[axis] / 2;
  const middleAt = (aim: number) => (grid.shotOn([aim, aim]).middle[axis] - grid.bounds.from[axis]) / grid.cell[axis];
  const centre = count >> 1;
  return cells
    .filter((aim) => aim === centre || middleAt(aim) !== middleAt(aim + Math.sign(centre - aim)))
    .map((aim) => {
      const middle = middleAt(aim);
      const overlaps = cells.map((cell) => {
        const inside = Math.min(cell + 1, middle + half) - Math.max(cell, middle - half);
        const off = (cell + 0.5 - middle) / half;
        return { cell, share: Math.max(0, inside) * (1 - EDGE_LOSS * off * off) };
      });
      return { aim, overlaps: overlaps.filter(({ share }) => share > 0) };
    });
}
