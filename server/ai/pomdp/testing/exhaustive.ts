import { sum } from "../../range.ts";
import { type Pomdp, upTo } from "../model.ts";
import { dense } from "./models.ts";

/** The best value over `steps`, by trying every action after every observation. It shares no code with the solver. */
export function exhaustiveValue(model: Pomdp, steps: number, rho: (belief: number[]) => number = () => 0): number {
  const transitions = model.transitions.map((rows) => rows.map((row) => dense(row, model.states)));
  const percepts = model.percepts.map((rows) => rows.map((row) => dense(row, model.observations)));

  function value(belief: number[], left: number): number {
    if (left === 0) return 0;
    const mixed = (of: (state: number) => number | undefined) => sum(belief.map((held, s) => held * (of(s) ?? 0)));
    const values = upTo(model.actions).map((action) => {
      const arrivals = belief.map((_, to) => mixed((from) => transitions[action]?.[from]?.[to]));
      const futures = upTo(model.observations).map((observation) => {
        const joint = arrivals.map((chance, to) => chance * (percepts[action]?.[to]?.[observation] ?? 0));
        const chance = sum(joint);
        const next = joint.map((one) => one / chance);
        return chance === 0 ? 0 : chance * value(next, left - 1);
      });
      return mixed((state) => model.rewards[action]?.[state]) + model.discount * sum(futures);
    });
    return rho(belief) + Math.max(...values);
  }
  return value(dense(model.start, model.states), steps);
}

export const knowledge = (belief: number[]): number =>
  sum(belief.map((held) => (held > 0 ? held * Math.log(held) : 0)));
