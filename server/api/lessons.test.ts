import { describe, expect, onTestFinished, test } from "vitest";
import type { Person } from "../../shared/protocol/classes.ts";
import type { Branched, Branches, Door, Joined, Replay } from "../../shared/protocol/http.ts";
import type { Lesson, LessonDoor, Plan } from "../../shared/protocol/lessons.ts";
import { REMOVED } from "../../shared/protocol/session.ts";
import { FeedLink } from "../testing/feed-link.ts";
import { Pupil, TaughtLesson } from "../testing/lesson.ts";
import { secretOf } from "../testing/toy.ts";
import { toyServer } from "../testing/toy-server.ts";
import { until } from "../testing/until.ts";

const server = await toyServer();
const teacher = server.device();
await teacher.signUp(server.setupLink, "Grace");

const OK = { ok: true };
const refused = (reason: string) => expect.objectContaining({ refused: reason });

/** Its teams would otherwise play on through later tests. */
async function launch(people: Partial<Person>[], plan?: Partial<Plan>) {
  const lesson = await TaughtLesson.launch(teacher, people, plan);
  onTestFinished(() => lesson.orders({ type: "close" }).then(() => void lesson.feed.socket.close()));
  return lesson;
}

/** Ada and Ben in team 1 and Cy in team 2, all in their rooms. */
async function inPlay(plan = {}) {
  const people = [
    ["Ada", "A", "red"],
    ["Ben", "A", "blue"],
    ["Cy", "B", "red"],
  ] as const;
  const lesson = await launch(
    people.map(([name, group, seat]) => ({ name, group, profession: `${seat} person` })),
    { teaming: "groups", professions: { "red person": ["red"], "blue person": ["blue"] }, ...plan },
  );
  const [ada, ben, cy] = [await lesson.joins("Ada"), await lesson.joins("Ben"), await lesson.joins("Cy")];
  await lesson.orders({ type: "form" });
  const links = { ada: await ada.enter(), ben: await ben.enter(), cy: await cy.enter() };
  await lesson.orders({ type: "start" });
  await until(() => expect(links.ada.status.phase).toBe("playing"));
  return { lesson, ada, ben, cy, links };
}

describe("joining", () => {
  const roster = [
    { name: "Zoé Martin", email: "zoe@example.org" },
    { name: "Léo Petit", email: "leo1@example.org" },
    { name: "Léo Petit", email: "leo2@example.org" },
  ];

  test("a name is found on the roster however it is typed, and namesakes are asked for their address", async () => {
    const lesson = await launch(roster);
    const joins = (name: string) =>
      server.device().call(`/lesson-codes/${lesson.code.toLowerCase()}/learners`, { name });
    expect(await (await lesson.joins("MARTIN, zoe")).you()).toMatchObject({
      name: "Zoé Martin",
      listed: true,
      place: null,
    });
    expect((await joins("Zoé Martin")).body).toEqual(refused("name-taken"));
    expect((await joins("leo petit")).body).toEqual(refused("ambiguous-name"));
    expect((await joins("LEO2@example.org")).body).toMatchObject({ you: { name: "Léo Petit" } });
    expect(await lesson.wall()).toMatchObject({ absent: ["Léo Petit"], waiting: { length: 2 } });
    expect((await server.device().call(`/codes/${lesson.code}`)).body).toEqual(refused("lesson-code"));
  });

  test("a mistyped name can be corrected, and leaves no learner behind", async () => {
    const lesson = await launch(roster);
    const zoe = await lesson.joins("Zoe Matrin");
    expect(await zoe.you()).toMatchObject({ listed: false });
    await zoe.device.ok(`/lesson-codes/${lesson.code}/learners`, { name: "Zoe Martin" });
    expect((await lesson.wall()).waiting).toMatchObject([{ name: "Zoé Martin" }]);
    expect(await teacher.ok(`/classes/${lesson.classId}`)).toMatchObject({ learners: { length: 3 } });
  });

  test("a personal link needs no name, and takes the seat to another browser", async () => {
    const { lesson, ada } = await inPlay();
    const { learners } = await teacher.ok<{ learners: { name: string; token: string }[] }>(
      `/classes/${lesson.classId}`,
    );
    const phone = server.device();
    await phone.ok("/me", { token: learners.find(({ name }) => name === "Ada")?.token });
    const place = await ada.place();
    expect(await phone.ok<LessonDoor>(`/lesson-codes/${lesson.code}/learners`, {})).toMatchObject({
      known: "Ada",
      you: { place },
    });
    expect(await (await phone.connect(place)).does({ type: "add", amount: 1 })).toEqual(OK);
  });

  test("a learner whose browser has passed to another is not taken for one without a cookie", async () => {
    const { lesson, ada } = await inPlay();
    await ada.device.ok(`/lesson-codes/${lesson.code}/learners`, { name: "Di" });
    for (const type of ["end", "form", "start"] as const) await lesson.orders({ type });
    const stranger = server.device();
    for (const list of ["sessions", "unfinished"])
      expect(await stranger.ok(`/device/${list}`)).toMatchObject({ sessions: [] });
    expect(await stranger.ok(`/lesson-codes/${lesson.code}`)).toMatchObject({ you: null });
  });

  test("a team's own code lets no stranger in, and the door tells nothing of the roster", async () => {
    const { lesson, ada } = await inPlay();
    const stranger = server.device();
    expect((await stranger.call(`/codes/${(await ada.place()).code}/players`, { name: "Eve" })).status).toBe(403);
    expect(JSON.stringify(await stranger.ok(`/lesson-codes/${lesson.code}`))).not.toMatch(/Ada|Ben/);
  });
});

