import { expect, test } from "vitest";
import { updated } from "../pomdp/belief.ts";
import type { Belief } from "../pomdp/model.ts";
import { finish } from "../pomdp/testing/finish.ts";
import { dense } from "../pomdp/testing/models.ts";
import { hiderMoves } from "./hunt.ts";
import { beliefOf, modelOf } from "./model.ts";
import { afterClue, afterMissing, firstSuspicion } from "./suspicion.ts";
import { HIDERS } from "./testing/contest.ts";
import { drawn } from "./testing/mazes.ts";

// 0 1 2
// 3 # 4
// 5 6 7
const maze = drawn("...", ".#.", "...");
const close = (chances: number[]) => chances.map((chance) => expect.closeTo(chance, 12));

test("at first the hider may be anywhere out of sight, unless there is a hunch", () => {
  expect(firstSuspicion(maze, 0).chances).toEqual(close([0, 0, 0, 0, 1 / 3, 0, 1 / 3, 1 / 3]));
  expect(firstSuspicion(maze, 0, [9, 0, 0, 0, 3, 0, 1]).chances).toEqual([0, 0, 0, 0, 0.75, 0, 0.25, 0]);
});

test("a wary hider keeps out of sight, and a careless one may blunder into it", () => {
  expect(dense(hiderMoves({ maze, habits: HIDERS.wary }, 0, 4), 8)).toEqual([0, 0, 0, 0, 0.5, 0, 0, 0.5]);
  expect(dense(hiderMoves({ maze, habits: HIDERS.careless }, 0, 4), 8)).toEqual([0, 0, 0.25, 0, 0.5, 0, 0, 0.25]);
});

test.each(Object.entries(HIDERS))("with a %s hider, the suspicion is the model's belief", (_, habits) => {
  const model = finish(modelOf({ maze, habits }));
  let suspicion = firstSuspicion(maze, 0);
  let belief = beliefOf({ maze, habits }, suspicion);
  for (const move of [2, 0, 2, 1, 3]) {
    const to = maze.steps[suspicion.seeker]?.[move] as number;
    suspicion = afterMissing({ maze, habits }, suspicion, to);
    belief = updated(model, belief, move, to) as Belief;
    expect(dense(beliefOf({ maze, habits }, suspicion), model.states)).toEqual(close(dense(belief, model.states)));
  }
});

test("a seeker who is proved wrong everywhere starts afresh", () => {
  const hunt = { maze, habits: { restlessness: 0, isWary: false } };
  const sure = firstSuspicion(maze, 1, [0, 0, 0, 0, 1]);
  expect(afterMissing(hunt, sure, 2)).toEqual(firstSuspicion(maze, 2));
});

test("a clue reweighs the cells, and is believed over a suspicion that ruled it out", () => {
  const rustle = [0, 0, 0, 0, 0.6, 0, 0, 0.2];
  expect(afterClue(maze, firstSuspicion(maze, 0), rustle).chances).toEqual(close([0, 0, 0, 0, 0.75, 0, 0, 0.25]));
  const elsewhere = firstSuspicion(maze, 0, [0, 0, 0, 0, 0, 0, 1]);
  expect(afterClue(maze, elsewhere, rustle).chances[4]).toBeCloseTo(0.75, 12);
});

test("a hider who may have settled is suspected for longer where they were", () => {
  const hunt = { maze, habits: { restlessness: 1, isWary: true, settling: 0.25 } };
  const once = afterMissing(hunt, firstSuspicion(maze, 0, [0, 0, 0, 0, 1]), 0);
  expect(once.chances).toEqual([0, 0, 0, 0, 0.25, 0, 0, 0.75]);
  expect(afterMissing(hunt, once, 0).settled).toEqual([0, 0, 0, 0, 0.25, 0, 0, 0.1875]);
});
