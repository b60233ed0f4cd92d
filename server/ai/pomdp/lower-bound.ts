import { slotOf, within } from "./belief.ts";
import type { Values } from "./first-bounds.ts";
import { type Belief, evenly, expectation, type Pomdp, percept, transition } from "./model.ts";
import { bestPlan, type Policy, type Vector } from "./policy.ts";
import { type Regions, regionAfter } from "./regions.ts";

/** A belief, in its region's slots, and the best plan for it. A plan is kept for as long as it has a witness. */
type Witness = { belief: Belief; vector: Vector; value: number };

/** In a region. Past this the oldest goes, which bounds the memory and the time of a backup. */
const MOST_WITNESSES = 3_000;

/** What the best known plan earns. Every vector is that of a plan which can be followed, so none promises too much. */
export class LowerBound {
  readonly policy: Policy;
  readonly #blind: Vector[][];
  readonly #witnesses: Witness[][];
  /** By region, the plan for an observation that a belief rules out but its neighbours may not. */
  readonly #fallbacks: (Vector | undefined)[] = [];
  /** By state, within one backup. */
  readonly #futures: Float64Array;

  constructor(
    private readonly model: Pomdp,
    regions: Regions,
    blind: Values,
  ) {
    this.#blind = regions.states.map((among) => blind.map((row) => among.map((state) => row[state] as number)));
    this.#witnesses = regions.states.map(() => []);
    this.#futures = new Float64Array(model.states);
    this.policy = { regions, vectors: [...this.#blind] };
  }

  /** The point-based backup: keeps the plan that takes `action`, then the plan given for each observation. */
  learn(region: number, belief: Belief, action: number, plans: ReadonlyMap<number, Vector>): void {
    const { model } = this;
    const among = this.policy.regions.states[region] as number[];
    const tangent = model.rho?.tangent(belief, among);
    const futures = this.#futures.fill(Number.NaN);
    const vector = among.map((state, slot) => {
      const next = transition(model, action, state);
      for (const arrival of next.outcomes) {
        if (Number.isNaN(futures[arrival])) futures[arrival] = this.#future(action, arrival, plans);
      }
      const reward = (model.rewards[action]?.[state] as number) + (tangent?.[slot] ?? 0);
      return reward + model.discount * expectation(next, futures);
    });
    const local = within(among, belief);
    const value = expectation(local, vector);
    if (value > bestPlan(this.policy, region, belief).value) this.#keep(region, { belief: local, vector, value });
  }

  #future(action: number, arrival: number, plans: ReadonlyMap<number, Vector>): number {
    const { regions } = this.policy;
    const { outcomes, chances } = percept(this.model, action, arrival);
    let total = 0;
    for (let at = 0; at < outcomes.length; at++) {
      const observation = outcomes[at] as number;
      const region = regionAfter(regions, action, observation);
      const plan = plans.get(observation) ?? this.#fallback(region);
      total += (chances[at] as number) * (plan[slotOf(regions.states[region] as number[], arrival)] as number);
    }
    return total;
  }

  #fallback(region: number): Vector {
    this.#fallbacks[region] ??= bestPlan(this.policy, region, evenly(this.policy.regions.states[region] ?? [])).vector;
    return this.#fallbacks[region];
  }

  #keep(region: number, fresh: Witness): void {
    const witnesses = this.#witnesses[region] as Witness[];
    const kept = new Set(this.#blind[region]);
    if (witnesses.push(fresh) > MOST_WITNESSES) witnesses.shift();
    for (const witness of witnesses) {
      const value = expectation(witness.belief, fresh.vector);
      if (value >= witness.value) {
        witness.vector = fresh.vector;
        witness.value = value;
      }
      kept.add(witness.vector);
    }
    this.policy.vectors[region] = [...kept];
    this.#fallbacks[region] = undefined;
  }
}
