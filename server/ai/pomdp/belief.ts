import { type Belief, type BeliefReward, expectation, type Pomdp, percept, transition } from "./model.ts";

/** One thing that may be observed after an action, and what to believe then. */
export type Branch = { observation: number; chance: number; belief: Belief };

/** By state, and all zero between calls. */
let arrivals = new Float64Array(0);

/** Bayes's rule, for every observation that `action` may bring. */
export function branches(model: Pomdp, belief: Belief, action: number): Branch[] {
  if (arrivals.length < model.states) arrivals = new Float64Array(model.states);
  const reached: number[] = [];
  for (let from = 0; from < belief.outcomes.length; from++) {
    const { outcomes, chances } = transition(model, action, belief.outcomes[from] as number);
    for (let to = 0; to < outcomes.length; to++) {
      const state = outcomes[to] as number;
      const before = arrivals[state] as number;
      const share = (belief.chances[from] as number) * (chances[to] as number);
      if (before === 0 && share > 0) reached.push(state);
      arrivals[state] = before + share;
    }
  }

  const found: Growing[] = [];
  const byObservation: (Growing | undefined)[] = new Array(model.observations);
  for (const state of reached) {
    const { outcomes, chances } = percept(model, action, state);
    for (let at = 0; at < outcomes.length; at++) {
      const joint = (arrivals[state] as number) * (chances[at] as number);
      if (joint === 0) continue;
      const observation = outcomes[at] as number;
      let branch = byObservation[observation];
      if (!branch) {
        branch = { observation, chance: 0, belief: { outcomes: [], chances: [] } };
        byObservation[observation] = branch;
        found.push(branch);
      }
      branch.chance += joint;
      branch.belief.outcomes.push(state);
      branch.belief.chances.push(joint);
    }
    arrivals[state] = 0;
  }
  for (const { chance, belief: next } of found) {
    for (let at = 0; at < next.chances.length; at++) next.chances[at] = (next.chances[at] as number) / chance;
  }
  return found;
}

type Growing = Branch & { belief: { outcomes: number[]; chances: number[] } };

/** Nothing, when the belief ruled that observation out. */
export function updated(model: Pomdp, belief: Belief, action: number, observation: number): Belief | undefined {
  return branches(model, belief, action).find((branch) => branch.observation === observation)?.belief;
}

/** What `action` earns at once, without the reward on the belief, which is the same for all actions. */
export const rewardFor = (model: Pomdp, belief: Belief, action: number): number =>
  expectation(belief, model.rewards[action] as number[]);

/** In nats. */
export function entropy(chances: readonly number[]): number {
  let total = 0;
  for (const chance of chances) if (chance > 0) total -= chance * Math.log(chance);
  return total;
}

/**
 * The reward for knowing. Its tangent at a belief is that belief's logarithm, which is infinite where a state is ruled
 * out, so it is taken a share `blur` of the way towards the even belief. That costs at most -ln(1 - blur) at the
 * belief itself, and a larger blur serves its neighbours better.
 */
export function negativeEntropy(blur: number): BeliefReward {
  return {
    at: ({ chances }) => -entropy(chances),
    tangent(belief, among) {
      const floor = blur / among.length;
      const plane = new Array<number>(among.length).fill(Math.log(floor));
      const { outcomes, chances } = within(among, belief);
      outcomes.forEach((slot, at) => {
        plane[slot] = Math.log(floor + (1 - blur) * (chances[at] as number));
      });
      return plane;
    },
  };
}

/** The same belief, with each state replaced by its place in `states`, which are in order and hold them all. */
export function within(states: readonly number[], { outcomes, chances }: Belief): Belief {
  return { outcomes: outcomes.map((state) => slotOf(states, state)), chances };
}

export function slotOf(states: readonly number[], state: number): number {
  let low = 0;
  let high = states.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((states[middle] as number) < state) low = middle + 1;
    else high = middle;
  }
  return low;
}
