import { entriesOf } from "../pomdp/model.ts";
import { sum } from "../range.ts";
import { type Hunt, hiderMoves } from "./hunt.ts";
import { type Maze, sees } from "./maze.ts";

/** Where the seeker stands, and for each cell the chance that the hider is there. A game keeps it in its state. */
export type Suspicion = { seeker: number; chances: number[] };

/** Of a seeker who has just looked around in vain. `hunch` weighs the cells, which are otherwise alike. */
export function firstSuspicion(maze: Maze, seeker: number, hunch?: readonly number[]): Suspicion {
  const unseen = (weights: readonly number[]) =>
    maze.cells.map((_, cell) => (sees(maze, seeker, cell) ? 0 : (weights[cell] ?? 0)));
  const hinted = unseen(hunch ?? []);
  // A real hider need not keep to the habits, so the seeker can be proved wrong everywhere. They then start afresh.
  const weights = sum(hinted) > 0 ? hinted : unseen(maze.cells.map(() => 1));
  const total = sum(weights);
  return { seeker, chances: weights.map((weight) => (total > 0 ? weight / total : 0)) };
}

/** By cell, the chance that the hider is there after their next move. */
export function foreseen(hunt: Hunt, { seeker, chances }: Suspicion): number[] {
  const next = chances.map(() => 0);
  chances.forEach((held, hider) => {
    if (held === 0) return;
    for (const [cell, chance] of entriesOf(hiderMoves(hunt, seeker, hider))) {
      next[cell] = (next[cell] as number) + held * chance;
    }
  });
  return next;
}

/** Bayes's rule, for a step to the cell `to`, or a wait there, that did not bring the hider into sight. */
export const afterMissing = (hunt: Hunt, suspicion: Suspicion, to: number): Suspicion =>
  firstSuspicion(hunt.maze, to, foreseen(hunt, suspicion));

/** Bayes's rule, for a clue such as a rustle. `likelihoods` gives its chance for a hider in each cell. */
export function afterClue(maze: Maze, { seeker, chances }: Suspicion, likelihoods: readonly number[]): Suspicion {
  const joint = chances.map((held, cell) => held * (likelihoods[cell] ?? 0));
  return firstSuspicion(maze, seeker, sum(joint) > 0 ? joint : likelihoods);
}
