import { describe, expect, test } from "vitest";
import { LARGEST_MEMORY_BYTES, MOST_LOST_TURNS, RETURN_WITHIN_MS } from "../../shared/protocol/bots.ts";
import { FakeClock } from "../testing/fake-clock.ts";
import { Line, type Wire } from "./line.ts";
import { Lines, type Relayed } from "./lines.ts";
import { TURNS_EACH } from "./testing/duel.ts";
import { Field, type Program, TURN_MS, WAIT_MS } from "./testing/field.ts";
import { PATIENCE_MS } from "./tournament.ts";

const EVER = 600_000;
const adds = (add: unknown): Program => ({ turn: (_, answer) => answer({ add }) });
const takes = ({ clock }: Field, milliseconds: (turn: number) => number): Program => ({
  turn: ({ turn }, answer) => void clock.after(milliseconds(turn), () => answer({ add: 3 })),
});

async function against(program: (field: Field) => Program): Promise<Field> {
  const field = new Field(["Ada", "one"]);
  field.connect("Ada", program(field));
  return field.start().pass(EVER);
}

test("a bot hears the terms, then each turn, then the result, from both sides", async () => {
  const field = await against(() => adds(2));
  const match = ["start", ...Array(TURNS_EACH).fill("turn"), "end"];
  expect(field.received.Ada?.map(([event]) => event)).toEqual([...match, ...match]);
  expect(field.heard("Ada", "start")).toMatchObject([
    { side: "left", opponent: "one", map: "duel", most: 3, memory: null },
    { side: "right" },
  ]);
  expect(field.standing("Ada")).toMatchObject({ won: 2, lost: 0, lostTurns: {}, forfeits: {} });
});

test("a late answer loses its turn alone, and the first turn has a second more", async () => {
  const field = await against((field) => takes(field, (turn) => (turn <= 2 ? 1_500 : TURN_MS - 50)));
  const lapse = {
    turn: 2,
    reason: "slow",
    loses: "turn",
    detail: "The answer took 1500 ms, and the limit is 1000 ms.",
  };
  expect(field.heard("Ada", "lapse")).toMatchObject([lapse, lapse]);
  expect(field.results[0]?.recording.events.filter(({ seat }) => seat === "left")[1]?.data).toMatchObject({ add: 0 });
  expect(field.standing("Ada")).toMatchObject({ won: 2, lostTurns: { slow: 2 } });
});

test("an answer that arrived while the server was busy is read before it can be called late", async () => {
  const overdue: (() => void)[] = [];
  const clock = {
    now: () => 0,
    after(_: number, task: () => void) {
      overdue.push(task);
      return () => {};
    },
  };
  // As after a stall, Node runs the timers that are due, and only then reads its sockets.
  const emit: Wire["emit"] = (_event, _message, answer) => {
    for (const task of overdue) task();
    answer?.("in time");
  };
  const line = new Line({ emit, close() {} }, clock, null, async () => {});
  const start = { match: "m", side: "left", opponent: "one", map: "duel", practice: false };
  expect(await line.ask({ start, turnMs: TURN_MS, turn: 1, view: null })).toEqual({ answer: "in time" });
  expect(overdue).toHaveLength(2);
});

test.each<[string, (field: Field) => Program, string, number]>([
  ["is always late", (field) => takes(field, () => 2_500), "slow", MOST_LOST_TURNS],
  ["never answers", () => ({ turn() {} }), "silent", 1],
  ["cheats", () => adds(4), "cheating", 1],
  ["answers nonsense", () => adds("much"), "malformed", MOST_LOST_TURNS],
  ["answers at great length", () => adds("x".repeat(20_000)), "malformed", MOST_LOST_TURNS],
])("a bot that %s loses the match, and is told why", async (_, program, reason, turn) => {
  const field = await against(program);
  expect(field.heard("Ada", "lapse")[turn - 1]).toMatchObject({ reason, turn, loses: "match" });
  expect(field.heard("Ada", "end")).toMatchObject(Array(2).fill({ result: "lost", forfeit: reason }));
  expect(field.standing("Ada")).toMatchObject({ lost: 2, forfeits: { [reason]: 2 } });
});

test("a bot that drops loses the turn, and goes on if it is back in time", async () => {
  const field = new Field(["Ada", "one"]);
  const drop = field.connect("Ada", { turn: ({ turn }, answer) => (turn === 2 ? drop() : answer({ add: 3 })) });
  await field.start().pass(RETURN_WITHIN_MS - 500);
  field.connect("Ada", adds(3));
  await field.pass(EVER);
  const [first, again] = field.heard("Ada", "start");
  expect(again).toEqual(first);
  expect(field.standing("Ada")).toMatchObject({ won: 2, lostTurns: { disconnected: 1 }, forfeits: {} });
});

test("a bot that stays away forfeits its match, and the others only after the wait", async () => {
  const field = new Field(["Ada", "one", "three"]);
  const drop = field.connect("Ada", { turn: () => drop() });
  await field.start().pass(WAIT_MS - 1_000);
  expect([field.standing("Ada")?.lost, field.standing("three")?.won]).toEqual([1, 2]);
  await field.pass(EVER);
  expect(field.standing("Ada")).toMatchObject({ lost: 4, forfeits: { disconnected: 4 } });
});

