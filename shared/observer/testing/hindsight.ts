import type { Point } from "../../entity.ts";
import { type Grid, shows } from "../grid.ts";
import { COMMITMENT_BEATS, PAN_CELLS } from "../observer.ts";

/** Something to catch: it is caught if the shot of that beat shows that point. */
export type Target = { beat: number; at: Point };

/** For each cell, how many of the targets a shot on it shows. */
export function catchesOn(grid: Grid, targets: readonly Target[]): number[] {
  return grid.cells.map((cell) => {
    const shot = grid.shotOn(cell);
    return targets.filter(({ at }) => shows(shot, at)).length;
  });
}

/**
 * The most targets that any camera can catch with the observer's own moves: in a beat it pans by up to `PAN_CELLS`, or
 * cuts anywhere if it has not cut for `COMMITMENT_BEATS`. An exact dynamic programme over (beats until it may cut, cell).
 */
export function bestWithHindsight(grid: Grid, targets: readonly Target[]): number {
  const beats = [...new Set(targets.map(({ beat }) => beat))].sort((a, b) => a - b);
  const everywhere = (caught: number) => new Int32Array(grid.columns * grid.rows).fill(caught);
  const highest = (caught: Int32Array) => Math.max(...caught);
  // A camera that may cut can always wait, so `best[wait]` holds for any camera with at most that long to wait.
  let best: Int32Array[] = Array.from({ length: COMMITMENT_BEATS }, () => everywhere(0));
  for (const [index, beat] of beats.entries()) {
    const gap = beat - (beats[index - 1] ?? Number.NEGATIVE_INFINITY);
    // That is long enough to wait out a commitment, cut anywhere, and wait out the next.
    if (gap >= 2 * COMMITMENT_BEATS) best = best.map(() => everywhere(highest(best.at(-1) as Int32Array)));
    else
      for (let step = 0; step < gap; step++) {
        const cut = highest(best[0] as Int32Array);
        const panned = best.slice(1).map((caught) => spread(spread(caught, 1, grid.columns), grid.columns, grid.rows));
        best = [...panned, (panned.at(-1) as Int32Array).map((caught) => Math.max(caught, cut))];
      }
    const gains = catchesOn(
      grid,
      targets.filter((target) => target.beat === beat),
    );
    best = best.map((caught) => caught.map((count, cell) => count + (gains[cell] as number)));
  }
  return highest(best.at(-1) as Int32Array);
}

/** The best within a pan of each cell, along one axis, which has `count` cells that lie `stride` apart. */
function spread(caught: Int32Array, stride: number, count: number): Int32Array {
  const reached = new Int32Array(caught.length);
  for (let index = 0; index < caught.length; index++) {
    const place = Math.floor(index / stride) % count;
    let most = 0;
    for (let away = -Math.min(PAN_CELLS, place); away <= Math.min(PAN_CELLS, count - 1 - place); away++)
      most = Math.max(most, caught[index + away * stride] as number);
    reached[index] = most;
  }
  return reached;
}
