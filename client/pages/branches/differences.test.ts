import { expect, test } from "vitest";
import type { Finding, Objective } from "../../../shared/debrief.ts";
import { changedObjectives, findingsApart } from "./differences.ts";

const goal = (id: string, outcome: Objective["outcome"]): Objective => ({ id, title: { key: id }, outcome });
const fault = (key: string, tick: number): Finding => ({ text: { key }, tick, seats: [], audience: "everyone" });

const parent = {
  objectives: [goal("same", "met"), goal("mended", "missed"), goal("crisis", "missed")],
  findings: [fault("past", 10), fault("unanswered", 90), fault("twice", 150)],
};
const branch = {
  objectives: [goal("same", "met"), goal("mended", "met"), goal("new", "met")],
  findings: [fault("past", 10), fault("twice", 150)],
};

test("an objective has changed when its outcome differs, or only one play had it", () => {
  expect(
    changedObjectives(parent, branch).map(({ id, before, after }) => [id, before?.outcome, after?.outcome]),
  ).toEqual([
    ["mended", "missed", "met"],
    ["crisis", "missed", undefined],
    ["new", undefined, "met"],
  ]);
});

test("the common past is left out of the findings, but neither a mended fault nor a repeated one", () => {
  expect(findingsApart(parent, branch, 100)).toEqual([fault("unanswered", 90), fault("twice", 150)]);
  expect(findingsApart(branch, parent, 100)).toEqual([fault("twice", 150)]);
});
