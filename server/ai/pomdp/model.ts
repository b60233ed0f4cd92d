import { draw, type Random } from "../random.ts";
import { sum } from "../range.ts";

/** What has a chance above zero, and each one's chance. It is plain JSON. */
export type Distribution = { readonly outcomes: readonly number[]; readonly chances: readonly number[] };

/** A distribution over states. */
export type Belief = Distribution;

/** What makes a POMDP a rho-POMDP: a convex reward on the belief itself (Araya-López et al., 2010). */
export type BeliefReward = {
  at(belief: Belief): number;
  /**
   * A plane that touches the reward at or near `belief`, and is above it at no belief over the states `among`. It has
   * one number for each of those.
   */
  tangent(belief: Belief, among: readonly number[]): number[];
};

/** A partially observable Markov decision process. States, actions and observations are numbered from 0. */
export type Pomdp = {
  states: number;
  actions: number;
  observations: number;
  discount: number;
  start: Belief;
  /** By action and state, the next state. */
  transitions: readonly (readonly Distribution[])[];
  /** By action and the state that it led to, the observation. */
  percepts: readonly (readonly Distribution[])[];
  /** By action and state, the expected reward. */
  rewards: readonly (readonly number[])[];
  /** Earned at every step, on top of `rewards`. */
  rho?: BeliefReward;
};

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const certainly = (outcome: number): Distribution => ({ outcomes: [outcome], chances: [1] });

export const evenly = (outcomes: readonly number[]): Distribution => ({
  outcomes,
  chances: outcomes.map(() => 1 / outcomes.length),
});

/** In proportion to the weights, which add up where an outcome comes twice. */
export function weighted(weights: Iterable<readonly [outcome: number, weight: number]>): Distribution {
  const merged = new Map<number, number>();
  for (const [outcome, weight] of weights) if (weight > 0) merged.set(outcome, (merged.get(outcome) ?? 0) + weight);
  const total = sum([...merged.values()]);
  return { outcomes: [...merged.keys()], chances: [...merged.values()].map((weight) => weight / total) };
}

export const entriesOf = ({ outcomes, chances }: Distribution): [outcome: number, chance: number][] =>
  outcomes.map((outcome, at) => [outcome, chances[at] as number]);

/** `values` has a number for every outcome. */
export function expectation({ outcomes, chances }: Distribution, values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < outcomes.length; at++) {
    total += (chances[at] as number) * (values[outcomes[at] as number] as number);
  }
  return total;
}

export function sample(random: Random, { outcomes, chances }: Distribution): number {
  let left = draw(random);
  for (let at = 0; at < outcomes.length - 1; at++) {
    left -= chances[at] as number;
    if (left < 0) return outcomes[at] as number;
  }
  return outcomes.at(-1) as number;
}

export const transition = (model: Pomdp, action: number, state: number) =>
  model.transitions[action]?.[state] as Distribution;

export const percept = (model: Pomdp, action: number, arrival: number) =>
  model.percepts[action]?.[arrival] as Distribution;
