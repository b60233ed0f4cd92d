import type { Cell, Grid } from "../../../shared/observer/grid.ts";
import type { Heat } from "../../../shared/observer/heat.ts";
import type { Bounds } from "../../../shared/observer/lens.ts";
import { LAYERS, type Layer } from "../../../shared/observer/potentials.ts";

/** In pixels: powers of two, so that it can be a texture. */
export const HEAT_SIZE = [512, 256] as const;

/** Outlines in a box from -1 to 1. One marks each layer's maximum, so that the map reads without its colours. */
export const MARKS: Record<Layer, string> = {
  tension: "M0 -1 L1 0.8 L-1 0.8 Z",
  work: "M-0.8 -0.8 H0.8 V0.8 H-0.8 Z",
  discovery: "M-0.9 0 A0.9 0.9 0 1 0 0.9 0 A0.9 0.9 0 1 0 -0.9 0 Z",
};

const MARK_CELLS = 1.1;
const LEAST_MARKED = 0.15;
/** Cold ground is dimmed, or green heat would be lost on a lawn. */
const OPACITY = { cold: 0.5, hot: 0.85 };

/** `draw` fills a canvas of `HEAT_SIZE`, which is then stretched over `bounds`. */
export type HeatPicture = { bounds: Bounds; draw(pen: CanvasRenderingContext2D): void };

/** Hadoux and Huraux's heat map: tension in red, work in green and discovery in blue. */
export function heatPicture(grid: Grid, heat: Heat): HeatPicture {
  return {
    bounds: grid.bounds,
    draw(pen) {
      pen.scale(HEAT_SIZE[0] / grid.columns, HEAT_SIZE[1] / grid.rows);
      pen.drawImage(pixelsOf(grid, heat), 0, 0);
      for (const layer of LAYERS) {
        const highest = Math.max(...heat[layer]);
        if (highest >= LEAST_MARKED) mark(pen, layer, grid.cells[heat[layer].indexOf(highest)] as Cell);
      }
    },
  };
}

function pixelsOf({ columns, rows }: Grid, heat: Heat): HTMLCanvasElement {
  const image = new ImageData(columns, rows);
  for (let index = 0; index < columns * rows; index++) {
    const levels = LAYERS.map((layer) => Math.sqrt(heat[layer][index] as number));
    const opacity = OPACITY.cold + (OPACITY.hot - OPACITY.cold) * Math.max(...levels);
    image.data.set(
      [...levels, opacity].map((level) => level * 255),
      index * 4,
    );
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

function mark(pen: CanvasRenderingContext2D, layer: Layer, [column, row]: Cell): void {
  pen.save();
  pen.translate(column + 0.5, row + 0.5);
  pen.scale(MARK_CELLS, MARK_CELLS);
  Object.assign(pen, { strokeStyle: "white", lineWidth: 0.08, lineJoin: "round" }).stroke(new Path2D(MARKS[layer]));
  pen.restore();
}
