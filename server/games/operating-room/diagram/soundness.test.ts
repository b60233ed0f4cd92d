import { expect, test } from "vitest";
import { boundary, collaboration, drawing, event } from "../testing/drawing.ts";
import { readDiagram } from "./read.ts";

const problemsOf = async (chains: string) =>
  (await readDiagram(drawing(chains))).problems.map(({ severity, message }) => `${severity}: ${message}`);

test("a choice that feeds a parallel join is a deadlock, named with the way to it", async () => {
  expect(await problemsOf("start > xor > a > and > end, xor > b > and")).toEqual([
    `error: Deadlock: the parallel gateway and waits for a token that never comes after choosing "→ a".`,
  ]);
});

test("a deadlock down one way is an error though another way finishes", async () => {
  expect(await problemsOf("start > and1 > a > and2 > end, and1 > xor > b > and2, xor > end2")).toEqual([
    expect.stringMatching(/^error: Deadlock: the parallel gateway and2 .* "→ end2"/),
  ]);
});

test("a loop back into a parallel gateway is a deadlock", async () => {
  expect(await problemsOf("start > and > a > xor > end, xor > and")).toEqual([
    "error: Deadlock: the parallel gateway and waits for a token that never comes.",
  ]);
});

test("a loop that feeds a join more tokens than it can use is a deadlock", async () => {
  expect(await problemsOf("start > and1 > a > xor > a, a > and2 > end, and1 > and2, xor > end2")).toEqual([
    expect.stringMatching(/^error: Deadlock: .*and2/),
  ]);
});

test.each(["start > a > b > a", "start > xor > end, xor > a > b > a", "start > xor1 > xor2 > xor1", "start > a > a"])(
  "a loop with no way out is an error: %s",
  async (chains) => {
    expect(await problemsOf(chains)).toEqual([expect.stringMatching(/^error: The loop through the .* has no way out/)]);
  },
);

test.each([
  "start > a > xor1 > a, xor1 > end, a > b",
  "start > a > xor1 > a, xor1 > end, a > xor2 > b, xor2 > c",
  "xor2 > b, xor2 > c, start > a > xor1 > a, xor1 > end, a > xor2",
])("a loop may start a side branch each time round, in whatever order it is drawn: %s", async (chains) => {
  expect(await problemsOf(chains)).toEqual([]);
});

test("a task that no flow can reach is a warning, unless nothing at all can start", async () => {
  expect(await problemsOf("start > a, b > b")).toEqual([
    `warning: No flow from a start ever reaches the task "b" (b).`,
  ]);
  expect(await problemsOf("b > b")).toEqual([`error: No flow from a start ever reaches the task "b" (b).`]);
});

test("thirty parallel branches with a choice in each are checked, not given up on", async () => {
  const branches = Array.from(
    { length: 30 },
    (_, n) => `and1 > xor${n} > a${n} > c${n} > and2, xor${n} > b${n} > c${n}`,
  );
  expect(await problemsOf(`start > and1, and2 > end, ${branches}`)).toEqual([]);
});

const placed = async (xml: string) =>
  (await readDiagram(xml)).problems.map(({ severity, element, message }) => [severity, element, message]);

test("a join that only an event can starve is a warning", async () => {
  const xml = drawing("start > and1 > a > and2 > end, and1 > b > and2, late > end2", boundary("late", "timer", "a"));
  expect(await placed(xml)).toEqual([["warning", "and2", expect.stringContaining(`"Time is up: late"`)]]);
});

test("a message that one way leaves unsent is a warning, and one that no way sends is an error", async () => {
  expect(await placed(collaboration("a > b", ["xor > a, xor > end"], ["start > b"]))).toEqual([
    ["warning", "b", `Deadlock: the task "b" (b) waits for a message that never comes after choosing "→ end".`],
  ]);
  expect(await placed(collaboration("b > c, d > a", ["start1 > a > b"], ["start2 > c > d"]))).toEqual([
    ["error", "a", `Deadlock: the task "a" (a) waits for a message that never comes.`],
  ]);
});

test("a loop with no exit is sound when something else ends it", async () => {
  const watched = "start > and > watch > note > watch, and > work > stop";
  expect(await placed(drawing(watched, event("end", "stop", "terminate")))).toEqual([]);
  expect(await placed(drawing("start > a > b > a, late > end", boundary("late", "timer", "b")))).toEqual([]);
});

test("a loop may send more messages than are read", async () => {
  expect(await placed(collaboration("a > b", ["start > a > xor > a, xor > end"], ["start2 > b"]))).toEqual([]);
});

test("an inclusive gateway of thirty ways, and thirty branches that can each time out, are checked", async () => {
  const numbers = Array.from({ length: 30 }, (_, n) => n);
  expect(await problemsOf(`start > incl1, incl2 > end, ${numbers.map((n) => `incl1 > a${n} > incl2`)}`)).toEqual([]);
  const branches = numbers.map((n) => `and1 > a${n} > xor${n} > and2, late${n} > xor${n}`);
  const timers = numbers.map((n) => boundary(`late${n}`, "timer", `a${n}`));
  expect(await placed(drawing(`start > and1, and2 > end, ${branches}`, timers.join("")))).toEqual([]);
});

test("a diagram of more than 2,000 nodes is refused", async () => {
  const chain = Array.from({ length: 2_001 }, (_, n) => `t${n}`).join(">");
  expect(await problemsOf(chain)).toEqual(["error: The diagram has more than 2000 nodes."]);
});