describe("teams", () => {
  test("a plan that names no such seat, or leaves learners none, is refused", async () => {
    const { classId } = await launch([]);
    const tries = async (plan: object) =>
      (await teacher.call(`/classes/${classId}/lessons`, { scenario: "toy", ...plan })).body;
    expect(await tries({ reserved: ["pink"] })).toEqual(refused("unknown-seat"));
    expect(await tries({ reserved: ["red", "blue", "green"] })).toEqual(refused("malformed"));
    expect(await tries({ settings: { light: "dusk" } })).toEqual(refused("unknown-setting"));
  });

  test("NPCs keep a reserved seat, an extra learner observes, and the next round rotates them", async () => {
    const plan = { teams: 1, reserved: ["green"], settings: { light: "night" }, watchFor: ["Who speaks up?"] };
    const lesson = await launch([], plan);
    expect(await lesson.orders({ type: "form" })).toEqual(refused("nobody-here"));
    const ada = await lesson.joins("Ada");
    for (const name of ["Ben", "Cy"]) await lesson.joins(name);
    const feed = await FeedLink.open(ada.device);
    await feed.asks("attend", { code: lesson.code });

    const held: Record<string, string[]> = { Ada: [], Ben: [], Cy: [] };
    for (const round of [1, 2, 3]) {
      expect(await lesson.orders({ type: "form" })).toEqual(OK);
      expect(await lesson.orders({ type: "form" })).toEqual(refused("teams-playing"));
      await until(() => expect(feed.changes).toBe(round));
      const door = await ada.device.ok<Door>(`/codes/${(await ada.place()).code}`);
      expect(door.lesson).toMatchObject({ round, team: 1, watchFor: plan.watchFor });
      expect((await ada.enter()).status.settings).toEqual(plan.settings);
      for (const [name, seat] of Object.entries((await lesson.seating())[0] ?? {})) held[name]?.push(String(seat));
      await lesson.orders({ type: "end" });
    }
    for (const seats of Object.values(held)) expect(seats.sort()).toEqual(["blue", "null", "red"]);
  });

  test("latecomers who join at once get the free seat, and then observe", async () => {
    const lesson = await launch([], { reserved: ["green"] });
    await lesson.joins("Ada");
    await lesson.orders({ type: "form" });
    await lesson.orders({ type: "start" });
    await Promise.all(["Ben", "Cy"].map((name) => lesson.joins(name)));
    const [team = {}, ...others] = await lesson.seating();
    expect([Object.values(team).map(String).sort(), others]).toEqual([["blue", "null", "red"], []]);
  });

  test("learners cannot change seats or end the session, nor lift the instructor's pause", async () => {
    const { lesson, links } = await inPlay();
    const leader =
      links.ada.status.people.find(({ number }) => number === links.ada.status.leader)?.name === "Ada"
        ? links.ada
        : links.ben;
    for (const [type, message] of [["sit", { seat: "green" }], ["rename", { name: "X" }], ["end"]] as const)
      expect(await leader.asks(type, message)).toEqual(refused("instructor-decides"));
    expect([await leader.asks("pause"), await leader.asks("resume")]).toEqual([OK, OK]);
    await lesson.orders({ type: "pause", team: 1 });
    expect(await leader.asks("resume")).toEqual(refused("held"));
    expect((await lesson.wall()).teams).toMatchObject([{ phase: "paused", held: true }, { phase: "playing" }]);
    await lesson.orders({ type: "resume" });
    expect(await leader.asks("pause")).toEqual(OK);
  });

  test("a time limit runs on the wall clock at any speed, and not in a pause", async () => {
    const { lesson, links } = await inPlay({ minutes: 1 });
    await links.cy.asks("speed", { speed: 2 });
    await lesson.orders({ type: "pause", team: 1 });
    await server.clock.advance(59_000);
    expect((await lesson.wall()).teams).toMatchObject([{ secondsLeft: 60 }, { secondsLeft: 1, tick: 1_180 }]);
    await server.clock.advance(1_000);
    await until(() => expect(links.cy.status.phase).toBe("ended"));
    expect(await teacher.ok(`/sessions/${(await lesson.wall()).teams[1]?.session}/outcome`)).toMatchObject({
      ending: "time-limit",
    });
  });
});

