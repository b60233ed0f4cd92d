import { describe, expect, test } from "vitest";
import { stoppedAt } from "../../../../shared/games/operating-room/studio/outline.ts";
import { runs } from "../../../testing/counts.ts";
import { readScenario } from "../scenario/read.ts";
import { CASE_IDS, fileOf } from "../testing/cases.ts";
import { drawing, lanes } from "../testing/drawing.ts";
import { outlineIn, played, redrawn, shipped, uploaded, withField } from "../testing/works.ts";
import { studio } from "./studio.ts";

const SHIPPED = ["tutorial", "neuro-preparation", ...CASE_IDS.toReversed()];
const ROUND = drawing("start > wash > dress > end", lanes({ Nurse: ["start", "wash"], Doctor: ["dress", "end"] }));
const DEADLOCK = drawing("start > xor > wash > and > dress > end, xor > rinse > and");

const problemsOf = async (work: Parameters<typeof studio.read>[0]) => (await studio.read(work)).problems;

describe("a work can start from", () => {
  test.each(SHIPPED.slice(0, runs({ quick: 3, full: SHIPPED.length })))(
    "the shipped %s, which it leaves as it is",
    async (id) => {
      const { problems, scenario } = await studio.read(await shipped(id));
      expect(problems).toEqual([]);
      expect(scenario).toEqual((await readScenario(fileOf(id))).scenario);
    },
  );

  test("nothing", async () => {
    expect(await played(await studio.blank())).toMatchObject({ ending: "completed", debrief: { score: 100 } });
  });

  test("a diagram with no drawing, whose lanes become roles that stand apart", async () => {
    const work = await uploaded(ROUND);
    const { script, done } = await played(work);
    const [nurse, doctor] = Object.values(script.seats);
    expect([script.title.fr, nurse?.name.en, doctor?.name.en]).toEqual(["ward round", "Nurse", "Doctor"]);
    expect(nurse?.at).not.toEqual(doctor?.at);
    expect(done).toEqual({ wash: 1, dress: 1, end: 1 });
    const { scenario } = await studio.read(work);
    expect(scenario?.diagram.drawing.shapes.map(([id]) => id)).toEqual(
      expect.arrayContaining(["lane0", "wash", "end"]),
    );
  });

  test("a diagram that has no task yet", async () => {
    expect((await played(await uploaded(drawing("start > end")))).ending).toBe("completed");
  });

  test("a diagram with a deadlock, whose tasks have their forms meanwhile", async () => {
    const work = await uploaded(DEADLOCK);
    expect(await problemsOf(work)).toMatchObject([{ element: "and", path: ["diagram"] }]);
    expect((await outlineIn(work)).defaults.actions.dress).toMatchObject({ name: { en: "dress" } });
    expect((await played(redrawn(work, [/parallelGateway/g, "exclusiveGateway"]))).ending).toBe("completed");
  });
});

