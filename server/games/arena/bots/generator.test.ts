import { expect, test } from "vitest";
import { fieldOf } from "../script/map.ts";
import { MEADOW } from "../testing/scripts.ts";
import { generate } from "./generator.ts";

function roundsAwaited(raidFrom: number) {
  const constraints = { without: [], raidFrom, guards: 0 };
  const { campaign } = generate(fieldOf(MEADOW.map), MEADOW.rules, {
    goal: "posts",
    tastes: {},
    constraints,
  }).behaviours;
  const conditions = campaign?.kind === "logical" ? campaign.transitions.flatMap(({ when }) => when) : [];
  return conditions.filter(({ fact }) => fact === "round").map(({ atLeast }) => atLeast);
}

test("a raid waits for a round only when the commission holds it back", () => {
  expect(roundsAwaited(1)).toEqual([]);
  expect(roundsAwaited(12)).toEqual([12, 12]);
});
