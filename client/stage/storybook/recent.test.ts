import { expect, test } from "vitest";
import { recent } from "./recent.ts";

const thunderAt = (tick: number) => ({
  kind: "thunder",
  audience: "everyone" as const,
  data: null,
  sequence: tick,
  tick,
});

test("an event plays from its own tick until its time is up, wherever a replay seeks to", () => {
  const events = [thunderAt(100), thunderAt(120)];
  const agesAt = (tick: number) => recent(events, tick, 3).map(({ seconds }) => seconds);
  expect([99.5, 105, 125, 130, 150, 110].map(agesAt)).toEqual([[], [0.5], [2.5, 0.5], [1], [], [1]]);
});
