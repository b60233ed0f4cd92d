import type { Point } from "../entity.ts";
import type { Grid } from "./grid.ts";
import type { Potentials, Source } from "./lens.ts";
import { LAYERS, type Layer } from "./potentials.ts";

/** Each potential over the grid, row by row. */
export type Heat = Record<Layer, Float32Array>;

/** It is also the room that the camera likes to leave between a subject and the shot's edge. */
const SIGMA_CELLS = 0.8;
const REACH_CELLS = Math.ceil(2.5 * SIGMA_CELLS);

/** Sums potentials on a grid, each spread by a Gaussian. A source adds up to its potential, even beside a wall. */
export function heatOf(grid: Grid, sources: readonly Source[]): Heat {
  const cold = () => new Float32Array(grid.columns * grid.rows);
  const heat = { tension: cold(), work: cold(), discovery: cold() };
  for (const source of sources) {
    const layers = LAYERS.filter((layer) => source[layer] > 0);
    if (layers.length === 0) continue;
    const [across, down] = [bellOn(grid, source.at, 0, grid.columns), bellOn(grid, source.at, 1, grid.rows)];
    for (const layer of layers) {
      const [values, potential] = [heat[layer], source[layer]];
      for (const row of down)
        for (const column of across)
          (values[row.cell * grid.columns + column.cell] as number) += potential * row.share * column.share;
    }
  }
  return heat;
}

/** Along one axis, which has `count` cells. A point off the map counts as on its edge. */
function bellOn(grid: Grid, at: Point, axis: 0 | 1, count: number) {
  const place = Math.min(count, Math.max(0, (at[axis] - grid.bounds.from[axis]) / grid.cell[axis]));
  const last = Math.min(count - 1, place + REACH_CELLS);
  const bell: { cell: number; share: number }[] = [];
  for (let cell = Math.max(0, Math.floor(place) - REACH_CELLS); cell <= last; cell++)
    bell.push({ cell, share: Math.exp(-(((cell + 0.5 - place) / SIGMA_CELLS) ** 2) / 2) });
  const total = bell.reduce((sum, { share }) => sum + share, 0);
  for (const each of bell) each.share /= total;
  return bell;
}

/** The peak of a potential of 1. Were less ever full brightness, the first stir would look like a crisis. */
const PLAIN_PEAK = 1 / (2 * Math.PI * SIGMA_CELLS ** 2);
/** For each picture. The highest value is slowly forgotten, or one outburst would dim its layer for good. */
const HIGHEST_KEPT = 0.9;

/** Scales each layer to between 0 and 1, by its highest value of late, for the eye. */
export class Exposure {
  readonly #highest: Potentials = { tension: 0, work: 0, discovery: 0 };

  of(heat: Heat): Heat {
    const scaled = (layer: Layer) => {
      const values = heat[layer].slice();
      let highest = Math.max(PLAIN_PEAK, this.#highest[layer] * HIGHEST_KEPT);
      for (const value of values) highest = Math.max(highest, value);
      for (let index = 0; index < values.length; index++) (values[index] as number) /= highest;
      this.#highest[layer] = highest;
      return values;
    };
    return { tension: scaled("tension"), work: scaled("work"), discovery: scaled("discovery") };
  }
}
