import { cornerOf, type Values } from "./first-bounds.ts";
import { type Belief, expectation, type Pomdp } from "./model.ts";

/** A belief whose value is known to lie at least `drop` under the plane through the corners. */
type Point = { belief: Belief; drop: number };

/** In a region. Past this the oldest goes, which bounds the memory and the time of a backup. */
const MOST_POINTS = 5_000;

/** What no plan can beat. The value is convex, so it lies under the sawtooth between known points and the corners. */
export class UpperBound {
  readonly #corners: Float64Array;
  readonly #points: (Point[] | undefined)[] = [];
  /** By state, and all zero between calls. */
  readonly #spread: Float64Array;

  constructor(
    { states }: Pomdp,
    private readonly informed: Values,
  ) {
    this.#corners = Float64Array.from({ length: states }, (_, state) => cornerOf(informed, state));
    this.#spread = new Float64Array(states);
  }

  /** Looser than `at`, and as quick however much has been learnt. */
  roughlyAt(belief: Belief): number {
    let highest = Number.NEGATIVE_INFINITY;
    for (const row of this.informed) highest = Math.max(highest, expectation(belief, row));
    return highest;
  }

  at(region: number, belief: Belief): number {
    const plane = expectation(belief, this.#corners);
    let drop = plane - this.roughlyAt(belief);
    this.#lay(belief, 1);
    for (const point of this.#points[region] ?? []) if (point.drop > drop) drop = this.#deeper(point, drop);
    this.#lay(belief, 0);
    return plane - drop;
  }

  /** Notes that `belief` is worth at most `value`, and forgets the points that then say nothing more. */
  learn(region: number, belief: Belief, value: number): void {
    if (value >= this.at(region, belief)) return;
    const fresh = { belief, drop: expectation(belief, this.#corners) - value };
    const useful = (this.#points[region] ?? []).filter((point) => {
      if (point.drop > fresh.drop) return true;
      this.#lay(point.belief, 1);
      const implied = this.#deeper(fresh, 0);
      this.#lay(point.belief, 0);
      return point.drop > implied;
    });
    this.#points[region] = [...useful.slice(1 - MOST_POINTS), fresh];
  }

  #lay({ outcomes, chances }: Belief, scale: 0 | 1): void {
    const spread = this.#spread;
    for (let at = 0; at < outcomes.length; at++) spread[outcomes[at] as number] = scale * (chances[at] as number);
  }

  /** The drop that `point` implies at the belief that is laid out, or `drop` if that is deeper. */
  #deeper(point: Point, drop: number): number {
    const { outcomes, chances } = point.belief;
    const spread = this.#spread;
    const needed = drop / point.drop;
    let share = 1;
    for (let at = 0; at < outcomes.length; at++) {
      const held = spread[outcomes[at] as number] as number;
      if (held > share * (chances[at] as number)) continue;
      share = held / (chances[at] as number);
      if (share <= needed) return drop;
    }
    return Math.max(drop, Math.min(1, share) * point.drop);
  }
}
