import { indexOfLargest } from "../range.ts";
import { branches, rewardFor, within } from "./belief.ts";
import { type Belief, expectation, type Pomdp, upTo } from "./model.ts";
import { type Regions, regionAfter } from "./regions.ts";

/** An alpha vector: what one plan earns at least, from each state of a region. */
export type Vector = readonly number[];

/** What a solver has learnt, as plain JSON: the plans of each region. */
export type Policy = { regions: Regions; vectors: Vector[][] };

export type Valued = { vector: Vector; value: number };

/** The plan that earns most from a belief in `region`. */
export function bestPlan({ regions, vectors }: Policy, region: number, belief: Belief): Valued {
  const local = within(regions.states[region] as number[], belief);
  const plans = vectors[region] as Vector[];
  let vector = plans[0] as Vector;
  let value = Number.NEGATIVE_INFINITY;
  for (const plan of plans) {
    const earned = expectation(local, plan);
    if (earned > value) {
      vector = plan;
      value = earned;
    }
  }
  return { vector, value };
}

/** The actions worth trying from a belief. Leaving out those that only repeat another saves time. */
export type Options = (belief: Belief) => readonly number[];

/**
 * The best action, having tried every one for `depth` steps with the true reward, and trusting the policy's plans from
 * there on. Its value is a lower bound, like theirs. It yields after each belief that it expands.
 */
export function* lookAhead(
  model: Pomdp,
  policy: Policy,
  belief: Belief,
  depth = 1,
  options: Options = () => upTo(model.actions),
): Generator<void, { action: number; value: number }> {
  const actions = options(belief);
  const values: number[] = [];
  for (const action of actions) {
    let later = 0;
    for (const { observation, chance, belief: next } of branches(model, belief, action)) {
      const { value } =
        depth > 1
          ? yield* lookAhead(model, policy, next, depth - 1, options)
          : bestPlan(policy, regionAfter(policy.regions, action, observation), next);
      later += chance * value;
    }
    values.push(rewardFor(model, belief, action) + model.discount * later);
  }
  yield;
  const chosen = indexOfLargest(values);
  return { action: actions[chosen] as number, value: (model.rho?.at(belief) ?? 0) + (values[chosen] as number) };
}
