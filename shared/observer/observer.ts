import { ticksIn } from "../time.ts";
import { type Cell, cellsBetween, Grid, type Shot, shows } from "./grid.ts";
import { type Heat, HeatMap } from "./heat.ts";
import type { Lens, Moment } from "./lens.ts";
import { WEIGHTS } from "./potentials.ts";

/** The observer looks twice a second. */
export const BEAT_SECONDS = 0.5;
export const BEAT_TICKS = ticksIn(BEAT_SECONDS);
/** Commitment: after a cut there is no other for five seconds, so there are at most twelve in a minute. */
export const COMMITMENT_BEATS = 10;
/** The furthest that a pan goes in a beat, along each axis: a shot's width takes about three seconds. */
export const PAN_CELLS = 2;

/** A maximum this near is eased to, and one that is further needs a cut. */
const NEAR_CELLS = 6;
/** How many times the appeal of what is shown another place must have, to be worth a pan or a cut. */
const MARGINS = { pan: 1.05, cut: 1.2 };
/** Nothing less is worth moving for. */
const LEAST_APPEAL = 0.01;
/** Weariness builds on what is shown, and wears off the rest, with a time constant of 20 s. */
const WEARINESS_KEPT = Math.exp(-BEAT_SECONDS / 20);
/** The share of its appeal that a place loses once the audience is wholly weary of it. */
const MOST_WEARINESS = 0.25;

/** `cuts` counts those so far, so a stage that finds it changed jumps, and otherwise glides. */
export type Take = { cell: Cell; shot: Shot; cuts: number; heat: Heat };

/**
 * Hadoux and Huraux's automatic observer: a camera on the maximum of the smoothed potentials, under commitment and
 * weariness. It is shown one moment for each beat, and never the future. After a seek, start a new one.
 */
export class Observer {
  readonly grid: Grid;
  readonly #cells: readonly Cell[];
  readonly #heatMap: HeatMap;
  readonly #weariness: Float32Array;
  #aim: Cell | undefined;
  #commitment = 0;
  #cuts = 0;

  constructor(private readonly lens: Pick<Lens, "bounds" | "sources">) {
    this.grid = new Grid(lens.bounds);
    this.#cells = this.grid.cells;
    this.#heatMap = new HeatMap(this.grid);
    this.#weariness = new Float32Array(this.#cells.length);
  }

  look(moment: Moment): Take {
    const heat = this.#heatMap.of(this.lens.sources(moment));
    const appeal = this.#weariness.map((weariness, index) => {
      const interest =
        WEIGHTS.tension * (heat.tension[index] as number) +
        WEIGHTS.work * (heat.work[index] as number) +
        WEIGHTS.discovery * (heat.discovery[index] as number);
      return interest * (1 - MOST_WEARINESS * weariness);
    });
    this.#commitment = Math.max(0, this.#commitment - 1);
    const cell = this.#aimAt(appeal);
    const shot = this.grid.shotOn(cell);
    this.#aim = cell;
    this.#tireOf(shot);
    return { cell, shot, cuts: this.#cuts, heat };
  }

  #aimAt(appeal: Float32Array): Cell {
    const { grid } = this;
    const at = (cell: Cell) => appeal[grid.indexOf(cell)] as number;
    const maximumOf = (cells: readonly Cell[]) => cells.reduce((best, cell) => (at(cell) > at(best) ? cell : best));
    const beats = (rival: Cell, held: Cell, margin: number) => at(rival) > at(held) * margin + LEAST_APPEAL;
    const maximum = maximumOf(this.#cells);
    const aim = this.#aim;
    if (!aim) return at(maximum) > 0 ? maximum : [grid.columns >> 1, grid.rows >> 1];
    const near = maximumOf(this.#cells.filter((cell) => cellsBetween(cell, aim) <= NEAR_CELLS));
    if (this.#commitment === 0 && beats(maximum, near, MARGINS.cut)) {
      this.#commitment = COMMITMENT_BEATS;
      this.#cuts++;
      return maximum;
    }
    return beats(near, aim, MARGINS.pan) ? [eased(aim[0], near[0]), eased(aim[1], near[1])] : aim;
  }

  #tireOf(shot: Shot): void {
    for (const [index, cell] of this.#cells.entries()) {
      const shown = Number(shows(shot, this.grid.middleOf(cell)));
      this.#weariness[index] = shown + ((this.#weariness[index] as number) - shown) * WEARINESS_KEPT;
    }
  }
}

/** Half of the way, in whole cells. */
function eased(from: number, to: number): number {
  return from + Math.sign(to - from) * Math.min(PAN_CELLS, Math.ceil(Math.abs(to - from) / 2));
}
