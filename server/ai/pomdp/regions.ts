import { type Pomdp, percept, upTo } from "./model.ts";

/**
 * An observation leaves only some states possible, so the beliefs that follow it need values for those alone. A seeker
 * who knows where they stand has one region for each place, and 900 states cost little more than 30.
 */
export type Regions = {
  /** By region, its states in order. */
  states: number[][];
  /** By action and observation, the region that holds every belief that they lead to. */
  after: number[][];
};

/** Regions that overlap more would each learn the same thing, so one region serves better. */
const MOST_REGIONS_PER_STATE = 3;

export function* regionsOf(model: Pomdp): Generator<void, Regions> {
  const after = upTo(model.actions).map(() => new Array<number>(model.observations).fill(0));
  const supports: { action: number; observation: number; possible: number[] }[] = [];
  for (let action = 0; action < model.actions; action++) {
    const byObservation = upTo(model.observations).map((): number[] => []);
    for (let state = 0; state < model.states; state++) {
      for (const observation of percept(model, action, state).outcomes) byObservation[observation]?.push(state);
    }
    byObservation.forEach((possible, observation) => {
      if (possible.length > 0) supports.push({ action, observation, possible });
    });
    yield;
  }

  const states: number[][] = [];
  const homes = upTo(model.states).map((): number[] => []);
  let size = 0;
  for (const { action, observation, possible } of supports.sort((a, b) => b.possible.length - a.possible.length)) {
    let region = homes[possible[0] as number]?.find((one) => possible.every((state) => homes[state]?.includes(one)));
    if (region === undefined) {
      region = states.push(possible) - 1;
      for (const state of possible) homes[state]?.push(region);
      size += possible.length;
    }
    if (size > MOST_REGIONS_PER_STATE * model.states) {
      return { states: [upTo(model.states)], after: after.map((row) => row.fill(0)) };
    }
    (after[action] as number[])[observation] = region;
    yield;
  }
  return { states, after };
}

export const regionAfter = ({ after }: Regions, action: number, observation: number) =>
  after[action]?.[observation] as number;
