import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runs } from "../../testing/counts.ts";
import { find } from "../../testing/needs.ts";
import { negativeEntropy } from "./belief.ts";
import { type BeliefReward, certainly, expectation, type Pomdp, upTo } from "./model.ts";
import { lookAhead } from "./policy.ts";
import { Solver } from "./solver.ts";
import { exhaustiveValue, knowledge } from "./testing/exhaustive.ts";
import { finish } from "./testing/finish.ts";
import { anyModel, DOORS, DOORS_VALUE, endingAfter, modelIn } from "./testing/models.ts";

const doors = modelIn(DOORS);
const SEEDS = upTo(runs({ quick: 12, full: 300 }));

/** Solves, and checks at every yield that `value` lies between the bounds. */
function solvedAround(value: number, model: Pomdp, backups = 20_000, slack = 1e-9): Solver {
  const solver = new Solver(model);
  for (const _ of solver.run(backups)) {
    if (!(solver.lower <= value + slack && solver.upper >= value - slack)) {
      expect.fail(`${value} is not between ${solver.lower} and ${solver.upper} after ${solver.backups} backups.`);
    }
  }
  return solver;
}

test("the bounds close on the tiger problem's exact value", () => {
  expect(solvedAround(DOORS_VALUE, doors, 5_000, 1e-6).hasConverged).toBe(true);
});

test("over four steps, the bounds close on the value of exhaustive search", () => {
  for (const model of SEEDS.map((seed) => anyModel(seed, { observations: 2 + (seed % 5) }))) {
    expect(solvedAround(exhaustiveValue(model, 4), endingAfter(model, 4)).hasConverged).toBe(true);
  }
});

test("and so they do when knowing is rewarded too", () => {
  for (const model of SEEDS.map((seed) => anyModel(seed))) {
    const curious = { ...endingAfter(model, 4), rho: negativeEntropy(1e-6) };
    expect(solvedAround(exhaustiveValue(model, 4, knowledge), curious).hasConverged).toBe(true);
  }
});

test("a linear reward on the belief is worth the same as that reward on the states", () => {
  const bonus = [3, -2];
  const rho: BeliefReward = {
    at: (belief) => expectation(belief, bonus),
    tangent: (_, among) => among.map((state) => bonus[state] as number),
  };
  const rewards = doors.rewards.map((row) => row.map((reward, state) => reward + (bonus[state] as number)));
  const plain = new Solver({ ...doors, discount: 0.8, rewards }, { precision: 1e-6 });
  finish(plain.run(5_000));
  expect(solvedAround(plain.lower, { ...doors, discount: 0.8, rho }, 5_000, 1e-6).hasConverged).toBe(true);
});

test("without a future, the value is the best reward", () => {
  expect(solvedAround(-1, { ...doors, discount: 0 }).hasConverged).toBe(true);
});

test("a policy that went through JSON listens when unsure and opens the safe door when sure", () => {
  const policy = JSON.parse(JSON.stringify(finish(new Solver(doors).run(5_000))));
  const choices = [doors.start, certainly(0), certainly(1)].map((belief) => finish(lookAhead(doors, policy, belief)));
  expect(choices.map(({ action }) => action)).toEqual([0, 2, 1]);
  expect(choices[0]?.value).toBeCloseTo(DOORS_VALUE, 3);
});

test("looking ahead over worthless plans is exhaustive search", () => {
  const model = { ...anyModel(1), rho: negativeEntropy(0.1) };
  const { regions } = finish(new Solver(model).run(1));
  const policy = { regions, vectors: regions.states.map((among) => [among.map(() => 0)]) };
  expect(finish(lookAhead(model, policy, model.start, 3)).value).toBeCloseTo(exhaustiveValue(model, 3, knowledge), 9);
});

test("a budget gives one result, however the work is interrupted", () => {
  const model = anyModel(3, { states: 8, actions: 3 });
  const [whole, broken] = [new Solver(model, { precision: 1e-6 }), new Solver(model, { precision: 1e-6 })];
  const policy = finish(whole.run(200));
  while (broken.backups < 150) broken.run(200).next();
  expect(finish(broken.run(200))).toEqual(policy);
  expect([broken.lower, broken.upper, broken.backups]).toEqual([whole.lower, whole.upper, 200]);
});

const reference = find("reference data");

describe.skipIf(!reference)("standard problems", () => {
  function standard(name: string, backups: number): Solver {
    const read = (file: string) => readFileSync(join(reference ?? "", "pomdp", file), "utf8");
    const { file, sarsopMeasured: known } = JSON.parse(read("values.json")).problems[name];
    const solver = new Solver(modelIn(read(file)));
    finish(solver.run(backups));
    expect(solver.lower).toBeLessThanOrEqual(known.upper);
    expect(solver.upper).toBeGreaterThanOrEqual(known.lower);
    return solver;
  }

  test.each(["tiger", "cheese", "shuttle"])("%s is solved, in agreement with SARSOP", (name) => {
    expect(standard(name, 5_000).hasConverged).toBe(true);
  });

  test("the hallway is worth at least 0.48", () => {
    expect(standard("hallway-episodic", 600).lower).toBeGreaterThan(0.48);
  });
});
