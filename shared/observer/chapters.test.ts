import { expect, test } from "vitest";
import { chaptersOf } from "./chapters.ts";
import type { Stretch } from "./lens.ts";
import { FIELD, thing } from "./testing/field.ts";

const reels = [
  [{ tick: 0, set: [thing("chores", [1, 1], { work: 1 })], removed: [] }],
  [
    { tick: 200, set: [thing("quarrel", [1, 1], { tension: 1 })], removed: [] },
    {
      tick: 400,
      set: [{ ...thing("secret", [1, 1], { discovery: 1 }), audience: "instructor" as const }],
      removed: ["quarrel"],
    },
  ],
];
const recording = { ticks: 599, reels, events: [] };

test("chapters are cut where the action changes, and tell only what their viewer may see", () => {
  const told = (viewer: "spectator" | "instructor") =>
    chaptersOf(FIELD, { ...recording, ticks: 1198 }, viewer).map(({ start, end, title }) => [start, end, title]);
  expect(told("instructor")).toEqual([
    [0, 200, { key: "chores" }],
    [200, 400, { key: "quarrel" }],
    [400, 1198, { key: "secret" }],
  ]);
  expect(told("spectator").at(-1)).toEqual([400, 1198, { key: "quiet" }]);
});

test("a turn of the story opens a chapter, up to a dozen", () => {
  const events = Array.from({ length: 30 }, (_, sequence) => ({
    sequence,
    tick: 1000 * (sequence + 1),
    kind: "turn",
    audience: "everyone" as const,
    data: null,
  }));
  const chapters = chaptersOf(FIELD, { ticks: 40_000, reels, events }, "spectator");
  expect(chapters.map(({ start }) => start)).toEqual(Array.from({ length: 12 }, (_, index) => index * 1000));
});

test("a chapter is named from the picture that follows its turn, which is recorded a tick later", () => {
  const lens = { ...FIELD, titles: ({ first }: Stretch) => first.entities.map(({ id }) => ({ key: id })) };
  const events = [{ sequence: 0, tick: 199, kind: "turn", audience: "everyone" as const, data: null }];
  const chapters = chaptersOf(lens, { ticks: 300, reels, events }, "spectator");
  expect(chapters.map(({ title }) => title)).toEqual([{ key: "chores" }, { key: "quarrel" }]);
});

test("a session that never began has one chapter", () => {
  expect(chaptersOf(FIELD, { ticks: 0, reels: [], events: [] }, "spectator")).toEqual([
    { start: 0, end: 0, peak: 0, title: { key: "quiet" } },
  ]);
});
