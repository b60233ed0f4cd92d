import { randomStream } from "../random.ts";
import { Bounds, type Node } from "./bounds.ts";
import { extremes } from "./first-bounds.ts";
import type { Pomdp } from "./model.ts";
import type { Policy } from "./policy.ts";
import { probing, rehearsing, type Trial } from "./trials.ts";

export type Settings = {
  /** The gap between the bounds at which the start's value counts as known. */
  precision?: number;
  /** The share of backups spent on closing the gap. With 0, all go to the policy, and the upper bound stays loose. */
  proof?: number;
};

/** A probe aims to leave this share of the gap. */
const AMBITION = 0.8;
/** With a discount near 1, a trial would otherwise never come back. */
const DEEPEST = 500;

/**
 * A point-based solver for POMDPs and rho-POMDPs with a discount under 1. The value of the start lies between `lower`
 * and `upper` whenever it yields. The same model and number of backups give the same result.
 */
export class Solver {
  lower: number;
  upper: number;
  backups = 0;
  readonly #precision: number;
  readonly #proof: number;
  readonly #random = randomStream("pomdp");
  readonly #work = this.#improve();
  #bounds: Bounds | undefined;

  constructor(
    private readonly model: Pomdp,
    { precision = 0.001, proof = 0.5 }: Settings = {},
  ) {
    if (!(model.discount < 1)) throw new Error("An endless horizon needs a discount under 1.");
    ({ lower: this.lower, upper: this.upper } = extremes(model));
    this.#precision = precision;
    this.#proof = proof;
  }

  get hasConverged(): boolean {
    return this.upper - this.lower <= this.#precision;
  }

  /**
   * Works until `backups` are done in all or the bounds meet, and yields after each belief that it handles. A run may
   * be dropped at any yield, and several may take turns: each goes on from where the last one stopped.
   */
  *run(backups: number): Generator<void, Policy> {
    while (!this.#bounds || (this.backups < backups && !this.hasConverged)) {
      this.#work.next();
      yield;
    }
    return this.#bounds.policy;
  }

  *#improve(): Generator<void, never> {
    const bounds = yield* Bounds.of(this.model, this.#precision);
    this.#bounds = bounds;
    yield* this.#follow(bounds, () => undefined, true);
    let probed = 0;
    for (;;) {
      const before = this.backups;
      if (probed < this.#proof * before) {
        yield* this.#follow(bounds, probing(bounds, AMBITION * (this.upper - this.lower)), true);
        probed += this.backups - before;
      } else {
        yield* this.#follow(bounds, rehearsing(bounds, this.#random, this.#precision), false);
      }
    }
  }

  /** Backs up the beliefs of a trial from the last to the first, so that what is found deep down reaches the start. */
  *#follow(bounds: Bounds, trial: Trial, isProof: boolean): Generator<void, void> {
    const path: Node[] = [];
    for (let node: Node | undefined = { belief: this.model.start }; node && path.length < DEEPEST; ) {
      path.push(node);
      node = trial(bounds.expand(node));
      yield;
    }
    for (const node of path.reverse()) {
      const expanded = bounds.expand(node);
      const lower = bounds.raiseLower(expanded);
      const upper = isProof ? bounds.dropUpper(expanded) : this.upper;
      if (node.region === undefined) {
        this.lower = Math.max(this.lower, lower);
        this.upper = Math.min(this.upper, upper);
      }
      this.backups++;
      yield;
    }
  }
}
