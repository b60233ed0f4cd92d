import { describe, expect, test } from "vitest";
import { MOST_CHAT_LINES } from "../../shared/protocol/chat.ts";
import { LIMIT_TICKS } from "../testing/toy.ts";
import { MOST_PLAYERS } from "./company.ts";
import { Stage } from "./testing/stage.ts";

const OK = { ok: true };
const ADD = { type: "add", amount: 100 } as const;

describe("the lobby", () => {
  test("time does not pass and nobody acts before the start", async () => {
    const stage = new Stage();
    const table = await stage.lobby();
    const ada = await table.join("Ada", "red");
    await stage.seconds(5);
    expect(table.state.tick).toBe(0);
    expect(await ada.does(ADD)).toEqual({ refused: "not-started" });
    expect(await ada.asks("pause")).toEqual({ refused: "not-started" });
    expect(await ada.asks("resume")).toEqual({ refused: "not-started" });
  });

  test("a seat holds one person, and is free again once they move", async () => {
    const table = await new Stage().lobby();
    const [ada, ben] = [await table.join("Ada", "red"), await table.join("Ben")];
    expect(await ben.asks("sit", { seat: "red" })).toEqual({ refused: "seat-taken" });
    expect(await ben.asks("sit", { seat: "constructor" })).toEqual({ refused: "unknown-seat" });
    expect(await ada.asks("sit", { seat: "blue" })).toEqual(OK);
    expect(await ben.asks("sit", { seat: "red" })).toEqual(OK);
    expect(await ben.asks("rename", { name: "Benoît" })).toEqual(OK);
    expect(table.session.status.people).toMatchObject([
      { name: "Ada", seat: "blue" },
      { name: "Benoît", seat: "red" },
    ]);
  });

  test("the first to have joined leads, unless the instructor is present", async () => {
    const table = await new Stage().lobby();
    const [ada, ben] = [await table.join("Ada"), await table.join("Ben")];
    for (const type of ["start", "pause", "resume", "end"] as const)
      expect(await ben.asks(type)).toEqual({ refused: "not-leader" });
    expect(await ben.asks("speed", { speed: 2 })).toEqual({ refused: "not-leader" });

    const teacher = await table.join("Teacher", undefined, true);
    expect(await ada.asks("start")).toEqual({ refused: "not-leader" });
    teacher.leaves();
    ada.leaves();
    expect(await ben.asks("start")).toEqual(OK);
    expect(await ben.asks("start")).toEqual({ refused: "already-started" });
  });

  test("a full session still lets its own players back in", async () => {
    const { session } = await new Stage().lobby();
    for (let count = 1; count <= MOST_PLAYERS; count++) await session.admit("device", `Player ${count}`);
    expect(await session.admit("device", "One more")).toEqual({ refused: "session-full" });
    expect(await session.admit("device", "Player 2")).toBe(2);
  });
});

describe("seats", () => {
  test("an NPC plays each empty seat, and never a person's", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await stage.seconds(2);
    await ada.does(ADD);
    expect(table.actorsOf("red")).toEqual(["person"]);
    expect(table.actorsOf("blue")).toEqual(["npc", "npc"]);
    expect(table.actorsOf("green")).toEqual(["npc", "npc"]);
  });

  test("a seat waits 20 s for its player, then an NPC plays it until they return", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    const ben = await table.join("Ben");
    ada.leaves();
    await stage.clock.advance(19_999);
    expect(table.session.status.people[0]).toMatchObject({ name: "Ada", seat: "red", present: false });
    expect(await ben.asks("sit", { seat: "red" })).toEqual({ refused: "seat-taken" });
    expect(table.actorsOf("red")).toEqual([]);

    await stage.clock.advance(1);
    expect(table.session.status.people.map(({ name }) => name)).toEqual(["Ben"]);
    await stage.seconds(1);
    expect(table.actorsOf("red")).toContain("npc");

    ada.returns();
    const before = table.actorsOf("red");
    await stage.seconds(3);
    await ada.does(ADD);
    expect(table.actorsOf("red")).toEqual([...before, "person"]);
    expect(stage.store.row(table.id).tenures.map(({ player }) => player)).toEqual([ada.number, null, ada.number]);
  });

  test("a short absence leaves no trace", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await table.join("Ben");
    ada.leaves();
    await stage.seconds(15);
    ada.returns();
    await stage.seconds(15);
    expect(table.actorsOf("red")).toEqual([]);
    expect(stage.store.row(table.id).tenures).toHaveLength(1);
  });

  test("a latecomer takes a seat from its NPC, and its first player comes back without one", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await table.join("Ben");
    ada.leaves();
    await stage.seconds(21);
    const cleo = await table.join("Cleo", "red");
    ada.returns();
    expect(await ada.does(ADD)).toEqual({ refused: "no-seat" });
    expect(await cleo.does(ADD)).toEqual(OK);
    expect(table.actorsOf("red").at(-1)).toBe("person");
  });

  test("an NPC's unfinished thought is dropped when a person takes its seat", async () => {
    const stage = new Stage();
    const { table } = await stage.playing();
    const ben = await table.join("Ben");
    // Ben sits between the tenth beat, where the blue NPC begins to think, and the thought's next slice.
    table.session.outlets.attach({
      show: (frame) => frame?.tick === 10 && queueMicrotask(() => ben.asks("sit", { seat: "blue" })),
      close() {},
    });
    await stage.seconds(1);
    expect(table.actorsOf("blue")).toEqual([]);
  });
});

