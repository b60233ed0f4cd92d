import { Mistake } from "./words.ts";

export const LIMITS = {
  megabytes: 64,
  states: 20_000,
  actions: 200,
  observations: 20_000,
  /** Actions times states, and actions times observations. */
  pairs: 400_000,
  /** Of T, and of O: the rows and cells that lines set once their stars are spelt out, and the chances above zero. */
  entries: 10_000_000,
  /** Numbers given under R. */
  rewards: 2_000_000,
  /** Of a reward, either way. */
  magnitude: 1e12,
};

export const inFigures = (count: number): string => count.toLocaleString("en-US");

/** Counts towards a limit, and ends the reading past it. */
export function tally(limit: number, what: string): (more: number, line?: number) => void {
  let count = 0;
  return (more, line) => {
    count += more;
    if (count > limit) throw new Mistake(line, `The model is too large: it has over ${inFigures(limit)} ${what}.`);
  };
}
