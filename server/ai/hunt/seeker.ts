import type { Belief, Pomdp } from "../pomdp/model.ts";
import { lookAhead, type Policy } from "../pomdp/policy.ts";
import { Solver } from "../pomdp/solver.ts";
import { indexOfLargest } from "../range.ts";
import type { Hunt } from "./hunt.ts";
import { sees, WAIT, wayTo } from "./maze.ts";
import { beliefOf, modelOf, seekerIn } from "./model.ts";
import type { Suspicion } from "./suspicion.ts";

/** How much the seeker thinks: once about the maze, and then before each step. */
export type Effort = { backups: number; depth: number };

export const EFFORT: Effort = { backups: 2_500, depth: 3 };

/** In nats. */
const PRECISION = 0.1;

type Study = { model: Pomdp; policy: Policy };

/**
 * Seeks so as to know: the reward is the belief's negative entropy. It holds only what follows from the maze and the
 * habits, so any number of hunts may share one, and a resumed game that makes it anew gets the same steps.
 */
export class Seeker {
  readonly #studying = this.#solve();
  #study: Study | undefined;

  constructor(
    readonly hunt: Hunt,
    private readonly effort: Effort = EFFORT,
  ) {}

  /** Solves the hunt, in slices. A game calls it while the hider hides, or else the first step does. */
  *study(): Generator<void, Study> {
    while (!this.#study) {
      this.#study = this.#studying.next().value ?? undefined;
      yield;
    }
    return this.#study;
  }

  /** The cell to go to next, which is the seeker's own for a wait. */
  *step(suspicion: Suspicion): Generator<void, number> {
    const { model, policy } = yield* this.study();
    const belief = beliefOf(this.hunt, suspicion);
    const near = yield* lookAhead(model, policy, belief, this.effort.depth, (next) => this.#moves(next));
    const straight = yield* this.#beeline({ model, policy }, suspicion, belief);
    const { action } = straight.value > near.value ? straight : near;
    return this.hunt.maze.steps[suspicion.seeker]?.[action] as number;
  }

  /**
   * The plan of walking straight to see the likeliest cell. The policy is learnt from vague beliefs, so its plans are
   * poor guides for a sharp one, such as a tip or a noise leaves, whose cell lies further than the seeker looks ahead.
   */
  #beeline({ model, policy }: Study, { seeker, chances }: Suspicion, belief: Belief) {
    const { maze } = this.hunt;
    const likeliest = indexOfLargest(chances);
    const lookouts = [...maze.cells.keys()].filter((cell) => sees(maze, cell, likeliest));
    const way = [seeker, ...wayTo(maze, seeker, lookouts)];
    return lookAhead(model, policy, belief, way.length - 1, ({ outcomes: [state] }) => {
      const here = seekerIn(this.hunt, state ?? Number.NaN);
      return [Math.max(WAIT, maze.steps[here]?.indexOf(way[way.indexOf(here) + 1] as number) ?? WAIT)];
    });
  }

  /** Walking into a hedge is only another way to wait, and once the hider is found all moves are. */
  #moves({ outcomes: [state] }: Belief): number[] {
    const { maze } = this.hunt;
    const seeker = seekerIn(this.hunt, state ?? Number.NaN);
    const steps = maze.steps[seeker] ?? [];
    return [...[...steps.keys()].filter((move) => steps[move] !== seeker), WAIT];
  }

  *#solve(): Generator<void, Study> {
    const model = yield* modelOf(this.hunt);
    return { model, policy: yield* new Solver(model, { proof: 0, precision: PRECISION }).run(this.effort.backups) };
  }
}
