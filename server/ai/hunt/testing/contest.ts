import { entropy } from "../../pomdp/belief.ts";
import { sample, upTo } from "../../pomdp/model.ts";
import { finish } from "../../pomdp/testing/finish.ts";
import { chance, pick, randomStream } from "../../random.ts";
import { mean } from "../../range.ts";
import { type Habits, type Hunt, hiderMoves } from "../hunt.ts";
import { hiddenFrom, sees } from "../maze.ts";
import type { Seeker } from "../seeker.ts";
import { afterMissing, firstSuspicion } from "../suspicion.ts";
import type { Strategy } from "./rivals.ts";

const STEPS = 40;

export const HIDERS = {
  settling: { restlessness: 0.5, isWary: true, settling: 0.05 },
  wary: { restlessness: 0.5, isWary: true },
  careless: { restlessness: 0.5, isWary: false },
} satisfies Record<string, Habits>;

/** Its steps depend on the suspicion alone, and hunts from one cell meet the same ones, so each is worked out once. */
export function reasoning(seeker: Seeker): Strategy {
  const known = new Map<string, number>();
  return () => (suspicion) => {
    const key = JSON.stringify(suspicion);
    if (!known.has(key)) known.set(key, finish(seeker.step(suspicion)));
    return known.get(key) as number;
  };
}

/**
 * The belief's entropy after each of 40 steps, in nats and zero once the hider is seen, averaged. A seed gives every
 * strategy the same two starting cells and the hider the same draws.
 */
export function meanEntropy(hunt: Hunt, strategy: Strategy, seed: string): number {
  const { maze } = hunt;
  const random = randomStream("hider", seed);
  const step = strategy(hunt, randomStream("seeker", seed));
  let suspicion = firstSuspicion(maze, pick(random, upTo(maze.cells.length)) as number);
  let hider = pick(random, hiddenFrom(maze, suspicion.seeker)) as number;
  const { settling } = hunt.habits;
  let hasSettled = false;
  let total = 0;
  for (let taken = 0; taken < STEPS; taken++) {
    const to = step(suspicion);
    if (!maze.steps[suspicion.seeker]?.includes(to)) throw new Error("The seeker jumped.");
    if (settling) hasSettled ||= chance(random, settling);
    if (!hasSettled) hider = sample(random, hiderMoves(hunt, suspicion.seeker, hider));
    if (sees(maze, to, hider)) break;
    suspicion = afterMissing(hunt, suspicion, to);
    total += entropy(suspicion.chances);
  }
  return total / STEPS;
}

export const scoreOf = (hunt: Hunt, strategy: Strategy, hunts = 200): number =>
  mean(upTo(hunts).map((index) => meanEntropy(hunt, strategy, `trial ${index}`)));
