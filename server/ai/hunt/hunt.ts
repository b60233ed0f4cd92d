import { certainly, type Distribution, evenly } from "../pomdp/model.ts";
import { type Ground, neighbours, sees } from "./maze.ts";

/** How the seeker supposes that the hider moves. */
export type Habits = {
  /** The chance of going to a neighbouring cell at each step. */
  restlessness: number;
  /** Never steps into a cell that the seeker is looking at. */
  isWary: boolean;
  /**
   * The chance at each step of never moving again. Against people it should be above 0, or the seeker may wait for ever
   * for someone to leave a nook. It doubles the states.
   */
  settling?: number;
};

/**
 * Both move at once, a cell at a time. The hunt ends when the hider stands in the seeker's sight. Where the hider can
 * start only in some cells, naming these `lairs` spares the solver the others.
 */
export type Hunt = { maze: Ground; habits: Habits; lairs?: readonly number[] };

/** Where a hider who has not settled goes next. */
export function hiderMoves({ maze, habits }: Hunt, seeker: number, hider: number): Distribution {
  const ways = neighbours(maze, hider).filter((cell) => !habits.isWary || !sees(maze, seeker, cell));
  const { restlessness } = habits;
  if (ways.length === 0 || restlessness === 0) return certainly(hider);
  if (restlessness === 1) return evenly(ways);
  return { outcomes: [hider, ...ways], chances: [1 - restlessness, ...ways.map(() => restlessness / ways.length)] };
}
