import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { shippedPath } from "../../../installation.ts";
import { DRESSING, DRESSING_DIAGRAM, edited, messagesOf, scenarioFrom } from "../testing/files.ts";
import { caseIn, Room } from "../testing/room.ts";

async function faults(script: string | Buffer, diagram?: string): Promise<string[]> {
  const reading = await scenarioFrom(script, diagram);
  expect(reading.scenario).toBeUndefined();
  return messagesOf(reading);
}

test("a scenario is read with its diagram, and plain words serve for both languages", async () => {
  const { problems, found, scenario } = await scenarioFrom(DRESSING);
  expect(problems).toEqual([]);
  expect(found).toEqual({ roles: ["Infirmière", "Médecin"], tasks: ["Ouvrir le set stérile", "Panser la plaie"] });
  expect(scenario?.script.title).toEqual({ en: "A clean dressing", fr: "Un pansement stérile" });
  expect(scenario?.script.summary).toEqual({ en: "Two people dress a wound.", fr: "Two people dress a wound." });
});

test("the manual's example plays to its end", async () => {
  const manual = await readFile(shippedPath("docs/operating-room.md"), "utf8");
  const example = /```yaml\r?\n(.*?)```/s.exec(manual)?.[1] ?? "";
  expect(new Room(caseIn(await scenarioFrom(example))).playsOn().match.ending).toBe("dressed");
});

test.each([
  ["Windows line ends", DRESSING.replaceAll("\n", "\r\n")],
  ["old Mac line ends", DRESSING.replaceAll("\n", "\r")],
  ["a byte-order mark", `\uFEFF${DRESSING}`],
  ["UTF-16", Buffer.from(`\uFEFF${DRESSING}`, "utf16le")],
])("a file saved with %s is the same scenario", async (_, saved) => {
  expect(await scenarioFrom(saved)).toEqual(await scenarioFrom(DRESSING));
});

describe("a fault is given with its line, its field and its cause", () => {
  test.each<[string | RegExp, string, string]>([
    ["minutes: 1", "minutes:\u00a01", "Line 7: a no-break space stands where YAML needs a plain one."],
    ["  pack:\n", "\u00a0\u00a0pack:\n", "Line 15: a no-break space stands where YAML needs a plain one."],
    ["game:", "```yaml\ngame:", 'in "```yaml".'],
    ["  trolley:", "\ttrolley:", "Line 13: Tabs are not allowed as indentation"],
    ["minutes: 1", "minutes: 1\nminutes: 2", `Line 8: Map keys must be unique, in "minutes: 2".`],
    ["minutes: 1", "minutes: *long", "Unresolved alias"],
    [/summary.*\n/, "", "Line 1: summary: missing."],
    [/summary.*\n/, "summary:\n", "Line 5: summary: expected some words, or both `en` and `fr`."],
    [", fr: Un pansement stérile", "", "Line 4: title.fr: missing."],
    ["A clean dressing", "A clean, dry dressing", `Line 4: title.dry dressing: there is no such field. Between braces`],
    [
      "name: Dress the wound",
      "name: Dress, then cover",
      `Line 23: actions.dress.then cover: there is no such field. Between`,
    ],
    ["minutes: 1", "minutes: 1\ncolour: red", `Line 8: colour: there is no such field.`],
    ["seconds: 5", "seconds: 0", "Line 23: actions.dress.seconds: Too small"],
    ["  replace:", "  à jeter:", "Line 31: actions.à jeter: an id starts with a letter and holds no space or accent."],
    ["  replace:", "  constructor:", "Line 31: actions.constructor: this word is reserved."],
    ["instrument-trolley", "sofa", "Line 13: objects.trolley.model: Invalid option: expected one of"],
    ["of: trolley", "of: tray", `Line 16: properties.pack.of: there is no object or seat "tray"`],
    [
      "looks: [open]",
      "looks: [ajar]",
      `values.open.looks: there is no look "ajar" (known: open, laid-out, drill, spoiled).`,
    ],
    [
      "needs: { pack: sealed }",
      "needs: { box: sealed }",
      `Line 22: actions.open-pack.needs.box: there is no property "box"`,
    ],
    ["pack: spoiled }\n", "pack: dirty }\n", `Line 29: actions.touch.effects.pack: there is no value "dirty"`],
    ["where: trolley", "where: sink", `Line 22: actions.open-pack.where: there is no object "sink"`],
    ["where: trolley", "where: trolley, spot: top", `there is no spot "top" (known: front, beside).`],
    ["who: [doctor]", "who: [porter]", `Line 26: actions.touch.who: there is no seat "porter"`],
    [
      "    who: [doctor]\n",
      "",
      "actions.touch: no task or choice of the diagram has this id, so the action needs `who`.",
    ],
    ["seconds: 5", "seconds: 5, who: [nurse]", `actions.dress.who: the diagram gives this step to the lane "Médecin".`],
    [/ {2}dress:.*\n/, "", `actions: no action has the id of the task "Panser la plaie" (dress).`],
    ["lane: doctor", "lane: []", `seats: no seat plays the lane "Médecin" (doctor).`],
    [
      "lane: doctor",
      "lane: [doctor, porter]",
      `Line 11: seats.doctor.lane: there is no lane "porter" (known: nurse, doctor).`,
    ],
    ["lane: doctor", "lane: [doctor, nurse]", `Line 11: seats.doctor.lane: the seat "nurse" already plays this lane.`],
    ["at: [0, -1]", "at: [0, -9]", "Line 13: objects.trolley.at: outside the room."],
    ["at: [0, -1]", "at: [0, -2.3], turn: 180", `actions.open-pack.where: the seat "nurse" cannot walk there.`],
    ["[open-pack, dress]", "[touch]", `objectives.clean.steps: there is no step "touch"`],
    ["spoiledBy: [touch]", "spoiledBy: [sneeze]", `objectives.clean.spoiledBy: there is no action "sneeze"`],
    ["at: done", "at: start", `Line 35: endings.dressed.at: there is no end event "start"`],
    ["at: done, ", "", "endings.dressed: an ending needs `at`, `when` or both."],
    ["dressed:", "time-limit:", "endings.time-limit: this id is reserved."],
    ["at: done", "when: { pack: sealed }", "endings.dressed.when: this holds before anything has been done."],
    ["value: 1", "value: 0", "endings: following the protocol leads to no ending with a value above 0."],
    [
      ", effects: { pack: open } }",
      " }",
      `Line 23: actions.dress.needs: no earlier step of the protocol meets the need on "pack".`,
    ],
    ["dressing.bpmn", "gone.bpmn", "gone.bpmn: There is no such file."],
    ["dressing.bpmn", ".", ".: This is a folder or a device, not a file."],
  ])("%j → %j", async (before, after, message) => {
    expect(await faults(edited(DRESSING, [before, after]))).toContainEqual(expect.stringContaining(message));
  });
});

test.each([
  ["", "The file is empty."],
  ["# To do\n", "expected object"],
  ["- a list\n", "expected object"],
  [Buffer.from(DRESSING, "latin1"), "Save the file as UTF-8."],
])("a file that is no scenario at all gives one fault: %#", async (script, message) => {
  expect(await faults(script)).toEqual([expect.stringContaining(message)]);
});

test("a fault in the diagram is given under the diagram's name", async () => {
  expect(await faults(DRESSING, edited(DRESSING_DIAGRAM, [`<task id="dress"`, `<complexGateway id="dress"`]))).toEqual([
    `dressing.bpmn: The complex gateway "Panser la plaie" (dress) is not supported.`,
  ]);
});