describe("time", () => {
  test("it stands still while no person is left", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await stage.seconds(1);
    ada.leaves();
    await stage.seconds(45);
    expect(table.state.tick).toBe(10);
    ada.returns();
    await stage.seconds(1);
    expect(table.state.tick).toBe(20);
    expect(table.actorsOf("red")).toEqual([]);
  });

  test("pause stops it and refuses actions; speed multiplies it", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await stage.seconds(1);
    await ada.asks("pause");
    await stage.seconds(5);
    expect(await ada.does(ADD)).toEqual({ refused: "paused" });
    expect(stage.store.row(table.id)).toMatchObject({ phase: "paused", cuts: [{ checkpoint: { tick: 10 } }] });

    await ada.asks("speed", { speed: 4 });
    await ada.asks("resume");
    await stage.seconds(1);
    expect(table.state.tick).toBe(50);
    expect(table.session.status).toMatchObject({ phase: "playing", speed: 4 });
  });

  test("after a stall the game goes on from where it was", async () => {
    const stage = new Stage();
    const { table } = await stage.playing();
    stage.clock.stall(3_600_000);
    await stage.clock.advance(0);
    expect(table.state.tick).toBe(6);
  });

  test("while the rules are skipping, ticks run many at a time, and no further", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await ada.does({ type: "skip", ticks: 250 });
    await stage.clock.advance(300);
    expect(table.state.tick).toBe(250);
    await stage.seconds(1);
    expect(table.state.tick).toBe(260);
  });

  test("NPCs do in skipped ticks just what they do in ordinary ones", async () => {
    const [skipped, ordinary] = [new Stage(), new Stage()];
    const [fast, slow] = [await skipped.playing(), await ordinary.playing()];
    await fast.ada.does({ type: "skip", ticks: 250 });
    await skipped.clock.advance(300);
    await ordinary.seconds(25);
    expect(fast.table.actorsOf("blue")).toHaveLength(25);
    expect(fast.table.session.match.inputs.slice(2).map(({ tick, input }) => [tick, input])).toEqual(
      slow.table.session.match.inputs.slice(1).map(({ tick, input }) => [tick, input]),
    );
  });

  test.each([
    ["a tick", { ticks: 2 }, 2],
    ["an NPC's action", { ticks: 250, untilBlue: 1 }, 10],
  ])("a skip that %s ends stops on that very tick, at any speed", async (_, skip, tick) => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await ada.asks("speed", { speed: 4 });
    await ada.does({ type: "skip", ...skip });
    await stage.clock.advance(100);
    expect(table.state.tick).toBe(tick);
  });
});

describe("actions", () => {
  test("while the rules await one seat, the others are out of turn, NPCs too", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    const ben = await table.join("Ben", "blue");
    await ada.does({ type: "await", seat: "blue" });
    expect(await ada.does(ADD)).toEqual({ refused: "out-of-turn" });
    await stage.seconds(2);
    expect(table.state.sums).toEqual({ red: 0, blue: 0, green: 0 });
    expect(await ben.does({ type: "await", seat: null })).toEqual(OK);
    expect(await ada.does(ADD)).toEqual(OK);
  });

  test("a resent action applies once, and two players may choose the same id", async () => {
    const { table, ada } = await new Stage().playing();
    const ben = await table.join("Ben", "blue");
    expect(await Promise.all([ada.does(ADD, "1"), ada.does(ADD, "1"), ben.does(ADD, "1")])).toEqual([OK, OK, OK]);
    expect(table.state.sums).toMatchObject({ red: 100, blue: 100 });
  });

  test("a refused action gives the rules' reason, and leaves its id unused", async () => {
    const { table, ada } = await new Stage().playing();
    expect(await ada.does({ type: "add", amount: -1 }, "1")).toEqual({ refused: "negative" });
    expect(await ada.asks("act", { id: "1", action: { type: "fly" } })).toMatchObject({ refused: "malformed" });
    await ada.does(ADD, "1");
    expect(table.state.sums.red).toBe(100);
  });
});

