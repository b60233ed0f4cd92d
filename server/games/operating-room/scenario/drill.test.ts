import { describe, expect, test } from "vitest";
import { boundary, collaboration, drawing, event, lanes, parallelBranches } from "../testing/drawing.ts";
import { DRESSING, DRESSING_DIAGRAM, drillFrom, edited, messagesOf, scenarioFrom } from "../testing/files.ts";
import { caseIn, inEnglish, Room } from "../testing/room.ts";

const drill = async (chains: string, more?: string) => caseIn(await drillFrom(drawing(chains, more)));

test("each lane is a seat, and each task an action for that seat alone, in its turn", async () => {
  const room = new Room(caseIn(await drillFrom(DRESSING_DIAGRAM)), ["infirmiere", "medecin"]);
  expect(room.tries("medecin", "open-pack")).toBe("not-your-act");
  expect(room.tries("medecin", "dress")).toBe("not-possible");
  const { ending, debrief } = await room.does("infirmiere", "open-pack").does("medecin", "dress").outcome();
  expect([ending, debrief.score]).toEqual(["completed", 100]);
  expect(debrief.figures.plan).toEqual(["Ouvrir le set stérile", "Panser la plaie"]);
});

test("a person decides at a choice, and the way not taken is not held against them", async () => {
  const room = new Room(await drill("start > xor > a > b > end, xor > c > end"), ["operator"]);
  const { debrief } = await room.does("operator", "xor-a", "a", "b").outcome();
  expect([debrief.score, debrief.objectives.map(({ id }) => id)]).toEqual([100, ["xor-a", "a", "b"]]);
});

test("a drill ended early lists the tasks that were not reached", async () => {
  const { debrief } = await new Room(await drill("a > b > c > d"), ["operator"]).does("operator", "a").outcome();
  expect(debrief.objectives.map(({ outcome }) => outcome)).toEqual([
    "met",
    "not-reached",
    "not-reached",
    "not-reached",
  ]);
  expect(debrief.score).toBe(25);
});

test("NPCs do not go round a loop for nothing", async () => {
  expect(new Room(await drill("start > a > xor > a, xor > end")).playsOn().state.done).toEqual(["a", "xor-end"]);
});

test("NPCs take the long way rather than end in an error", async () => {
  const theCase = await drill("start > xor > a > b > end, xor > fail", event("end", "fail", "error"));
  expect(new Room(theCase).playsOn().state.done).toEqual(["xor-a", "a", "b"]);
});

test("NPCs finish a loop that can start side branches without limit", async () => {
  const room = new Room(await drill("start > a > xor > a, xor > end, a > b")).playsOn();
  expect(room.state.done.toSorted()).toEqual(["a", "b", "xor-end"]);
});

test("NPCs finish a diagram with too many states to list as mandatory nodes", async () => {
  const tasks = Array.from({ length: 16 }, (_, n) => `t${n}`);
  const wide = await drill(
    `start > and1, and2 > xor > end, xor > again > xor, ${tasks.map((task) => `and1 > ${task} > and2`)}`,
    lanes({ Left: tasks.slice(0, 8), Right: tasks.slice(8) }),
  );
  expect(wide.planner.mandatory.size).toBe(0);
  expect(new Room(wide).playsOn().state.done.toSorted()).toEqual([...tasks, "xor-end"].sort());
});

test("NPCs work side by side through 200 tasks in six branches", async () => {
  const { state, match } = new Room(caseIn(await drillFrom(parallelBranches(200, 6)))).playsOn();
  expect([match.ending, new Set(state.done).size]).toEqual(["completed", 200]);
  // One after another, the tasks alone would take 8,000 ticks.
  expect(match.tick).toBeLessThan(2_500);
});

