import { expect, test } from "vitest";
import { studio } from "../../../../../server/games/operating-room/studio/studio.ts";
import { drawing, lanes } from "../../../../../server/games/operating-room/testing/drawing.ts";
import { outlineIn, played, shipped, uploaded } from "../../../../../server/games/operating-room/testing/works.ts";
import { valueAt } from "../../../../../shared/paths.ts";
import type { Work } from "../../../../../shared/protocol/studio.ts";
import { untranslated } from "../../../../../shared/text.ts";
import { editedWithDefaults } from "../outline.ts";
import { freeToRead, type Hiding, withAnomaly } from "./hiding.ts";

const ROUND = drawing(
  "start > greet > consult > confirm > dress > end",
  lanes({ Nurse: ["start", "greet"], Doctor: ["consult", "confirm", "dress", "end"] }),
);
const USUAL = { check: "confirm", share: 1, name: untranslated("Slip"), lesson: untranslated("Say it.") };
const WRISTBAND = { source: "wristband", topic: { id: "name", shows: "other" } };
const POTASSIUM = {
  source: { name: "Blood tests", form: "sheet" },
  topic: { name: "Potassium", usual: "4.1", wrong: "6.8" },
} as const;

async function hidden(work: Work, hiding: Hiding): Promise<Work> {
  const outline = await outlineIn(work);
  return {
    ...work,
    script: editedWithDefaults(work.script, outline, (script) => withAnomaly(script, hiding, outline.elements)),
  };
}

test.each<[string, Hiding, string]>([
  [
    "two documents that two tasks read disagree",
    { ...USUAL, ...WRISTBAND, reader: { step: "greet" }, against: { source: "list", reader: { step: "consult" } } },
    "no-go",
  ],
  [
    "two documents disagree, and one is read only by a later task",
    { ...USUAL, ...WRISTBAND, reader: { seat: "lane0" }, against: { source: "list", reader: { step: "dress" } } },
    "no-go",
  ],
  [
    "something new is worrying, and calls for a No-Go",
    { ...USUAL, ...POTASSIUM, reader: { seat: "lane0" }, answer: "no-go" },
    "no-go",
  ],
  [
    "something new is worrying, and can be put right",
    { ...USUAL, ...POTASSIUM, reader: { step: "greet" }, answer: { remedy: "Repeat the test", seat: "lane0" } },
    "completed",
  ],
])("a careful team finds what the guided path hid: %s", async (_, hiding, ending) => {
  const work = await hidden(await uploaded(ROUND), hiding);
  expect((await studio.read(work)).problems).toEqual([]);
  for (const seed of [1, 2, 3]) {
    const run = await played(work, seed);
    expect([run.ending, run.debrief.score]).toEqual([ending, 100]);
    expect(run.debrief.objectives).toContainEqual(expect.objectContaining({ id: "catch:slip", outcome: "met" }));
  }
});

test("a game without the anomaly goes to its end, with every objective met", async () => {
  const work = await hidden(await uploaded(ROUND), {
    ...USUAL,
    ...POTASSIUM,
    reader: { step: "greet" },
    answer: "no-go",
    share: 0.5,
  });
  const runs = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => played(work, seed)));
  expect(new Set(runs.map(({ ending }) => ending))).toEqual(new Set(["no-go", "completed"]));
  const clean = runs.find(({ ending }) => ending === "completed");
  expect(clean?.debrief.objectives.filter(({ outcome }) => outcome !== "met")).toEqual([]);
});

test("in a shipped case it takes its share beside the other variants, and changes nothing else", async () => {
  const before = await shipped("wrong-site");
  const hiding = { ...USUAL, ...WRISTBAND, against: { source: "list" }, check: "in-identity", share: 0.25 };
  const { anomalies, variants, ...rest } = Object((await hidden(before, hiding)).script);
  expect(variants).toEqual([...Object(before.script).variants, { weight: 3.33, anomalies: ["slip"] }]);
  expect(valueAt(anomalies, ["slip", "alters"])).toEqual({ "wristband.name": "other" });
  expect(rest).toEqual({ ...Object(before.script), anomalies: undefined, variants: undefined });
});

test("reading is never offered the last task that could check what was read", () => {
  const [greet, confirm] = [{ value: "greet" }, { value: "confirm" }];
  expect(freeToRead({}, [greet, confirm], "")).toEqual([greet, confirm]);
  expect(freeToRead({}, [greet, confirm], "greet")).toEqual([]);
  expect(freeToRead({ actions: { confirm: { checks: ["wristband.name"] } } }, [greet, confirm], "")).toEqual([greet]);
});
