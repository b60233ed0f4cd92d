import { expect, test } from "vitest";
import { type Finding, type Objective, type Outcome, outcomeForRival } from "./debrief.ts";

const text = { key: "any" };
const win = (outcome: Objective["outcome"]): Objective => ({ id: "win", title: text, outcome });
const about = (seat: string): Finding => ({ text, tick: 1, seats: [seat], audience: "everyone" });
const people = [
  { seat: "red", score: 90, objectives: [win("met")] },
  { seat: "blue", score: 10, objectives: [win("missed")] },
];
const outcome: Outcome = {
  ending: "points",
  finished: true,
  debrief: { score: 50, objectives: [], findings: [about("red"), about("blue")], people, figures: {} },
};

test.each(people)("the rival in $seat is shown their own score, objectives and findings", ({ seat, ...own }) => {
  expect(outcomeForRival(outcome, seat).debrief).toMatchObject({ ...own, findings: [about(seat)] });
});

test("whoever watched is shown the whole match's", () => {
  expect(outcomeForRival(outcome, null)).toEqual(outcome);
});