describe("an event that may happen", () => {
  const timed = () => drill("start > a > b > c > end, late > end", boundary("late", "timer", "a"));

  test("is a what-if for a person, and no mistake", async () => {
    const room = new Room(await timed(), ["operator"]);
    expect(room.menu("operator").offers).toEqual([
      { act: "a", standing: "due" },
      { act: "late", standing: "free", whatIf: true },
    ]);
    const { ending, debrief } = await room.does("operator", "late").outcome();
    expect([ending, debrief.score, debrief.findings]).toEqual(["completed", 100, []]);
  });

  test("is no shortcut for NPCs, unless it is the only way out", async () => {
    expect(new Room(await timed()).playsOn().state.done).toEqual(["a", "b", "c"]);
    const loop = await drill("start > a > b > a, late > end", boundary("late", "timer", "b"));
    expect(new Room(loop).playsOn().state.done).toEqual(["a", "late"]);
  });

  test("happens just once when a join needs it", async () => {
    const joined = await drill("start > a > and > end, nag > and", boundary("nag", "timer", "a", false));
    expect(new Room(joined).playsOn().state.done).toEqual(["nag", "a"]);
  });

  test("waits, with NPCs, for a person who may yet send the message", async () => {
    const waiting = event("catch", "word", "message") + event("catch", "late", "timer");
    const xml = collaboration("tell > word", ["xor > tell, xor > end"], ["race > word, race > late", waiting]);
    const room = new Room(caseIn(await drillFrom(xml)), ["pool-0"]).waits(20);
    expect(room.state.done).toEqual([]);
    expect(room.does("pool-0", "xor-end").playsOn().state.done).toEqual(["xor-end", "race-late"]);
  });

  test("is called for in a scripted case when its need holds", async () => {
    const spoilt = `${boundary("spoilt", "conditional", "dress")}<endEvent id="given-up" />
      <sequenceFlow id="give-up" sourceRef="spoilt" targetRef="given-up" />`;
    const diagram = edited(DRESSING_DIAGRAM, [/<\/(\w+:)?process>/, `${spoilt}$&`]);
    const action = "actions:\n  spoilt: { name: Give up, seconds: 1, needs: { pack: spoiled } }";
    const room = new Room(caseIn(await scenarioFrom(edited(DRESSING, ["actions:", action]), diagram)), ["doctor"]);
    const offer = () => room.menu("doctor").offers.find(({ act }) => act === "spoilt");
    room.until(() => room.state.done.includes("open-pack"));
    expect(offer()).toBeUndefined();
    room.does("doctor", "touch");
    expect(offer()).toEqual({ act: "spoilt", standing: "due" });
    expect(room.does("doctor", "spoilt").match.ending).toBe("completed");
  });
});

test("NPCs keep off a way that leaves another pool waiting, and a person who takes it is not blamed", async () => {
  const theCase = caseIn(await drillFrom(collaboration("b > c", ["xor > a > b, xor > end"], ["start > c"])));
  expect(new Room(theCase).playsOn().state.done).toEqual(["xor-a", "a", "b", "c"]);
  const { ending, debrief } = await new Room(theCase, ["pool-0"]).does("pool-0", "xor-end").outcome();
  expect([ending, debrief.score]).toEqual(["deadlocked", 100]);
});

test("a diagram with nothing to do ends at once", async () => {
  const { match } = new Room(await drill("start > end")).playsOn();
  expect([match.ending, match.tick]).toEqual(["completed", 1]);
});

test("lanes of one name are one seat, and names in any script get seats of their own", async () => {
  const roles = lanes({ Aidé: ["a"], "Aide\u0301": ["b"], 医生: ["c"], 护士: ["d"], Constructor: ["e"] });
  const { seats } = new Room(await drill("a > b > c > d > e", roles)).match.rules.briefing;
  expect(seats.map(({ id, name }) => `${id} ${inEnglish(name)}`)).toEqual([
    "aide Aidé",
    "role 医生",
    "role-2 护士",
    "constructor-2 Constructor",
  ]);
});

test("the one role of a diagram with no lanes has a name in each language", async () => {
  expect((await drill("a")).script.seats.operator?.name).toEqual({ en: "Operator", fr: "Opérateur" });
});

test("sixteen roles can each walk to their desk, and seventeen are refused", async () => {
  const tasks = Array.from({ length: 17 }, (_, n) => `t${n}`);
  const team = (some: string[]) => drawing(some.join(">"), lanes(Object.fromEntries(some.map((id) => [id, [id]]))));
  const room = new Room(caseIn(await drillFrom(team(tasks.slice(1))))).playsOn();
  expect(room.match.ending).toBe("completed");
  expect(messagesOf(await drillFrom(team(tasks)))).toEqual(["The diagram has more than 16 roles."]);
});

test("an id that JavaScript reserves is refused", async () => {
  expect(messagesOf(await drillFrom(drawing("a > toString")))).toEqual([`The id "toString" is a reserved word.`]);
});

describe("encodings", () => {
  const declared = (encoding: string) => edited(DRESSING_DIAGRAM, ["UTF-8", encoding]);

  test.each([
    ["UTF-8 with a byte-order mark", Buffer.from(`\uFEFF${DRESSING_DIAGRAM}`)],
    ["UTF-16", Buffer.from(`\uFEFF${declared("UTF-16")}`, "utf16le")],
    ["declared ISO-8859-1", Buffer.from(declared("ISO-8859-1"), "latin1")],
  ])("%s keeps its accents", async (_, bytes) => {
    expect((await drillFrom(bytes)).found.roles).toEqual(["Infirmière", "Médecin"]);
  });

  test("bytes that are not the declared UTF-8 are refused rather than shown garbled", async () => {
    const reading = await drillFrom(Buffer.from(DRESSING_DIAGRAM, "latin1"));
    expect([reading.scenario, messagesOf(reading)]).toEqual([
      undefined,
      [expect.stringContaining("Save the file as UTF-8")],
    ]);
  });
});