test("slow, silent and absent bots delay no match but their own", async () => {
  const field = new Field(["Slow", "Silent", "Absent", "Ada", "Ben", "one"]);
  field.connect(
    "Slow",
    takes(field, () => TURN_MS - 50),
  );
  field.connect("Silent", { turn() {}, end() {} });
  for (const name of ["Ada", "Ben"]) field.connect(name, adds(2));
  // Slow and Silent come first in the list, and find the others free.
  await field.start({ seeds: 3 }).pass(EVER);
  const prompt = field.results.filter(({ bots }) => bots.every((bot) => bot >= 3));
  expect(prompt).toHaveLength(18);
  expect(Math.max(...prompt.map(({ at }) => at))).toBeLessThan(TURN_MS);
  expect(field.results).toHaveLength(90);
});

test("a bot that a slow rival keeps waiting plays on elsewhere, and is never asked two things at once", async () => {
  const field = new Field(["Ada", "Slow", "Ben"]);
  let [asked, most] = [0, 0];
  const busy = (answer: (given?: unknown) => void) => {
    most = Math.max(most, ++asked);
    field.clock.after(50, () => (asked-- ? answer({ add: 3 }) : undefined));
  };
  field.connect("Ada", { turn: (_, answer) => busy(answer) });
  field.connect(
    "Slow",
    takes(field, () => TURN_MS - 50),
  );
  field.connect("Ben", adds(1));
  await field.start().pass(EVER);
  const [first, second] = field.results;
  expect([first?.bots, second?.bots]).toEqual([
    [0, 2],
    [2, 0],
  ]);
  expect(first?.at).toBeLessThan(PATIENCE_MS + TURN_MS);
  expect([most, field.standing("Ada")?.lostTurns]).toEqual([1, {}]);
});

test("memory passes from match to match, and one that is too large leaves the last", async () => {
  const field = new Field(["Ada", "one"]);
  const memories = [{ a: 1 }, "x".repeat(LARGEST_MEMORY_BYTES), ["é"]];
  field.connect("Ada", {
    ...adds(2),
    end: (_, answer) => answer(memories.length > 0 ? { memory: memories.shift() } : undefined),
  });
  await field.start({ seeds: 2 }).pass(EVER);
  expect(field.heard("Ada", "start").map(({ memory }) => memory)).toEqual([null, { a: 1 }, { a: 1 }, ["é"]]);
  expect(field.heard("Ada", "problem")).toMatchObject([{ detail: expect.stringContaining("8194 bytes") }]);
  expect(field.memories).toEqual({ Ada: ["é"] });
});

test("a match in which the rules throw stops no other", async () => {
  const field = await new Field(["broken", "one", "three"]).start().pass(EVER);
  expect([field.isDone, field.faults.length, field.results.length]).toEqual([true, 4, 2]);
});

describe("with the bot's socket on another process", () => {
  function twoProcesses() {
    const clock = new FakeClock();
    const link = { isUp: true };
    const relayTo = (other: () => Lines) => ({
      isReady: () => true,
      send: (message: Relayed) => void (link.isUp && setImmediate(() => other().receive(structuredClone(message)))),
    });
    const own: Lines = new Lines(
      clock,
      relayTo(() => far),
    );
    const far: Lines = new Lines(
      clock,
      relayTo(() => own),
    );
    return { field: new Field(["Ada", "one"], clock, own), far, link };
  }

  test("it plays, and is timed, as it would here", async () => {
    const { field, far } = twoProcesses();
    field.connect(
      "Ada",
      takes(field, (turn) => (turn === 3 ? 1_500 : 0)),
      far,
    );
    await field.start().pass(EVER);
    expect(field.standing("Ada")).toMatchObject({ won: 2, lostTurns: { slow: 2 } });
  });

  test.each(["dies", "stops"])("a match is played again, at no cost to the bot, when that process %s", async (how) => {
    const { field, far, link } = twoProcesses();
    const fail = () => {
      if (how === "dies") link.isUp = false;
      else far.leave();
      drop();
    };
    const drop = field.connect("Ada", { turn: ({ turn }, answer) => (turn === 3 ? fail() : answer({ add: 3 })) }, far);
    await field.start().pass(2 * RETURN_WITHIN_MS);
    expect(field.results).toEqual([]);
    field.connect("Ada", adds(3));
    await field.pass(EVER);
    expect(field.standing("Ada")).toEqual(expect.objectContaining({ won: 2, lost: 0, lostTurns: {}, forfeits: {} }));
  });

  test("a second program with its token takes its place", async () => {
    const { field, far } = twoProcesses();
    field.connect("Ada", adds(0), far);
    await field.pass(0);
    field.connect("Ada", adds(3));
    await field.pass(0);
    await field.start().pass(EVER);
    expect(field.heard("Ada", "goodbye")).toMatchObject([{ reason: "replaced" }]);
    expect(field.standing("Ada")?.won).toBe(2);
  });
});