test.each([
  ["<html />", "not a BPMN 2.0 diagram"],
  [drawing("start > wash > end", `<task id="dup" /><task id="dup" />`), "used twice"],
  [drawing("start > wash > end", `<sequenceFlow id="loose" sourceRef="wash" />`), "loose"],
])("a file is refused when the editor could not show its fault: %#", async (xml, cause) => {
  expect(await studio.importers[".bpmn"]?.("a.bpmn", xml)).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

describe("as the diagram is edited", () => {
  test("a task that has just been drawn, in a new lane, plays at once and shows no id", async () => {
    const work = redrawn(
      await shipped("tutorial"),
      ["</laneSet>", `<lane id="Lane_1x" name="Porter"><flowNodeRef>Activity_9</flowNodeRef></lane></laneSet>`],
      [
        /(<sequenceFlow id="flow-8"[^>]*targetRef=)"read-imaging" \/>/,
        `$1"Activity_9" /><task id="Activity_9" /><sequenceFlow id="on" sourceRef="Activity_9" targetRef="read-imaging" />`,
      ],
    );
    const { script, done } = await played(work);
    expect(done.Activity_9).toBe(1);
    expect(script.actions.Activity_9?.name).toEqual({ en: "Unnamed task 1", fr: "Tâche sans nom 1" });
    expect(Object.values(script.seats).at(-1)).toMatchObject({ lane: ["Lane_1x"], name: { en: "Porter" } });
  });

  test("a task that is renamed, or moved to another lane, keeps its form", async () => {
    const bound = withField(await uploaded(ROUND), ["actions", "wash"], {
      name: "Wash",
      where: "sink",
      seconds: 9,
      who: ["lane0"],
    });
    const moved = redrawn(
      bound,
      [`name="wash"`, `name="Scrub"`],
      ["<flowNodeRef>wash</flowNodeRef>", ""],
      ["<flowNodeRef>dress", "<flowNodeRef>wash</flowNodeRef><flowNodeRef>dress"],
    );
    expect((await played(moved)).script.actions.wash).toMatchObject({ where: "sink", seconds: 9 });
  });

  test("a task that is deleted leaves its checklist, and its row is reported as left out", async () => {
    const work = redrawn(await shipped("tutorial"), [/"check-side"/g, `"other"`], [">check-side<", ">other<"]);
    expect(await problemsOf(work)).toMatchObject([{ severity: "warning", path: ["actions", "check-side"] }]);
    expect((await played(work)).script.checklists.short?.items).toEqual(["check-patient", "check-imaging"]);
  });

  test("a lane that is deleted takes its seat, and what was the seat's alone", async () => {
    const work = redrawn(await shipped("tutorial"), [/"scrub-nurse"/g, `"runner"`]);
    const { script } = await played(work);
    expect(Object.keys(script.seats)).toEqual(["surgeon", "anaesthetist", "circulating-nurse", "runner"]);
    expect(script.properties).not.toHaveProperty("nurse-hands");
    expect(script.actions["play-music"]?.who).toEqual(["surgeon", "anaesthetist", "circulating-nurse"]);
  });
});

describe("a problem is on its element, with its path and plain words in French", () => {
  const inFrench = (words: string) => ({ fr: expect.stringContaining(words) });

  test("a task that nothing reaches", async () => {
    const work = await uploaded(drawing("start > wash > end, rinse > xor > rinse, xor > end"));
    expect(await problemsOf(work)).toMatchObject([
      { severity: "warning", element: "rinse", text: inFrench("atteint") },
    ]);
  });

  test("a task that has no arrow yet", async () => {
    const work = await uploaded(drawing("start > wash > end, rinse"));
    expect(await problemsOf(work)).toMatchObject([
      { severity: "warning", element: "rinse", text: inFrench("Aucune flèche") },
    ]);
  });

  test("a need that nothing meets", async () => {
    const work = withField(await shipped("tutorial"), ["actions", "show-scans", "effects"], undefined);
    expect(await problemsOf(work)).toMatchObject([
      {
        severity: "error",
        element: "read-imaging",
        path: ["actions", "read-imaging", "needs"],
        text: inFrench("Aucune étape"),
      },
    ]);
  });

  test("an anomaly that nobody can find", async () => {
    const work = withField(await shipped("tutorial"), ["anomalies", "other-scan", "alters"], {
      "consent.side": "other",
      "list.side": "other",
      "imaging.side": "other",
    });
    expect(await problemsOf(work)).toMatchObject([
      {
        severity: "warning",
        element: "read-consent",
        path: ["anomalies", "other-scan"],
        text: inFrench("Personne ne peut trouver"),
      },
    ]);
  });

  test("a field that is wrong, even while the diagram has a deadlock", async () => {
    const work = withField(await uploaded(DEADLOCK), ["actions", "wash"], { name: "Wash", seconds: 0 });
    expect(await problemsOf(work)).toMatchObject([
      { element: "and" },
      { element: "wash", path: ["actions", "wash", "seconds"], text: inFrench("au moins") },
    ]);
  });
});

describe("a run's trace", () => {
  test("tells where a No-Go ended it", async () => {
    const { ending, done, stuck } = await played(await shipped("tutorial"));
    expect([ending, done["read-imaging"], done[stoppedAt("check-patient")], done.ready]).toEqual([
      "no-go",
      1,
      1,
      undefined,
    ]);
    expect(stuck).toEqual([]);
  });

  test("tells where the team got stuck: at a check of what is read only later", async () => {
    const work = [
      [["limitMinutes"], 1],
      [["actions", "wash"], { name: "Wash", seconds: 1, checks: ["wristband.name"] }],
      [["actions", "dress"], { name: "Dress", seconds: 1, reads: "wristband" }],
    ].reduce((made, [path, value]) => withField(made, path as string[], value), await uploaded(ROUND));
    expect((await played(work)).stuck).toMatchObject([{ element: "wash", name: { en: "Wash" } }]);
  });
});
