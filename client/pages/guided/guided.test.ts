import { describe, expect, test } from "vitest";
import type { Finding, Objective } from "../../../shared/debrief.ts";
import type { Replay } from "../../../shared/protocol/http.ts";
import type { Note } from "../../../shared/protocol/notes.ts";
import { eventsUntil } from "../../../shared/recording/playback.ts";
import { keyObjectivesOf, talliesOf } from "./across-teams.ts";
import { maskOf, unnamedNote } from "./anonymity.ts";
import { keyMomentsOf } from "./key-moments.ts";
import { dueBy } from "./pearls.ts";
import { projected } from "./projected.ts";
import { deedAt } from "./use-deeds.ts";

const goal = (id: string, outcome: Objective["outcome"], tick?: number): Objective => ({
  id,
  title: { key: id },
  outcome,
  tick,
});
const fault = (key: string, tick: number, points = 0, objective?: string): Finding => ({
  ...{ tick, points, objective },
  text: { key },
  seats: [],
  audience: "everyone",
});
const note = (tick: number, shared = true): Note => ({
  ...{ id: String(tick), tick, shared, text: "Ask Zoé", topic: null, seat: null, mine: false },
  author: { number: 2, name: "Olu" },
});

test("the phases add up to ten minutes", () => expect(dueBy("summary")).toBe(10));

describe("a session's key moments", () => {
  const momentsIn = (material: Partial<Parameters<typeof keyMomentsOf>[0]>) =>
    keyMomentsOf({ findings: [], objectives: [], notes: [], events: [], chapters: [], ticks: 9000, ...material }).map(
      ({ kind, tick }) => `${kind} ${tick}`,
    );
  const findings = [fault("a", 1000, 5), fault("b", 2000, 40), fault("c", 3000, 20), fault("d", 4000, 30)];

  test("the costliest findings leave room for a success and a bookmark", () => {
    expect(momentsIn({ findings, objectives: [goal("g", "met", 500)], notes: [note(7000)] })).toEqual([
      "success 500",
      "finding 2000",
      "finding 4000",
      "bookmark 7000",
    ]);
  });

  test("a bookmark on a finding is one moment, and a private one is none", () => {
    expect(momentsIn({ findings: [fault("a", 1000)], notes: [note(1020), note(7000, false)] })).toEqual([
      "finding 1000",
    ]);
  });

  test("neither one clip nor one lesson comes twice", () => {
    const repeated = [fault("a", 1000, 9), fault("b", 1030), fault("a", 5000), fault("c", 6000, 0, "g")];
    expect(momentsIn({ findings: repeated, objectives: [goal("g", "missed", 8000)] })).toEqual([
      "finding 1000",
      "finding 6000",
    ]);
  });

  test("a chance that time ran out on is a moment", () => {
    expect(momentsIn({ objectives: [goal("catch", "not-reached", 260)] })).toEqual(["unreached 260"]);
  });

  test("each kind of warning comes once, in its chapter's place, and a chapter that peaks at the start never", () => {
    const warning = (key: string, tick: number) => ({
      tick,
      tone: "warning" as const,
      text: { key, params: { tick } },
    });
    const events = [warning("quarrel", 900), warning("quarrel", 2000), { ...warning("strays", 3000), seat: "red" }];
    const chapters = [0, 600, 5000].map((peak) => ({
      start: peak,
      end: peak + 500,
      peak,
      title: { key: `at ${peak}` },
    }));
    expect(momentsIn({ events, chapters })).toEqual(["warning 900", "chapter 5000"]);
  });

  test("a quiet session falls back on its end and its chapters, and an empty one has none", () => {
    const chapters = [{ start: 0, end: 9000, peak: 300, title: { key: "morning" } }];
    expect(momentsIn({ chapters, objectives: [goal("g", "met"), goal("h", "not-reached")] })).toEqual([
      "chapter 300",
      "success 9000",
    ]);
    expect(momentsIn({})).toEqual([]);
  });
});

describe("a class's key objectives", () => {
  const always = [goal("easy", "met", 5), goal("far", "not-reached"), goal("x", "missed", 7), goal("y", "missed", 8)];
  const tallies = talliesOf([
    { objectives: [...always, goal("z", "met", 9), goal("rare", "missed", 3)], findings: [fault("slip", 3)] },
    { objectives: [...always, goal("z", "missed")], findings: [fault("late", 40, 0, "z"), fault("other", 50)] },
  ]);
  const idsOf = (some: typeof tallies) => some.map(({ title }) => ("key" in title ? title.key : ""));

  test("the most missed come first, and a success closes", () => {
    expect(idsOf(tallies)).toEqual(["x", "y", "z", "rare", "far", "easy"]);
    expect(idsOf(keyObjectivesOf(tallies))).toEqual(["x", "y", "z", "easy"]);
  });

  test("of the objectives that nobody got to, only the first has a slide", () => {
    const objectives = [goal("monday", "met"), goal("tuesday", "not-reached"), goal("wednesday", "not-reached")];
    expect(idsOf(keyObjectivesOf(talliesOf([{ objectives, findings: [] }])))).toEqual(["tuesday", "monday"]);
  });

  test("a team's card has what a seat did at the moment, or else the game's last word on it", () => {
    const line = (key: string, tick: number, seat?: string) => ({
      id: key,
      tick,
      text: { key },
      ...(seat && { seat }),
    });
    const log = [line("aside", 5), line("verdict", 5), line("checks", 9, "red"), line("aside", 9)];
    expect([5, 9].map((tick) => deedAt(log, tick))).toEqual([[{ key: "verdict" }], [{ key: "checks" }]]);
  });

  test("each team has what it did and when, unless its variant lacked the objective", () => {
    expect(tallies[2]?.teams[1]).toEqual({ outcome: "missed", tick: 40, findings: [fault("late", 40, 0, "z")] });
    expect(tallies[3]).toMatchObject({ among: 1, teams: [{ findings: [fault("slip", 3)] }, undefined] });
  });
});

test("hidden names leave what people typed too, and ordinary words stay", () => {
  const mask = maskOf(["Zoé de la Tour", "Jean-Luc A.", "bo", "(.*)"]);
  expect(mask("ZOE, jean-luc et Bo : un bol de la tournée a l’air bon")).toBe(
    "•••, •••-••• et ••• : un bol de la tournée a l’air bon",
  );
  expect(unnamedNote(note(1), mask)).toMatchObject({ text: "Ask •••", author: { number: 2, name: "" } });
});

test("the projector has what one player told another, and nothing meant for the instructor", () => {
  const events = [["surgeon", "nurse"], "instructor", "everyone"].map((audience, tick) => ({ audience, tick }));
  const shown = projected({ instructor: true, recording: { events } } as unknown as Replay);
  expect(eventsUntil(shown.recording, Infinity, "spectator").map(({ tick }) => tick)).toEqual([0, 2]);
});