describe("settings", () => {
  const NIGHT = { setting: "light", choice: "night" };

  test("the leader picks among the briefing's choices, in the lobby only", async () => {
    const stage = new Stage();
    const table = await stage.lobby();
    const [ada, ben] = [await table.join("Ada"), await table.join("Ben")];
    expect(table.session.status.settings).toEqual({ light: "day" });
    expect(await ben.asks("setting", NIGHT)).toEqual({ refused: "not-leader" });
    for (const wrong of [{ choice: "dusk" }, { setting: "constructor" }, { setting: "__proto__" }])
      expect(await ada.asks("setting", { ...NIGHT, ...wrong })).toMatchObject({ refused: "unknown-setting" });
    expect([await ada.asks("setting", NIGHT), await ada.asks("setting", NIGHT)]).toEqual([OK, OK]);
    expect(table.session.recorder.entities.get("light")?.data).toBe("night");
    expect(stage.store.row(table.id).inputs).toMatchObject([{ input: { type: "setting", ...NIGHT } }]);

    await ada.asks("start");
    expect(await ada.asks("setting", { ...NIGHT, choice: "day" })).toEqual({ refused: "already-started" });
    expect(table.session.status.settings).toEqual({ light: "night" });
  });

  test.each(["a crash", "a shutdown"])("they outlast %s", async (how) => {
    const stage = new Stage();
    const table = await stage.lobby();
    await (await table.join("Ada")).asks("setting", NIGHT);
    if (how === "a shutdown") await stage.host.stop();
    const resumed = await new Stage(stage.store).open(table.id);
    expect([resumed.state.light, resumed.session.status.settings]).toEqual(["night", { light: "night" }]);
  });
});

describe("cues", () => {
  const BELL = { cue: "bell" };

  test("only the instructor sets one off, during play, and it outlasts a crash", async () => {
    const stage = new Stage();
    const table = await stage.lobby();
    const [ada, teacher] = [await table.join("Ada"), await table.join("Teacher", undefined, true)];
    expect(await teacher.asks("cue", BELL)).toEqual({ refused: "not-started" });
    await teacher.asks("start");
    await teacher.asks("pause");
    expect(await teacher.asks("cue", BELL)).toEqual({ refused: "paused" });
    await teacher.asks("resume");
    expect(await ada.asks("cue", BELL)).toEqual({ refused: "not-instructor" });
    expect(await teacher.asks("cue", BELL)).toEqual(OK);
    expect(await teacher.asks("cue", BELL)).toEqual({ refused: "not-ready" });
    expect((await new Stage(stage.store).open(table.id)).state.rung).toBe(true);
  });

  test("a leader who is no instructor cannot", async () => {
    const { ada } = await new Stage().playing();
    expect(await ada.asks("cue", BELL)).toEqual({ refused: "not-instructor" });
  });
});

describe("chat", () => {
  test("a line keeps its moment and its author's seat through a crash, and follows erased ones", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await ada.asks("chat", { text: "Erase me" });
    await stage.seconds(1);
    await ada.asks("chat", { text: "Which side?" });
    stage.store.row(table.id).chat.shift();

    const resumed = await new Stage(stage.store).open(table.id);
    await (await resumed.join("Ben")).asks("chat", { text: "Left" });
    expect(resumed.session.chat.after(0)).toEqual([
      { sequence: 1, tick: 10, player: { number: 1, name: "Ada" }, seat: "red", text: "Which side?" },
      { sequence: 2, tick: 10, player: { number: 2, name: "Ben" }, seat: null, text: "Left" },
    ]);
    expect(stage.store.row(table.id).chat).toHaveLength(2);
  });

  test("a player who has used up their lines silences nobody else", async () => {
    const { table, ada } = await new Stage().playing();
    const line = { text: "Hello" };
    const replies = await Promise.all(Array.from({ length: MOST_CHAT_LINES + 1 }, () => ada.asks("chat", line)));
    expect(replies.slice(-2)).toEqual([OK, { refused: "chat-full" }]);
    expect(await (await table.join("Ben")).asks("chat", line)).toEqual(OK);
  });
});

describe("the end", () => {
  test("a session that is ended early gets its result, with the rest not reached", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await stage.seconds(1);
    expect(await ada.asks("end")).toEqual(OK);
    expect(stage.store.row(table.id)).toMatchObject({
      phase: "ended",
      tick: 10,
      outcome: { ending: "ended-early", finished: false, debrief: { objectives: [{ outcome: "not-reached" }] } },
    });
    await stage.seconds(1);
    expect(table.state.tick).toBe(10);
    expect(await ada.does(ADD)).toEqual({ refused: "ended" });
    expect(await table.session.admit("device", "Late")).toEqual({ refused: "ended" });
  });

  test("the rules' own ending finishes it", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await ada.does({ type: "finish" });
    await stage.seconds(1);
    expect(table.session.status.phase).toBe("ended");
    expect(stage.store.row(table.id).outcome).toMatchObject({ ending: "finished", finished: true });
  });

  test("the time limit ends it", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await ada.does({ type: "skip", ticks: 2 * LIMIT_TICKS });
    await stage.seconds(5);
    expect(stage.store.row(table.id)).toMatchObject({ tick: LIMIT_TICKS, outcome: { ending: "time-limit" } });
  });
});