describe("the wall", () => {
  test("it says who has raised a hand and who has gone, as it happens", async () => {
    const { lesson, links } = await inPlay();
    const [ada, cy] = [await lesson.idOf("Ada"), await lesson.idOf("Cy")];
    await links.ada.asks("hand", { raised: true });
    await links.cy.room.leave();
    await until(async () => {
      await server.clock.advance(700);
      expect(lesson.feed.walls.at(-1)?.teams.map(({ attention }) => attention)).toEqual([
        [{ reason: "hand", learner: ada }],
        [{ reason: "away", learner: cy }],
      ]);
    });
    await lesson.orders({ type: "answer", learner: ada });
    expect((await lesson.wall()).teams[0]?.attention).toEqual([]);
  });

  test("a message and a complication reach one team or all", async () => {
    const { lesson, links } = await inPlay();
    await lesson.orders({ type: "message", text: "Five minutes <b>left</b>" });
    await until(() =>
      expect([links.ada, links.cy].map(({ chat }) => chat[0]?.text)).toEqual(Array(2).fill("Five minutes <b>left</b>")),
    );
    await lesson.orders({ type: "cue", team: 2, cue: "bell" });
    await server.clock.advance(100);
    expect((await lesson.wall()).teams.map(({ cues }) => cues[0]?.state)).toEqual(["ready", "used"]);
    expect(await lesson.orders({ type: "cue", team: 2, cue: "bell" })).toEqual(refused("not-ready"));
  });

  test("a learner is moved within a team by exchange, and to another team with their seat", async () => {
    const { lesson, ada, links } = await inPlay();
    const learner = await lesson.idOf("Ada");
    await lesson.orders({ type: "move", learner, team: 1, seat: "blue" });
    expect(await lesson.seating()).toEqual([{ Ada: "blue", Ben: "red" }, { Cy: "red" }]);
    expect(await lesson.orders({ type: "move", learner, team: 2, seat: "pink" })).toEqual(refused("unknown-seat"));
    await lesson.orders({ type: "move", learner, team: 2, seat: "green" });
    expect(await links.ada.closed).toBe(REMOVED);
    expect(await lesson.seating()).toEqual([{ Ben: "red" }, { Ada: "green", Cy: "red" }]);
    await lesson.orders({ type: "move", learner, team: 1, seat: "blue" });
    expect(await ada.place()).toMatchObject({ team: 1 });
  });

  test("a removed learner stays out under any name until readmitted, which also lets another browser in", async () => {
    const { lesson, ben, links } = await inPlay();
    const [learner, place] = [await lesson.idOf("Ben"), await ben.place()];
    await lesson.orders({ type: "remove", learner });
    expect(await links.ben.closed).toBe(REMOVED);
    expect((await ben.device.call(`/codes/${place.code}/connections`, place)).body).toEqual(refused("removed"));
    expect((await ben.device.call(`/lesson-codes/${lesson.code}/learners`, { name: "Bob" })).body).toEqual(
      refused("removed"),
    );
    await lesson.orders({ type: "readmit", learner });
    expect(await ben.place()).toEqual(place);
    const laptop = await Pupil.join(server.address, lesson.code, "Ben");
    expect(await (await laptop.enter()).does({ type: "add", amount: 1 })).toEqual(OK);
  });

  test("an enlarged room sends its whole picture and then its changes, only for a session of the lesson", async () => {
    const { lesson, ada } = await inPlay();
    const { id: session } = await ada.place();
    const other = await server.device().create("Eve");
    expect(await lesson.feed.asks("enlarge", { lesson: lesson.id, session: other.id })).toEqual(refused("not-found"));
    await lesson.feed.asks("enlarge", { lesson: lesson.id, session });
    await until(async () => {
      await server.clock.advance(200);
      expect(lesson.feed.scenes.length).toBeGreaterThan(1);
    });
    const [whole, next] = lesson.feed.scenes;
    expect(JSON.stringify(whole)).toContain(secretOf("instructor"));
    expect([whole, next].map((scene) => [scene?.backdrop, scene?.set.some(({ id }) => id === "light")])).toEqual([
      [{ floor: "plain" }, true],
      [undefined, false],
    ]);
  });

  test("the instructor can enter a room and take an NPC's seat", async () => {
    const { ada } = await inPlay();
    const link = await teacher.connect(await teacher.ok<Joined>(`/sessions/${(await ada.place()).id}/visits`, {}));
    expect([await link.asks("sit", { seat: "green" }), await link.does({ type: "add", amount: 1 })]).toEqual([OK, OK]);
  });

  test("closing ends every team and the code", async () => {
    const { lesson } = await inPlay();
    await lesson.orders({ type: "close" });
    expect(await teacher.ok<Lesson>(`/lessons/${lesson.id}`)).toMatchObject({
      open: false,
      sessions: Array(2).fill({ phase: "ended" }),
    });
    expect((await server.device().call(`/lesson-codes/${lesson.code}/learners`, { name: "Di" })).body).toEqual(
      refused("ended"),
    );
  });
});

