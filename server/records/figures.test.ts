import { expect, test } from "vitest";
import { untranslated } from "../../shared/text.ts";
import { progressOf, scenarioResults } from "./figures.ts";
import { participantsOf } from "./played.ts";
import { goals, idOf, learner, played } from "./testing/played.ts";

test("the goal that most teams miss comes first, with the latest team that missed it", () => {
  const [scenario] = scenarioResults([
    played("one", { score: 40, goals: goals({ count: "met", "time-out": "missed", site: "missed" }) }),
    played("two", { score: 61, goals: goals({ count: "met", "time-out": "by-npc", site: "missed" }) }),
    played("three", { score: 90, goals: goals({ count: "met", "time-out": "met", site: "met" }) }),
  ]);
  expect(scenario).toMatchObject({ teams: 3, meanScore: 64 });
  expect(scenario?.objectives.map(({ title, outcomes, example }) => [title.en, outcomes.missed, example])).toEqual([
    ["site", 2, idOf("two")],
    ["time-out", 1, idOf("one")],
    ["count", 0, null],
  ]);
});

test("two variants' troubles are two goals, though they share an id", () => {
  const variant = (title: string) =>
    played(title, { goals: [{ id: "treat", title: untranslated(title), outcome: "missed" }] });
  expect(scenarioResults([variant("Bleeding"), variant("Allergy")])[0]?.objectives).toHaveLength(2);
});

test("a branch, a session without a score and one that only NPCs played count for nothing", () => {
  const sessions = [
    played("parent"),
    played("branch", { branchTick: 100, score: 100 }),
    played("faulty", { score: null }),
    played("empty", { tenures: [], score: 100 }),
  ];
  expect(scenarioResults(sessions)).toMatchObject([{ teams: 1, meanScore: 50 }]);
  expect(progressOf(sessions).get(idOf("Ada"))).toMatchObject([{ session: idOf("parent") }]);
});

test("a learner who was moved makes progress with their new team only", () => {
  const sessions = [played("left", { players: [learner(1, "Ada", true)] }), played("joined", { score: 80 })];
  expect(progressOf(sessions).get(idOf("Ada"))).toMatchObject([{ session: idOf("joined"), teamScore: 80 }]);
});

test("a personal score is that of the seat held longest, over all of a learner's visits", () => {
  const session = played("one", {
    players: [learner(1, "Ada", true), learner(2, "Ada")],
    tenures: [
      { tick: 0, seat: "red", player: 1 },
      { tick: 100, seat: "red", player: null },
      { tick: 200, seat: "blue", player: 2 },
    ],
    people: [
      { seat: "red", score: 10, goals: [] },
      { seat: "blue", score: 70, goals: [] },
    ],
  });
  expect(participantsOf(session)).toMatchObject([
    { name: "Ada", removed: false, roles: [{ en: "blue" }, { en: "red" }], personalScore: 70 },
  ]);
});

test("a learner without a seat observed, but a passing instructor and someone moved before play took no part", () => {
  const instructor = { number: 3, name: "Teacher", learnerId: null, removed: false };
  const session = played("one", {
    players: [learner(1, "Moved", true), learner(2, "Watcher"), instructor],
    tenures: [
      { tick: 0, seat: "red", player: 1 },
      { tick: 0, seat: "red", player: null },
    ],
  });
  expect(participantsOf(session)).toMatchObject([{ name: "Watcher", roles: [], personalScore: null }]);
});
