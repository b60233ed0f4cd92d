import { describe, expect, test } from "vitest";
import { entitiesAt } from "../../shared/recording/playback.ts";
import { RULES_THAT_CAN_THROW, toyCatalogue } from "../testing/toy.ts";
import { glanceAt } from "./glance.ts";
import { STALLED_AFTER_MS } from "./journal.ts";
import { IDLE_MS } from "./session.ts";
import { MemoryStore } from "./testing/memory-store.ts";
import { Stage } from "./testing/stage.ts";

const OK = { ok: true };
const ADD = { type: "add", amount: 100 } as const;

describe("resuming", () => {
  /** Plays for 70 s. After `milliseconds`, `interrupt` gives the stage on which play goes on. */
  async function recordingOf(milliseconds: number, interrupt: (stage: Stage) => Promise<Stage>) {
    const first = new Stage();
    const { table, ada } = await first.playing();
    await first.clock.advance(milliseconds);
    await ada.does(ADD, "before");

    const second = await interrupt(first);
    const again = await (await second.open(table.id)).join("Ada");
    await again.asks("resume");
    await again.does(ADD, "before");
    await second.clock.advance(70_000 - milliseconds);
    await again.does(ADD, "after");
    await again.asks("end");

    const { tick, events, inputs, tenures, outcome, cuts } = second.store.row(table.id);
    const reels = cuts.map(({ reel }) => reel);
    // An action shows in the next tick's picture, or in its own tick's when play stops there.
    const pictures = Array.from({ length: tick + 1 }, (_, at) => at)
      .filter((at) => at !== milliseconds / 100)
      .map((at) => entitiesAt({ reels }, at, "instructor").toSorted((a, b) => a.id.localeCompare(b.id)));
    return { tick, events, inputs, tenures, outcome, pictures, state: cuts.at(-1)?.checkpoint.state };
  }

  const crash = async ({ store }: Stage) => new Stage(store);
  const shutdown = (stage: Stage) => stage.host.stop().then(() => crash(stage));

  test.each([
    ["a shutdown", 12_300, shutdown],
    ["a crash before the first checkpoint", 12_300, crash],
    ["a crash after a checkpoint", 41_700, crash],
  ])("play after %s equals play that was never interrupted", async (_, milliseconds, interrupt) => {
    const uninterrupted = await recordingOf(milliseconds, async (stage) => stage);
    expect(uninterrupted.tick).toBe(700);
    expect(await recordingOf(milliseconds, interrupt)).toEqual(uninterrupted);
  });

  test("after a crash a session waits in a pause and says why, but after a shutdown it goes on", async () => {
    const statusAfter = async (interrupt: typeof crash) => {
      const first = new Stage();
      const { table } = await first.playing();
      const resumed = await (await interrupt(first)).open(table.id);
      await resumed.join("Ada");
      const { phase, stopped } = resumed.session.status;
      return [phase, stopped];
    };
    expect([await statusAfter(crash), await statusAfter(shutdown)]).toEqual([
      ["paused", "restart"],
      ["playing", undefined],
    ]);
  });

  test("the wall hears of a crash too, until play resumes", async () => {
    const first = new Stage();
    const { table } = await first.playing();
    const resumed = await (await crash(first)).open(table.id);
    const ada = await resumed.join("Ada");
    expect(glanceAt(resumed.session, undefined).stopped).toBe("restart");
    await ada.asks("resume");
    expect(glanceAt(resumed.session, undefined).stopped).toBeUndefined();
  });

  test("a seat waits for whoever held it, but not for a player whom an NPC had replaced", async () => {
    const first = new Stage();
    const { table, ada } = await first.playing();
    await table.join("Ben", "blue");
    await table.join("Cleo", "green");
    ada.leaves();
    await first.seconds(21);

    const second = await shutdown(first);
    const resumed = await second.open(table.id);
    await resumed.join("Ben");
    expect(resumed.session.match.controllers).toEqual({ red: "npc", blue: "person", green: "person" });
    await resumed.join("Ada");
    await second.seconds(20);
    expect(resumed.session.match.controllers).toEqual({ red: "person", blue: "person", green: "npc" });
  });

  test("a lobby keeps its seats, and a paused session stays paused", async () => {
    const first = new Stage();
    const lobby = await first.lobby();
    await lobby.join("Ben", "blue");
    const { table, ada } = await first.playing();
    await ada.asks("pause");

    const second = await shutdown(first);
    expect((await second.open(lobby.id)).session.status).toMatchObject({ phase: "lobby", people: [{ seat: "blue" }] });
    expect((await second.open(table.id)).session.status.phase).toBe("paused");
  });

  test("an empty session leaves memory with all its timers, and comes back on demand", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await stage.seconds(1);
    ada.leaves();
    await stage.clock.advance(IDLE_MS);
    expect(table.closed).toBe(true);
    expect(stage.clock.pending).toBe(0);
    expect((await stage.open(table.id)).state).toEqual(table.state);
  });

  test("a session that is asked for while it is closing loses nothing", async () => {
    const stage = new Stage();
    const { table } = await stage.playing();
    await stage.clock.advance(300);
    table.session.close();
    const [one, other] = await Promise.all([stage.open(table.id), stage.open(table.id)]);
    expect(one.session).toBe(other.session);
    expect(one.state.tick).toBe(3);
  });

  test("a session that cannot be resumed is ended, and keeps its recording", async () => {
    const first = new Stage();
    const { table } = await first.playing();
    await first.seconds(1);
    const second = await shutdown(first);
    for (const { checkpoint } of second.store.row(table.id).cuts) checkpoint.state = "{}";

    expect(await second.host.open(table.id)).toEqual({ refused: "ended" });
    expect(second.store.row(table.id)).toMatchObject({ tick: 10, cuts: [{}], outcome: { ending: "fault" } });
    expect(second.errors).toHaveLength(1);
  });

  test("a host whose session was taken over acknowledges nothing more, and lets it go", async () => {
    const first = new Stage();
    const [taken, kept] = [await first.playing(), await first.playing()];
    const lateLobby = await first.lobby();
    const second = new Stage(first.store);
    await Promise.all([second.open(taken.table.id), second.open(lateLobby.id)]);

    expect(await Promise.all([taken.ada.does(ADD), kept.ada.does(ADD)])).toEqual([{ refused: "server-error" }, OK]);
    expect(await lateLobby.session.admit("device", "Ben")).toEqual({ refused: "server-error" });
    expect([taken.table.closed, kept.table.closed]).toEqual([true, false]);
  });
});