describe("playing again", () => {
  async function played() {
    const { lesson, ada, ben, links } = await inPlay();
    await server.clock.advance(2_000);
    await links.ben.asks("chat", { text: "Ready" });
    await server.clock.advance(2_000);
    await links.ada.does({ type: "add", amount: 100 }, "1");
    await server.clock.advance(1_000);
    const { id } = await ada.place();
    expect((await teacher.call(`/sessions/${id}/branches`, { tick: 40 })).body).toEqual(refused("not-ended"));
    await lesson.orders({ type: "end" });
    return { lesson, ada, ben, id };
  }

  test("the team comes back paused just before the mistake, and the original is untouched", async () => {
    const { lesson, ada, id } = await played();
    const before = await teacher.ok<Replay>(`/sessions/${id}/replay`);
    const branch = await teacher.ok<Branched>(`/sessions/${id}/branches`, { tick: 40 });
    expect((await teacher.call(`/sessions/${id}/branches`, { tick: 40 })).body).toEqual(refused("teams-playing"));
    expect(await ada.place()).toMatchObject({ id: branch.id, phase: "paused" });
    const link = await ada.enter();
    expect([link.tick, link.chat.length]).toEqual([40, 1]);
    await lesson.orders({ type: "resume", team: 1 });
    await link.does({ type: "add", amount: 7 }, "1");
    await server.clock.advance(100);
    await until(() =>
      expect(link.entities.find((entity) => entity.id === "board")?.data).toMatchObject({ sums: { red: 7 } }),
    );
    await lesson.orders({ type: "end" });

    const after = await teacher.ok<Replay>(`/sessions/${branch.id}/replay`);
    const past = ({ recording }: Replay) =>
      [recording.events, recording.reels.flat()].map((rows) => rows.filter(({ tick }) => tick < 40));
    expect(past(after)).toEqual(past(before));
    expect(await teacher.ok(`/sessions/${id}/replay`)).toEqual(before);
  });

  test("a learner retries alone, with no trace of the others", async () => {
    const { ada, ben, id } = await played();
    const branch = await ada.device.ok<Branched>(`/sessions/${id}/branches`, { tick: 30 });
    const link = await ada.device.connect(branch as Joined);
    expect([link.status.people, link.chat]).toMatchObject([[{ name: "Ada", seat: "red" }], []]);
    expect([await link.asks("resume"), await link.does({ type: "finish" })]).toEqual([OK, OK]);
    expect(await ben.device.ok<Branches>(`/sessions/${id}/branches`)).toEqual({ branches: [] });
    expect((await teacher.ok<Branches>(`/sessions/${id}/branches`)).branches).toMatchObject([
      { names: ["Ada"], branch: { tick: 30 } },
    ]);
  });
});
