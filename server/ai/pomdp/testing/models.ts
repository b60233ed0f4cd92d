import { draw, randomStream } from "../../random.ts";
import { readPomdp } from "../format/read.ts";
import { certainly, type Distribution, entriesOf, type Pomdp, upTo, weighted } from "../model.ts";

export function modelIn(text: string): Pomdp {
  const read = readPomdp(text);
  if ("mistake" in read) throw new Error(read.mistake);
  return read.model;
}

/** The tiger problem of Kaelbling, Littman and Cassandra: listen, or open one of two doors. */
export const DOORS = `# A tiger waits behind one door.
discount: 0.95
values: reward
states: left right
actions: listen go-left go-right
observations: growl-left growl-right
start: 0.5 0.5
T: * uniform
T: listen identity
O: * : * : * 0.5
O: listen : left 0.85 0.15
O: listen : right : growl-left 0.15
O: listen : right : growl-right 0.85
R: * : * : * : * 10
R: listen : * : * : * -1
R: go-left : left : * : * -100
R: go-right : right : * : * -100
`;
/** Its exact value. */
export const DOORS_VALUE = 19.371368;

/** A small model with rewards from -1 to 1, in which about a third of all chances are zero. */
export function anyModel(seed: number, { states = 4, actions = 2, observations = 3 } = {}): Pomdp {
  const random = randomStream("model", seed);
  const row = (count: number) => {
    const kept = Math.floor(draw(random) * count);
    return weighted(upTo(count).map((outcome) => [outcome, draw(random) - (outcome === kept ? 0 : 0.45)]));
  };
  const table = <Cell>(cell: () => Cell) => upTo(actions).map(() => upTo(states).map(cell));
  return {
    states,
    actions,
    observations,
    discount: 0.8,
    start: row(states),
    transitions: table(() => row(states)),
    percepts: table(() => row(observations)),
    rewards: table(() => 2 * draw(random) - 1),
  };
}

/** The same model, which after `steps` falls into a state where nothing is earned or unknown. */
export function endingAfter(model: Pomdp, steps: number): Pomdp {
  const end = steps * model.states;
  const layered = <Cell>(table: readonly (readonly Cell[])[], last: Cell, at = (cell: Cell, _step: number) => cell) =>
    table.map((row) => [...upTo(steps).flatMap((step) => row.map((cell) => at(cell, step))), last]);
  const later = (next: Distribution, step: number) =>
    weighted(entriesOf(next).map(([state, chance]) => [Math.min(end, (step + 1) * model.states + state), chance]));
  return {
    ...model,
    states: end + 1,
    transitions: layered(model.transitions, certainly(end), later),
    percepts: layered(model.percepts, certainly(0)),
    rewards: layered(model.rewards, 0),
  };
}

export const dense = (row: Distribution | undefined, count: number): number[] =>
  upTo(count).map((outcome) => row?.chances[row.outcomes.indexOf(outcome)] ?? 0);
