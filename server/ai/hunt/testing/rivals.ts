import { entropy } from "../../pomdp/belief.ts";
import { pick, type Random } from "../../random.ts";
import { sum } from "../../range.ts";
import type { Hunt } from "../hunt.ts";
import { distancesFrom, hiddenFrom, neighbours, sees } from "../maze.ts";
import { foreseen, type Suspicion } from "../suspicion.ts";

/** Made anew for each hunt. It gives the cell to go to. */
export type Strategy = (hunt: Hunt, random: Random) => (suspicion: Suspicion) => number;

/** Ties are drawn, so that no rival is stuck on the first of two equal ways. */
function anyBest(random: Random, cells: number[], score: (cell: number) => number): number {
  const scores = cells.map(score);
  const highest = Math.max(...scores);
  return pick(
    random,
    cells.filter((_, at) => (scores[at] as number) >= highest - 1e-12),
  ) as number;
}

const wandering =
  (turnsBack: boolean): Strategy =>
  ({ maze }, random) => {
    let last: number | undefined;
    return ({ seeker }) => {
      const onward = neighbours(maze, seeker).filter((cell) => turnsBack || cell !== last);
      const to = pick(random, onward) ?? (last as number);
      last = seeker;
      return to;
    };
  };

/** Takes the step after which the expected entropy is least. */
const greedy =
  (mayWait: boolean): Strategy =>
  (hunt, random) =>
  (suspicion) => {
    const next = foreseen(hunt, suspicion).chances;
    const ways = [...neighbours(hunt.maze, suspicion.seeker), ...(mayWait ? [suspicion.seeker] : [])];
    return anyBest(random, ways, (to) => {
      const left = hiddenFrom(hunt.maze, to).map((cell) => next[cell] as number);
      const missed = sum(left);
      return missed > 0 ? -missed * entropy(left.map((chance) => chance / missed)) : 0;
    });
  };

/** Walks by a shortest way to the cell with the best probability over distance. */
const walking =
  (isSteady: boolean): Strategy =>
  ({ maze }, random) => {
    let goal: number | undefined;
    return ({ seeker, chances }) => {
      if (!isSteady || goal === undefined || sees(maze, seeker, goal)) {
        const away = distancesFrom(maze, seeker);
        goal = anyBest(random, hiddenFrom(maze, seeker), (cell) => (chances[cell] as number) / (away[cell] as number));
      }
      const left = distancesFrom(maze, goal);
      return anyBest(random, neighbours(maze, seeker), (cell) => -(left[cell] as number));
    };
  };

/** Each rival can be read in two ways, so both are played. */
export const RIVALS = {
  random: wandering(true),
  "random, onward": wandering(false),
  greedy: greedy(true),
  "greedy, restless": greedy(false),
  walker: walking(false),
  "walker, steady": walking(true),
};
