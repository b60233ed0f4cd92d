import { negativeEntropy } from "../pomdp/belief.ts";
import {
  type Belief,
  certainly,
  type Distribution,
  entriesOf,
  evenly,
  type Pomdp,
  upTo,
  weighted,
} from "../pomdp/model.ts";
import { type Hunt, hiderMoves } from "./hunt.ts";
import { sees } from "./maze.ts";
import type { Suspicion } from "./suspicion.ts";

/** In nats for each step. Without it, a seeker who is sure where the hider is would not go and look. */
const IMPATIENCE = 1;
const DISCOUNT = 0.97;
const BLUR = 0.05;

/** A hider's places are the cells, and then the same cells as one who has settled there. */
const placesIn = ({ maze, habits }: Hunt): number => maze.cells.length * (habits.settling ? 2 : 1);
const stateOf = (hunt: Hunt, seeker: number, place: number): number => seeker * placesIn(hunt) + place;

/** Past the last cell, once the hider is found. */
export const seekerIn = (hunt: Hunt, state: number): number => Math.floor(state / placesIn(hunt));

export function beliefOf(hunt: Hunt, { seeker, chances, settled }: Suspicion): Belief {
  const byPlace = hunt.habits.settling
    ? [...chances.map((held, cell) => held - (settled[cell] ?? 0)), ...settled]
    : chances;
  return weighted(byPlace.map((chance, place) => [stateOf(hunt, seeker, place), chance]));
}

function nextPlaces(hunt: Hunt, seeker: number, place: number): [place: number, chance: number][] {
  const { length } = hunt.maze.cells;
  const { settling = 0 } = hunt.habits;
  if (place >= length) return [[place, 1]];
  const moves = entriesOf(hiderMoves(hunt, seeker, place));
  return [
    ...moves.map(([cell, chance]): [number, number] => [cell, chance * (1 - settling)]),
    [length + place, settling],
  ];
}

/**
 * The hunt as a rho-POMDP. A state is the seeker's cell and the hider's place, and one more stands for "found". The
 * actions are the maze's moves. The seeker observes their own cell, or that they have found the hider. It starts from any state
 * out of sight, settled ones too, so that the policy has plans for the end of a long hunt.
 */
export function* modelOf(hunt: Hunt): Generator<void, Pomdp> {
  const { maze } = hunt;
  const cells = upTo(maze.cells.length);
  const { lairs = cells } = hunt;
  const found = stateOf(hunt, cells.length, 0);
  const moves = maze.steps[0] ?? [];
  const transitions = moves.map((): Distribution[] => []);
  for (const seeker of cells) {
    for (const place of upTo(placesIn(hunt))) {
      const places = nextPlaces(hunt, seeker, place);
      maze.steps[seeker]?.forEach((to, move) => {
        const arrival = (next: number) => (sees(maze, to, next % cells.length) ? found : stateOf(hunt, to, next));
        transitions[move]?.push(weighted(places.map(([next, chance]) => [arrival(next), chance])));
      });
    }
    yield;
  }
  for (const rows of transitions) rows.push(certainly(found));

  const states = upTo(found + 1);
  const percepts = states.map((state) => certainly(seekerIn(hunt, state)));
  const rewards = states.map((state) => (state === found ? 0 : -IMPATIENCE));
  const isHidden = (state: number) =>
    state < found && lairs.includes(state % cells.length) && !sees(maze, seekerIn(hunt, state), state % cells.length);
  return {
    states: states.length,
    actions: moves.length,
    observations: cells.length + 1,
    discount: DISCOUNT,
    start: evenly(states.filter(isHidden)),
    transitions,
    percepts: moves.map(() => percepts),
    rewards: moves.map(() => rewards),
    rho: negativeEntropy(BLUR),
  };
}
