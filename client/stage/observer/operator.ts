import type { Point } from "../../../shared/entity.ts";
import type { Grid, Shot } from "../../../shared/observer/grid.ts";
import type { Heat } from "../../../shared/observer/heat.ts";
import type { Lens, Moment } from "../../../shared/observer/lens.ts";
import { BEAT_SECONDS, COMMITMENT_BEATS, Observer, type Take } from "../../../shared/observer/observer.ts";
import { ticksIn } from "../../../shared/time.ts";
import { ease } from "../space.ts";

const GLIDE_RATE = 5;
/** A step of the clock is a seek when it is this much more than its last pace, times `SURGE`, would explain. */
const SEEK_TICKS = ticksIn(2);
const SURGE = 4;

export type Sight = { shot: Shot; heat: Heat; grid: Grid };

/**
 * Turns the observer's takes into a moving picture. Its beats are in real time, so that a replay at any speed cuts no
 * more often than live play. While the picture stands still, so does the camera.
 */
export class Operator {
  #observer: Observer;
  #take: Take | undefined;
  #looked = { second: 0, tick: 0, entities: [] as Moment["entities"] };
  #last = { second: 0, tick: 0, pace: 0 };
  #shown: { middle: Point; cuts: number; since: number } | undefined;

  constructor(private readonly lens: Pick<Lens, "bounds" | "sources" | "contenders">) {
    this.#observer = new Observer(lens);
  }

  /** Call it for every frame. A `calm` camera never glides, and holds each shot for a whole commitment. */
  sightOf(moment: Moment, second: number, calm: boolean): Sight {
    const { tick, entities } = moment;
    const [elapsed, step] = [second - this.#last.second, tick - this.#last.tick];
    if (step < -SEEK_TICKS || step > SEEK_TICKS + SURGE * this.#last.pace * elapsed) {
      this.#observer = new Observer(this.lens);
      this.#take = this.#shown = undefined;
    }
    this.#last = { second, tick, pace: elapsed > 0 ? Math.max(0, step / elapsed) : this.#last.pace };

    const changed = tick !== this.#looked.tick || entities !== this.#looked.entities;
    if (!this.#take || (changed && second - this.#looked.second >= BEAT_SECONDS)) {
      this.#take = this.#observer.look(moment);
      this.#looked = { second, tick, entities };
    }
    const { shot, heat } = this.#take;
    return {
      shot: { ...shot, middle: this.#follow(this.#take, second, elapsed, calm) },
      heat,
      grid: this.#observer.grid,
    };
  }

  #follow({ shot: { middle }, cuts }: Take, second: number, elapsed: number, calm: boolean): Point {
    const shown = this.#shown;
    const isRested = shown && second - shown.since >= COMMITMENT_BEATS * BEAT_SECONDS;
    if (!shown || (calm ? isRested && middle.join() !== shown.middle.join() : cuts !== shown.cuts)) {
      this.#shown = { middle, cuts, since: second };
      return middle;
    }
    const closer = (axis: 0 | 1) => ease(shown.middle[axis], middle[axis], GLIDE_RATE, elapsed);
    if (!calm) shown.middle = [closer(0), closer(1)];
    return shown.middle;
  }
}
