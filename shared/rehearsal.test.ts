import { expect, test } from "vitest";
import type { Run } from "./protocol/studio.ts";
import { rehearsalOf } from "./rehearsal.ts";
import { untranslated } from "./text.ts";

const title = untranslated("Done");
const snag = { key: "join", name: title, element: "Gateway_1" };
const finished: Run = {
  ...{ seed: 1, score: 90, ending: "done", title, done: { wash: 2, cut: 1 }, stuck: [] },
  objectives: [{ id: "clean", title, outcome: "by-npc" }],
};
const stuck: Run = {
  ...{ seed: 2, score: 10, ending: "time-limit", title: null, done: { wash: 1, cut: 0 }, stuck: [snag, snag] },
  objectives: [{ id: "clean", title, outcome: "missed" }],
};

test("a rehearsal counts runs, however often a thing happens in each", () => {
  expect(rehearsalOf([finished, stuck, stuck])).toEqual({
    runs: 3,
    scores: [90, 10, 10],
    endings: [
      { id: "time-limit", title: null, runs: 2 },
      { id: "done", title, runs: 1 },
    ],
    objectives: [{ id: "clean", title, met: 1, runs: 3 }],
    done: { wash: { runs: 3, times: 4 }, cut: { runs: 1, times: 1 } },
    stuck: [{ ...snag, runs: 2 }],
  });
});