describe("a fault in the rules", () => {
  test.each([...RULES_THAT_CAN_THROW, "score"] as const)("in %s stops only its own session", async (rule) => {
    const stage = new Stage();
    const [broken, sound] = [await stage.playing(), await stage.playing()];
    await stage.clock.advance(500);
    await broken.ada.does({ type: "break", rule });
    if (rule === "apply") expect(await broken.ada.does(ADD)).toEqual({ refused: "server-error" });
    if (rule === "debrief" || rule === "score") await broken.ada.asks("end");
    await stage.clock.advance(1500);

    const { outcome, cuts } = stage.store.row(broken.table.id);
    expect(broken.table.session.status.phase).toBe("ended");
    expect(outcome).toMatchObject({ ending: "fault", finished: false });
    expect(entitiesAt({ reels: cuts.map(({ reel }) => reel) }, 5, "spectator")[0]?.data).toMatchObject({ tick: 5 });
    expect(stage.errors).toContain("A rule failed, and its session was stopped.");
    expect(sound.table.state.tick).toBe(20);
    expect(await sound.ada.does(ADD)).toEqual(OK);
  });
});

describe("saving", () => {
  test("all sessions share one transaction, at most four times a second", async () => {
    const stage = new Stage(new MemoryStore(), toyCatalogue(), 250);
    const tables = [await stage.lobby(), await stage.lobby()];
    for (let beat = 0; beat < 20; beat++) {
      for (const { session } of tables) void session.admit("device", `Player ${beat}`);
      await stage.clock.advance(50);
    }
    expect(stage.store.commits).toEqual(Array(5).fill(tables.map(({ id }) => id)));
  });

  test("while the database is away an action applies at once, its reply waits, and play soon pauses", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    stage.store.fails = () => true;
    const replies: unknown[] = [];
    void ada.does(ADD).then((reply) => replies.push(reply));
    await stage.seconds(10);
    expect(table.state).toMatchObject({ tick: STALLED_AFTER_MS / 100 - 1, sums: { red: 100 } });
    expect(table.session.status).toMatchObject({ phase: "paused", stopped: "database" });
    expect([replies, await ada.does(ADD)]).toEqual([[], { refused: "database-away" }]);

    stage.store.fails = () => false;
    await stage.clock.advance(1200);
    expect(replies).toEqual([OK]);
    await stage.clock.advance(1100);
    expect(table.session.status.phase).toBe("playing");
    expect(stage.store.row(table.id).events).toEqual(table.session.match.events);
  });

  test("a write that the database will never take costs only its own session", async () => {
    const stage = new Stage();
    const [bad, good] = [await stage.playing(), await stage.playing()];
    stage.store.fails = (writes) => writes.some(({ id }) => id === bad.table.id);
    expect(await Promise.all([bad.ada.does(ADD), good.ada.does(ADD)])).toEqual([{ refused: "server-error" }, OK]);
    expect([bad.table.closed, good.table.closed]).toEqual([true, false]);
  });

  test("nothing is written after a write that was lost, so the log has no gap", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    const later: Promise<unknown>[] = [];
    stage.store.fails = (writes) => {
      if (later.length === 0) later.push(ada.does(ADD, "later"));
      return writes.some(({ inputs }) => inputs.some(({ request }) => request?.endsWith("lost")));
    };
    await ada.does(ADD, "lost");
    expect(await later[0]).toEqual({ refused: "server-error" });
    expect((await stage.open(table.id)).state.sums.red).toBe(0);
  });

  test("a shutdown waits for the database", async () => {
    const stage = new Stage();
    const { table } = await stage.playing();
    await stage.clock.advance(300);
    stage.store.fails = () => true;
    const tickAtExit = stage.host.stop().then(() => stage.store.row(table.id).tick);
    await stage.seconds(3);
    stage.store.fails = () => false;
    await stage.seconds(1);
    expect(await tickAtExit).toBe(3);
    expect(await stage.host.open(table.id)).toMatchObject({ refused: "server-error" });
  });
});
