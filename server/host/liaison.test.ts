import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { recordingSchema } from "../../shared/recording/schema.ts";
import type { Playable } from "../games/catalogue.ts";
import { Match } from "./match.ts";
import type { Program } from "./program.ts";
import { simulateAndRecord } from "./simulation.ts";
import { type AskingState, askingCatalogue, PROGRAM } from "./testing/asking.ts";
import { MemoryStore } from "./testing/memory-store.ts";
import { Stage, type Table } from "./testing/stage.ts";

const catalogue = askingCatalogue(({ tick }) => tick);

/** It answers with the sum of the questions so far, so a run that has missed one gives another answer. */
class Adder implements Program {
  running = 0;
  before: () => unknown = () => {};

  start() {
    let [sum, open] = [0, 1];
    this.running++;
    return {
      answer: async (question: unknown) => {
        await this.before();
        sum += question as number;
        return sum;
      },
      close: async () => {
        this.running -= open;
        open = 0;
      },
    };
  }
}

function staged(store = new MemoryStore()) {
  const adder = new Adder();
  return { adder, stage: new Stage(store, catalogue, 0, new Map([[PROGRAM, adder]])) };
}

const answersAt = ({ state }: Table) => (state as AskingState).answers;

test("a prompt program costs no tick, at any speed or in a skip", async () => {
  const { stage } = staged();
  const { table, ada } = await stage.playing();
  await stage.seconds(1);
  expect([table.state.tick, answersAt(table)]).toEqual([10, [3, 9, 18]]);
  await ada.asks("speed", { speed: 4 });
  await stage.seconds(1);
  expect(table.state.tick).toBe(50);
  await ada.does({ type: "skip", ticks: 9 });
  await stage.seconds(0.1);
  expect([table.state.tick, answersAt(table).length]).toEqual([59, 19]);
});

test("time stands still until the answer comes, and an answer in a pause runs no tick", async () => {
  const { stage, adder } = staged();
  const { table, ada } = await stage.playing();
  let release = () => {};
  adder.before = () => new Promise<void>((resolve) => (release = resolve));
  await stage.seconds(2);
  expect(await ada.does({ type: "add", amount: 1 })).toEqual({ ok: true });
  await ada.asks("pause");
  release();
  await turn();
  expect([table.state.tick, answersAt(table)]).toEqual([3, [3]]);
});

test("a failure pauses the session with its cause, and resuming brings a new run up to date", async () => {
  const { stage, adder } = staged();
  const { table, ada } = await stage.playing();
  await stage.seconds(0.7);
  adder.before = () => Promise.reject(new Error("It crashed."));
  await stage.seconds(1);
  expect(table.session.status).toMatchObject({ phase: "paused", failure: "It crashed." });
  expect([table.state.tick, adder.running, stage.errors.length]).toEqual([9, 0, 1]);

  adder.before = () => {};
  await ada.asks("resume");
  await stage.seconds(0.4);
  expect(table.session.status).not.toHaveProperty("failure");
  expect(answersAt(table)).toEqual([3, 9, 18, 30]);
  await ada.asks("end");
  expect(adder.running).toBe(0);
});

test("a server that lacks the program opens the session, and says so when it needs an answer", async () => {
  const { stage, adder } = staged();
  const { table } = await stage.playing();
  await stage.seconds(1);
  await stage.host.stop();
  expect(adder.running).toBe(0);

  const without = new Stage(stage.store, catalogue);
  const reopened = await without.open(table.id);
  await reopened.join("Ada");
  await without.seconds(1);
  expect(answersAt(reopened)).toEqual([3, 9, 18]);
  expect(reopened.session.status).toMatchObject({ phase: "paused", failure: expect.stringContaining(PROGRAM) });
});

test("a simulation waits too, and its recording replays without the program", async () => {
  const playable = catalogue.find("toy") as Playable;
  const short = { ...playable, rules: { ...playable.rules, limitTicks: 10 } };
  const adder = new Adder();
  const { match, recording } = await simulateAndRecord(short, 1, {}, {}, new Map([[PROGRAM, adder]]));
  expect([(match.state as AskingState).answers, adder.running]).toEqual([[3, 9, 18], 0]);

  const again = new Match(short.rules, 1);
  again.replay(recordingSchema.parse(recording).resume?.inputs ?? [], match.tick);
  expect(again.state).toEqual(match.state);
  await expect(simulateAndRecord(short, 1)).rejects.toThrow(`started without "${PROGRAM}"`);
});

test("steps in a pause wait for the program, as play does", async () => {
  const { table } = await staged().stage.playing();
  const teacher = await table.join("Teacher", undefined, true);
  await teacher.asks("step", { ticks: 10 });
  await turn();
  expect([table.state.tick, answersAt(table)]).toEqual([10, [3, 9, 18]]);
});
