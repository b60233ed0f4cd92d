import type { Point } from "../entity.ts";
import { ticksIn } from "../time.ts";
import { Framing } from "./framing.ts";
import { type Cell, cellsBetween, Grid, type Shot, shows } from "./grid.ts";
import { Exposure, type Heat, heatOf } from "./heat.ts";
import type { Lens, Moment } from "./lens.ts";
import { WEIGHTS } from "./potentials.ts";
import { Records } from "./records.ts";

/** The observer looks twice a second. */
export const BEAT_SECONDS = 0.5;
export const BEAT_TICKS = ticksIn(BEAT_SECONDS);
/** Commitment: after a cut there is no other for five seconds, so there are at most twelve in a minute. */
export const COMMITMENT_BEATS = 10;
/** The furthest that a pan goes in a beat, along each axis: a shot's width takes about three seconds. */
export const PAN_CELLS = 2;

/** A pan covers this in about a second. What is further counts for only a share in a pan, which would come late. */
const REACH = { cells: 4, shareBeyond: 0.3 };
/** A cut must beat every shot this near, or it would look like a stumble. */
const NEAR_CELLS = 3;
/** Each cell of a pan takes this share off its gain, so that the camera moves no further than it needs to. */
const PAN_TOLL = 0.03;
/** What a pan and a cut must gain: a share of the appeal that can be had without them, and a little more. */
const MARGINS = { pan: { share: 0.1, least: 0.05 }, cut: { share: 0.2, least: 0.01 } };
/**
 * A cut rules out the next one for a while, so it has a price that routine work cannot pay. The price falls as the
 * shot grows old, with a time constant of 20 s.
 */
const CUT_PRICE = { appeal: 1, beats: 20 / BEAT_SECONDS };
/** Weariness builds on what is shown, and wears off the rest, with a time constant of 20 s. */
const WEARINESS_KEPT = Math.exp(-BEAT_SECONDS / 20);
/** The share of its appeal that a place loses once the audience is wholly weary of it. */
const MOST_WEARINESS = 0.25;

/** `cuts` counts those so far, so a stage that finds it changed jumps, and otherwise glides. `heat` is from 0 to 1. */
export type Take = { cell: Cell; shot: Shot; cuts: number; heat: Heat };

/**
 * Hadoux and Huraux's automatic observer: a camera on the shot that holds the most of the smoothed potentials, under
 * commitment and weariness. It is shown one moment for each beat, and never the future. After a seek, start a new one.
 */
export class Observer {
  readonly grid: Grid;
  readonly #middles: readonly Point[];
  readonly #framing: Framing;
  readonly #records = new Records();
  readonly #exposure = new Exposure();
  readonly #weariness: Float32Array;
  #aim: Cell | undefined;
  #beatsSinceCut = COMMITMENT_BEATS;
  #cuts = 0;

  constructor(private readonly lens: Pick<Lens, "bounds" | "sources" | "contenders">) {
    this.grid = new Grid(lens.bounds);
    this.#middles = this.grid.cells.map((cell) => this.grid.middleOf(cell));
    this.#framing = new Framing(this.grid);
    this.#weariness = new Float32Array(this.#middles.length);
  }

  look(moment: Moment): Take {
    const { grid, lens } = this;
    const records = this.#records.shining(moment.tick, lens.contenders?.(moment) ?? []);
    const heat = heatOf(grid, [...lens.sources(moment), ...records]);
    this.#beatsSinceCut++;
    const cell = this.#aimAt(this.#framing.held(this.#interestIn(heat)));
    const shot = grid.shotOn(cell);
    this.#aim = cell;
    this.#tireOf(shot);
    return { cell, shot, cuts: this.#cuts, heat: this.#exposure.of(heat) };
  }

  #interestIn({ tension, work, discovery }: Heat): Float32Array {
    return this.#weariness.map((weariness, index) => {
      const weighed =
        WEIGHTS.tension * (tension[index] as number) +
        WEIGHTS.work * (work[index] as number) +
        WEIGHTS.discovery * (discovery[index] as number);
      return weighed * (1 - MOST_WEARINESS * weariness);
    });
  }

  /** `appeals` has a value for each of the framing's aims. */
  #aimAt(appeals: readonly number[]): Cell {
    const { aims } = this.#framing;
    const bestBy = (worthOf: (appeal: number, cell: Cell) => number) => {
      const worths = aims.map((cell, index) => worthOf(appeals[index] as number, cell));
      const worth = Math.max(...worths);
      return { cell: aims[worths.indexOf(worth)] as Cell, worth };
    };
    const best = bestBy((appeal) => appeal);
    const aim = this.#aim;
    if (!aim) return best.worth > 0 ? best.cell : [this.grid.columns >> 1, this.grid.rows >> 1];

    const bestWithin = (cells: number) =>
      bestBy((appeal, cell) => (cellsBetween(cell, aim) <= cells ? appeal : 0)).worth;
    if (this.#isWorthCutting(best.worth, bestWithin(NEAR_CELLS))) {
      this.#beatsSinceCut = 0;
      this.#cuts++;
      return best.cell;
    }
    const shown = bestWithin(0);
    const pan = bestBy((appeal, cell) => (appeal - shown) * shareLeftAfter(aim, cell));
    if (pan.worth <= shown * MARGINS.pan.share + MARGINS.pan.least) return aim;
    return [towards(aim[0], pan.cell[0]), towards(aim[1], pan.cell[1])];
  }

  #isWorthCutting(far: number, near: number): boolean {
    const freeBeats = this.#beatsSinceCut - COMMITMENT_BEATS;
    const price = CUT_PRICE.appeal * Math.exp(-freeBeats / CUT_PRICE.beats);
    return freeBeats >= 0 && far - near > near * MARGINS.cut.share + MARGINS.cut.least + price;
  }

  #tireOf(shot: Shot): void {
    for (let index = 0; index < this.#middles.length; index++) {
      const shown = Number(shows(shot, this.#middles[index] as Point));
      this.#weariness[index] = shown + ((this.#weariness[index] as number) - shown) * WEARINESS_KEPT;
    }
  }
}

/** Of what a pan gains. */
function shareLeftAfter(from: Cell, to: Cell): number {
  const travel = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
  return Math.max(0, 1 - PAN_TOLL * travel) * (cellsBetween(from, to) <= REACH.cells ? 1 : REACH.shareBeyond);
}

function towards(from: number, to: number): number {
  return from + Math.max(-PAN_CELLS, Math.min(PAN_CELLS, to - from));
}
