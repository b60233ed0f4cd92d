import type { Point } from "../../../../shared/entity.ts";
import { draw, type Random, randomStream, shuffled } from "../../random.ts";
import { type Crowd, newCrowd, stepCrowd } from "../crowd.ts";
import { Ground } from "../ground.ts";
import { adultPace, newWalker, RADIUS_M, TICK_S, type Walker } from "../walker.ts";
import { cross, type Wall } from "../walls.ts";

/** A crowd under watch: every step of every walker is checked against every wall. */
export class Trial {
  readonly crowd: Crowd;
  readonly ground: Ground;
  readonly random: Random;
  throughWalls = 0;
  #entered = 0;

  constructor(walls: readonly Wall[], ...seed: (string | number)[]) {
    this.ground = new Ground(walls);
    this.random = randomStream("trial", ...seed);
    this.crowd = newCrowd(randomStream("crowd", ...seed));
  }

  get seconds(): number {
    return this.crowd.tick * TICK_S;
  }

  add(at: Point, pace_m_s = adultPace(this.random)): Walker {
    const walker = newWalker(`walker-${this.#entered++}`, at, pace_m_s);
    this.crowd.walkers.push(walker);
    return walker;
  }

  /** Adults in a rectangle, each at a random spot in a cell of their own. */
  scatter(count: number, [left, back]: Point, [right, front]: Point): Walker[] {
    const rows = Math.max(1, Math.round(Math.sqrt((count * (front - back)) / (right - left))));
    const columns = Math.ceil(count / rows);
    const within = (from: number, size: number, cell: number) =>
      from + (cell + 0.5) * size + (draw(this.random) - 0.5) * Math.max(0, size - 2 * RADIUS_M);
    return shuffled(this.random, [...Array(rows * columns).keys()])
      .slice(0, count)
      .map((cell) =>
        this.add([
          within(left, (right - left) / columns, cell % columns),
          within(back, (front - back) / rows, Math.floor(cell / columns)),
        ]),
      );
  }

  step(): Walker[] {
    const before = this.crowd.walkers.map(({ at }) => at);
    const arrived = stepCrowd(this.crowd, this.ground);
    this.crowd.walkers.forEach(({ at }, index) => {
      const stride: Wall = [before[index] as Point, at];
      if (this.ground.walls.some((wall) => cross(wall, stride))) this.throughWalls++;
    });
    return arrived;
  }

  /** Steps until all have left, by default on arrival. Returns when each did: fewer times than people, if some never do. */
  empty(limit_s: number, hasLeft = (walker: Walker) => !walker.goal): number[] {
    const times: number[] = [];
    while (this.crowd.walkers.length > 0 && this.seconds < limit_s) {
      this.step();
      const staying = this.crowd.walkers.filter((walker) => !hasLeft(walker));
      for (let count = staying.length; count < this.crowd.walkers.length; count++) times.push(this.seconds);
      this.crowd.walkers = staying;
    }
    return times;
  }
}
