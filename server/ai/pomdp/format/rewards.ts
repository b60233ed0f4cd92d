import { sum } from "../../range.ts";
import type { Distribution, Pomdp } from "../model.ts";
import { LIMITS, tally } from "./limits.ts";
import { ANY } from "./names.ts";
import type { Preamble } from "./preamble.ts";
import { Mistake, type Words } from "./words.ts";

/** Which of a line's four places are named, rather than starred. */
const [ACTION, STATE, ARRIVAL, OBSERVATION] = [1, 2, 4, 8];

/**
 * R, by action, state, arrival and observation. That table would not fit in memory, so lines are kept as written, stars
 * and all, and a reward is that of the latest line that matches.
 */
export class Rewards {
  readonly #values: number[] = [];
  /** For each place, with its stars, where its latest value is. */
  readonly #latest = new Map<number, number>();
  readonly #patterns = new Set<number>();
  readonly #spend = tally(LIMITS.rewards, "numbers in R");

  constructor(private readonly preamble: Preamble) {}

  /** Reads what follows `R:`, which is a matrix, a row or one cell. */
  read(words: Words): void {
    const { actions, states, observations } = this.preamble;
    const action = actions.cited(words);
    words.expect(":", "the action of a reward");
    const state = states.cited(words);
    const arrivals = words.takes(":") ? [states.cited(words)] : states.all;
    const observed = words.takes(":") ? [observations.cited(words)] : observations.all;
    const count = arrivals.length * observed.length;
    const what = count === 1 ? "a reward" : `${count} rewards in all`;
    this.#spend(count, words.line);
    for (const arrival of arrivals) {
      for (const observation of observed) {
        const value = words.number(what);
        if (Math.abs(value) > LIMITS.magnitude) {
          throw new Mistake(words.line, `A reward may be at most ${LIMITS.magnitude.toExponential()} either way.`);
        }
        const pattern = sum([action, state, arrival, observation].map((cited, at) => (cited === ANY ? 0 : 1 << at)));
        this.#patterns.add(pattern);
        this.#latest.set(this.#key(pattern, action, state, arrival, observation), this.#values.push(value) - 1);
      }
    }
  }

  /** By action and state, averaged over what may follow. Costs come out as negative rewards. */
  expected({ transitions, percepts }: Pick<Pomdp, "transitions" | "percepts">): number[][] {
    const patterns = [...this.#patterns];
    const byObservation = patterns.some((pattern) => pattern & OBSERVATION);
    const byArrival = byObservation || patterns.some((pattern) => pattern & ARRIVAL);
    if (byObservation) this.#checkSize({ transitions, percepts });
    return transitions.map((rows, action) =>
      rows.map((next, state) => {
        const onArrival = (arrival: number) =>
          byObservation
            ? average(percepts[action]?.[arrival] as Distribution, (seen) => this.#at(action, state, arrival, seen))
            : this.#at(action, state, arrival, ANY);
        const value = byArrival ? average(next, onArrival) : onArrival(ANY);
        return this.preamble.values === "cost" ? 0 - value : value;
      }),
    );
  }

  #checkSize({ transitions, percepts }: Pick<Pomdp, "transitions" | "percepts">): void {
    const count = tally(LIMITS.entries, "outcomes whose reward may depend on the observation");
    for (const [action, rows] of transitions.entries()) {
      for (const { outcomes } of rows) for (const to of outcomes) count(percepts[action]?.[to]?.outcomes.length ?? 0);
    }
  }

  #at(action: number, state: number, arrival: number, observation: number): number {
    let latest = -1;
    for (const pattern of this.#patterns) {
      latest = Math.max(latest, this.#latest.get(this.#key(pattern, action, state, arrival, observation)) ?? -1);
    }
    return latest < 0 ? 0 : (this.#values[latest] as number);
  }

  #key(pattern: number, action: number, state: number, arrival: number, observation: number): number {
    const { states, observations } = this.preamble;
    let key = pattern & ACTION ? action + 1 : 0;
    key = key * (states.count + 1) + (pattern & STATE ? state + 1 : 0);
    key = key * (states.count + 1) + (pattern & ARRIVAL ? arrival + 1 : 0);
    return key * (observations.count + 1) + (pattern & OBSERVATION ? observation + 1 : 0);
  }
}

const average = ({ outcomes, chances }: Distribution, value: (outcome: number) => number) =>
  outcomes.reduce((total, outcome, at) => total + (chances[at] as number) * value(outcome), 0);
