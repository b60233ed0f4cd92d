import { setImmediate as turn } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { forkAt } from "../host/branching.ts";
import { Match } from "../host/match.ts";
import { simulate } from "../host/simulation.ts";
import { toyGame } from "../testing/toy-game.ts";
import { inSlices } from "./slices.ts";

/** Time passes only in `step`, a millisecond each. */
let steps = 0;
const step = () => void steps++;
afterEach(() => vi.restoreAllMocks());

async function mostStepsInATurn(work: () => Promise<unknown>): Promise<number> {
  vi.spyOn(performance, "now").mockImplementation(() => steps);
  let [most, done] = [0, false];
  const working = work().finally(() => (done = true));
  while (!done) {
    const before = steps;
    await turn();
    most = Math.max(most, steps - before);
  }
  await working;
  return most;
}

function* counting(count: number) {
  for (let left = count; left > 0; left--) yield step();
  return count;
}

test("many works share one slice in each turn, and a short one does not wait for a long one to end", async () => {
  const ended: number[] = [];
  const work = () => Promise.all([100, 90, 8].map(async (count) => ended.push(await inSlices(counting(count)))));
  expect(await mostStepsInATurn(work)).toBe(5);
  expect(ended).toEqual([8, 90, 100]);
});

test("a work that throws fails alone", async () => {
  function* failing() {
    yield;
    throw new Error("A rule failed.");
  }
  const [failed, other] = await Promise.allSettled([inSlices(failing()), inSlices(counting(3))]);
  expect([failed, other]).toMatchObject([{ reason: { message: "A rule failed." } }, { value: 3 }]);
});

test("the event loop turns during a rerun and a branch, however few their ticks", async () => {
  const toy = toyGame().load(null);
  const rules: typeof toy = { ...toy, tick: (state) => step() ?? toy.tick(state) };
  const { match } = await simulate(new Match(rules, 1));
  const { inputs, events, seed, history } = match;
  const past = { game: "toy", rulesVersion: 1, scenario: null, checkpoint: null, seed, inputs, events };
  expect(await mostStepsInATurn(() => history.rerun(inputs, "silent"))).toBe(5);
  expect(await mostStepsInATurn(() => forkAt(past, rules, 15))).toBe(5);
});
