import { expect, test } from "vitest";
import { dot } from "../range.ts";
import { branches, entropy, negativeEntropy, updated } from "./belief.ts";
import { type Belief, certainly, evenly, upTo } from "./model.ts";
import { anyModel, DOORS, dense, modelIn } from "./testing/models.ts";

const doors = modelIn(DOORS);
const [LISTEN, GROWL_LEFT] = [0, 0];

test("two growls on the left make the tiger likelier there, by Bayes's rule", () => {
  const once = updated(doors, doors.start, LISTEN, GROWL_LEFT) as Belief;
  expect(once.chances[0]).toBeCloseTo(0.85, 12);
  const [twice] = branches(doors, once, LISTEN);
  expect(twice?.chance).toBeCloseTo(0.85 ** 2 + 0.15 ** 2, 12);
  expect(twice?.belief.chances[0]).toBeCloseTo(0.85 ** 2 / (0.85 ** 2 + 0.15 ** 2), 12);
});

test("an observation that was ruled out gives no belief", () => {
  const sharp = modelIn(`${DOORS}O: listen identity`);
  expect(updated(sharp, certainly(1), LISTEN, GROWL_LEFT)).toBeUndefined();
});

test("entropy is in nats, and zero when sure", () => {
  expect(entropy([0.25, 0.25, 0, 0.25, 0.25])).toBeCloseTo(Math.log(4), 12);
  expect(entropy([0, 1])).toBe(0);
});

test("a tangent to negative entropy is nowhere above it, and within its blur of it where it is taken", () => {
  const rho = negativeEntropy(0.05);
  const beliefs = [certainly(2), evenly(upTo(4)), ...upTo(20).map((seed) => anyModel(seed).start)];
  for (const at of beliefs) {
    const plane = Float64Array.from(rho.tangent(at, upTo(4)));
    for (const other of beliefs) expect(dot(dense(other, 4), plane)).toBeLessThanOrEqual(rho.at(other) + 1e-12);
    expect(dot(dense(at, 4), plane)).toBeGreaterThanOrEqual(rho.at(at) + Math.log(0.95));
  }
});
