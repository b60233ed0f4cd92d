import { certainly, evenly, expectation, type Pomdp, percept, transition, upTo } from "./model.ts";
import type { Regions } from "./regions.ts";

/** By action and state. */
export type Values = Float64Array[];

/** Counted in multiplications. Every sweep leaves a true bound, so stopping early only leaves a looser one. */
const MOST_WORK = 40_000_000;
const WORK_PER_SLICE = 20_000;
/** What a cell costs beyond its multiplications. */
const WORK_PER_CELL = 8;
/** Of the range of values. */
const ROUGHNESS = 0.2;

const least = (values: Iterable<number>) => [...values].reduce((a, b) => Math.min(a, b));
const most = (values: Iterable<number>) => [...values].reduce((a, b) => Math.max(a, b));

/** The rewards, with a plane that lies under rho on every region. */
function rewardsBelow({ states, rewards, rho }: Pomdp, regions: readonly number[][]): number[][] {
  const plane = new Float64Array(states).fill(rho ? Number.POSITIVE_INFINITY : 0);
  for (const among of regions) {
    rho?.tangent(evenly(among), among).forEach((value, slot) => {
      const state = among[slot] as number;
      plane[state] = Math.min(plane[state] as number, value);
    });
  }
  return rewards.map((row) => row.map((reward, state) => reward + (plane[state] as number)));
}

/** The rewards, with the plane through rho's corners, which convexity puts above it. */
function rewardsAbove({ states, rewards, rho }: Pomdp): number[][] {
  const plane = upTo(states).map((state) => rho?.at(certainly(state)) ?? 0);
  return rewards.map((row) => row.map((reward, state) => reward + (plane[state] as number)));
}

/** The worst and the best reward, for ever. */
export function extremes(model: Pomdp): { lower: number; upper: number } {
  return {
    lower: most(rewardsBelow(model, [upTo(model.states)]).map(least)) / (1 - model.discount),
    upper: most(rewardsAbove(model).map(most)) / (1 - model.discount),
  };
}

/** From below, what repeating each action for ever earns. */
export function* blindValues(model: Pomdp, regions: Regions, precision: number): Generator<void, Values> {
  const rewards = rewardsBelow(model, regions.states);
  const values = rewards.map((row, action) => {
    const worst = least(row);
    const isStuck = (state: number) => transition(model, action, state).outcomes.every((next) => next === state);
    return Float64Array.from(row, (reward, state) => (isStuck(state) ? reward : worst) / (1 - model.discount));
  });
  // Backups will soon replace these plans, so they need not be known as closely as the upper bound.
  const worst = least(rewards.map(least));
  const roughly = Math.max(precision, (ROUGHNESS * (most(rewards.map(most)) - worst)) / (1 - model.discount));
  yield* settle(model, values, rewards, roughly, (action, state, effort) => {
    const next = transition(model, action, state);
    effort.work += next.outcomes.length;
    return expectation(next, values[action] as Float64Array);
  });
  return values;
}

/**
 * From above, what each action earns for one who always sees the state, and then for one who learns it a step late:
 * Hauskrecht's fast informed bound.
 */
export function* informedValues(model: Pomdp, precision: number): Generator<void, Values> {
  const rewards = rewardsAbove(model);
  const ceiling = most(rewards.map(most)) / (1 - model.discount);
  const values = rewards.map(() => new Float64Array(model.states).fill(ceiling));
  const seen = new Float64Array(model.states).fill(ceiling);
  yield* settle(model, values, rewards, precision, (action, state, effort) => {
    // Once a sweep is enough: the values only fall, so a stale one is still a bound.
    if (action === 0) seen[state] = cornerOf(values, state);
    const next = transition(model, action, state);
    effort.work += next.outcomes.length;
    return expectation(next, seen);
  });
  yield* settle(model, values, rewards, precision, learningLate(model, values));
  return values;
}

export function cornerOf(values: Values, state: number): number {
  let highest = Number.NEGATIVE_INFINITY;
  for (const row of values) highest = Math.max(highest, row[state] as number);
  return highest;
}

/** What follows an action in a state is worth this much. It adds what that took to `effort`. */
type Future = (action: number, state: number, effort: { work: number }) => number;

function learningLate(model: Pomdp, values: Values): Future {
  const { actions } = model;
  const sums = new Float64Array(model.observations * actions);
  const isMet = new Uint8Array(model.observations);
  return (action, state, effort) => {
    const met: number[] = [];
    const next = transition(model, action, state);
    for (let to = 0; to < next.outcomes.length; to++) {
      const arrival = next.outcomes[to] as number;
      const { outcomes, chances } = percept(model, action, arrival);
      for (let at = 0; at < outcomes.length; at++) {
        const observation = outcomes[at] as number;
        if (!isMet[observation]) met.push(observation);
        isMet[observation] = 1;
        const joint = (next.chances[to] as number) * (chances[at] as number);
        for (let then = 0, cell = observation * actions; then < actions; then++, cell++) {
          sums[cell] = (sums[cell] as number) + joint * ((values[then] as Float64Array)[arrival] as number);
        }
      }
      effort.work += outcomes.length * actions;
    }
    let total = 0;
    for (const observation of met) {
      let highest = Number.NEGATIVE_INFINITY;
      for (let cell = observation * actions; cell < (observation + 1) * actions; cell++) {
        highest = Math.max(highest, sums[cell] as number);
        sums[cell] = 0;
      }
      isMet[observation] = 0;
      total += highest;
    }
    return total;
  };
}

/** Value iteration in place, until the values are well within `precision` of their limit. */
function* settle(model: Pomdp, values: Values, rewards: number[][], precision: number, future: Future) {
  const cells = model.states * model.actions;
  const effort = { work: 0 };
  let cell = 0;
  let change = 0;
  function slice(): boolean {
    for (const end = effort.work + WORK_PER_SLICE; effort.work < end; effort.work += WORK_PER_CELL) {
      const action = cell % model.actions;
      const state = (cell - action) / model.actions;
      const row = values[action] as Float64Array;
      const value = (rewards[action]?.[state] as number) + model.discount * future(action, state, effort);
      change = Math.max(change, Math.abs(value - (row[state] as number)));
      row[state] = value;
      if (++cell < cells) continue;
      if (change < (precision * (1 - model.discount)) / 10) return false;
      cell = 0;
      change = 0;
    }
    return effort.work < MOST_WORK;
  }
  while (slice()) yield;
}
