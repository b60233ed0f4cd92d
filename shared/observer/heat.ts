import type { Grid } from "./grid.ts";
import type { Potentials, Source } from "./lens.ts";
import { LAYERS, type Layer } from "./potentials.ts";

/** Each potential over the grid, row by row, from 0 to 1. */
export type Heat = Record<Layer, Float32Array>;

/** Wide enough that two people who face each other make one maximum, between them. */
const SIGMA_CELLS = 2.5;
const REACH_CELLS = Math.ceil(3 * SIGMA_CELLS);
/** Its peak is 1, so a lone source keeps its value. */
const KERNEL = Float32Array.from({ length: REACH_CELLS + 1 }, (_, away) =>
  Math.exp(-(away * away) / (2 * SIGMA_CELLS * SIGMA_CELLS)),
);

/** Sums potentials on a grid, smooths them with a Gaussian, and scales each layer by its highest value so far. */
export class HeatMap {
  /** They start at 1, or the first stir of a quiet session would look like a crisis. */
  readonly #highest: Potentials = { tension: 1, work: 1, discovery: 1 };

  constructor(private readonly grid: Grid) {}

  of(sources: readonly Source[]): Heat {
    const { grid } = this;
    const layers = LAYERS.map((layer) => {
      const summed = new Float32Array(grid.columns * grid.rows);
      for (const source of sources) add(summed, grid.indexOf(grid.cellAt(source.at)), source[layer]);
      const smoothed = smooth(smooth(summed, 1, grid.columns), grid.columns, grid.rows);
      const highest = smoothed.reduce((most, value) => Math.max(most, value), this.#highest[layer]);
      this.#highest[layer] = highest;
      return [layer, smoothed.map((value) => value / highest)];
    });
    return Object.fromEntries(layers);
  }
}

function add(values: Float32Array, index: number, amount: number): void {
  values[index] = (values[index] as number) + amount;
}

/** Along one axis, which has `count` cells that lie `stride` apart. */
function smooth(values: Float32Array, stride: number, count: number): Float32Array {
  const smoothed = new Float32Array(values.length);
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    if (value === 0) continue;
    const place = Math.floor(index / stride) % count;
    const last = Math.min(REACH_CELLS, count - 1 - place);
    for (let away = -Math.min(REACH_CELLS, place); away <= last; away++)
      add(smoothed, index + away * stride, value * (KERNEL[Math.abs(away)] as number));
  }
  return smoothed;
}
