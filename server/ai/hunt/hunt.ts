import { negativeEntropy } from "../pomdp/belief.ts";
import { certainly, type Distribution, entriesOf, evenly, type Pomdp, upTo, weighted } from "../pomdp/model.ts";
import { hiddenFrom, type Maze, MOVES, neighbours, sees } from "./maze.ts";

/** How the seeker supposes that the hider moves. */
export type Habits = {
  /** The chance of going to a neighbouring cell at each step. */
  restlessness: number;
  /** Never steps into a cell that the seeker is looking at. */
  isWary: boolean;
};

/** Both move at once, a cell at a time. The hunt ends when the hider stands in the seeker's sight. */
export type Hunt = { maze: Maze; habits: Habits };

/** In nats for each step. Without it, a seeker who is sure where the hider is would not go and look. */
const IMPATIENCE = 1;
const DISCOUNT = 0.97;
const BLUR = 0.05;

/** Where the hider goes next. */
export function hiderMoves({ maze, habits }: Hunt, seeker: number, hider: number): Distribution {
  const ways = neighbours(maze, hider).filter((cell) => !habits.isWary || !sees(maze, seeker, cell));
  const { restlessness } = habits;
  if (ways.length === 0 || restlessness === 0) return certainly(hider);
  if (restlessness === 1) return evenly(ways);
  return { outcomes: [hider, ...ways], chances: [1 - restlessness, ...ways.map(() => restlessness / ways.length)] };
}

export const stateOf = ({ cells }: Maze, seeker: number, hider: number): number => seeker * cells.length + hider;
export const seekerIn = ({ cells }: Maze, state: number): number => Math.floor(state / cells.length);
export const hiderIn = ({ cells }: Maze, state: number): number => state % cells.length;

/**
 * The hunt as a rho-POMDP. A state is a pair of cells, and one more stands for "found". The actions are `MOVES`. The
 * seeker observes their own cell, or that they have found the hider. It starts from any two cells out of sight.
 */
export function* modelOf(hunt: Hunt): Generator<void, Pomdp> {
  const { maze } = hunt;
  const cells = upTo(maze.cells.length);
  const found = cells.length * cells.length;
  const transitions = MOVES.map((): Distribution[] => []);
  for (const seeker of cells) {
    for (const hider of cells) {
      const moves = entriesOf(hiderMoves(hunt, seeker, hider));
      maze.steps[seeker]?.forEach((to, move) => {
        const next = moves.map(
          ([cell, chance]) => [sees(maze, to, cell) ? found : stateOf(maze, to, cell), chance] as const,
        );
        transitions[move]?.push(weighted(next));
      });
    }
    yield;
  }
  for (const rows of transitions) rows.push(certainly(found));

  const states = upTo(found + 1);
  const percepts = states.map((state) => certainly(seekerIn(maze, state)));
  const rewards = states.map((state) => (state === found ? 0 : -IMPATIENCE));
  const starts = cells.flatMap((seeker) => hiddenFrom(maze, seeker).map((hider) => stateOf(maze, seeker, hider)));
  return {
    states: states.length,
    actions: MOVES.length,
    observations: cells.length + 1,
    discount: DISCOUNT,
    start: evenly(starts),
    transitions,
    percepts: MOVES.map(() => percepts),
    rewards: MOVES.map(() => rewards),
    rho: negativeEntropy(BLUR),
  };
}
