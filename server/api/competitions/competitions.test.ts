import { afterEach, expect, test, vi } from "vitest";
import type { ClassDetail } from "../../../shared/protocol/classes.ts";
import {
  type Competition,
  type CompetitionList,
  type Entered,
  type MatchPage,
  MOST_BOTS,
  PRACTICES_KEPT,
} from "../../../shared/protocol/competitions.ts";
import type { Replay, SessionPage } from "../../../shared/protocol/http.ts";
import { duelCatalogue } from "../../competitions/testing/duel.ts";
import { RemoteBot } from "../../competitions/testing/remote-bot.ts";
import { hashOfToken } from "../../competitions/tokens.ts";
import { expire } from "../../records/retention.ts";
import { openStore } from "../../store/store.ts";
import { prepareDataFolder } from "../../testing/data-folder.ts";
import type { Device } from "../../testing/device.ts";
import { scratchFolder } from "../../testing/scratch.ts";
import { toyServer } from "../../testing/toy-server.ts";
import { until } from "../../testing/until.ts";

const store = await openStore({ folder: await prepareDataFolder(scratchFolder()) });
const server = await toyServer({ catalogue: duelCatalogue(), openStore: async () => store });
const [teacher, visitor] = [server.device(), server.device()];
await teacher.signUp(server.setupLink, "teacher");
const errors = () => server.logged.splice(0).filter((line) => line.includes('"level":50'));
afterEach(() => expect(errors()).toEqual([]));

async function opened(plan: object = {}) {
  const classId = (await teacher.ok<{ id: string }>("/classes", { name: "Game AI" })).id;
  const body = { name: "Cup", maps: ["duel"], builtIn: ["one"], seeds: 1, ...plan };
  const { id } = await teacher.ok<{ id: string }>(`/classes/${classId}/competitions`, body);
  const path = `/competitions/${id}`;
  const seen = (device = visitor) => device.ok<Competition>(path);
  return {
    ...{ id, classId, path, seen },
    matches: async (device = visitor, query = "") => (await device.ok<MatchPage>(`${path}/matches?${query}`)).matches,
    /** A student's bot, entered and connected. */
    async enter(name: string, add: unknown, device: Device = server.device()) {
      const entered = await device.ok<Entered>(`${path}/bots`, { name });
      const bot = new RemoteBot(server.address, entered.token, () => ({ add }));
      await until(() => expect(bot.heard("welcome")).toHaveLength(1));
      return { ...entered, bot, device };
    },
    async play() {
      await teacher.ok(`${path}/start`, {});
      await vi.waitFor(async () => expect((await seen()).phase).toBe("finished"), { timeout: 60_000 });
    },
  };
}
const refusalOf = async (device: Device, path: string, body?: object) =>
  (await device.call<{ refused?: string }>(path, body)).body.refused;

test("students enter by the link, and see the table and every replay, which stay out of the session lists", async () => {
  const cup = await opened();
  const name = '<b>"Ada"</b>\'); --';
  const [ada, cheat] = [await cup.enter(name, 2), await cup.enter("Cheat", 9)];
  expect(await cup.seen(ada.device)).toMatchObject({ own: ada.number, classId: null });
  expect((await cup.seen()).entrants.slice(-2)).toMatchObject([{ name: { fr: name }, connected: true }, {}]);
  await cup.play();

  expect((await cup.seen()).table.standings).toMatchObject([
    { bot: ada.number, won: 4, rate: 1 },
    { won: 2, lost: 2 },
    { bot: cheat.number, lost: 4, forfeits: { cheating: 4 } },
  ]);
  const query = `bot=${cheat.number}&against=${ada.number}`;
  const detailsFor = async (device: Device) =>
    (await cup.matches(device, query)).map(({ lapses }) => lapses[0]?.detail);
  expect(await detailsFor(ada.device)).toEqual(["", ""]);
  for (const device of [cheat.device, teacher])
    expect(await detailsFor(device)).toEqual(Array(2).fill("That is too much."));

  const [{ session } = { session: null }] = await cup.matches(visitor, query);
  const replay = await visitor.ok<Replay>(`/sessions/${session}/replay`);
  expect(replay.session.match).toMatchObject({
    competition: cup.id,
    bots: [{ number: cheat.number }, { number: ada.number }],
  });
  expect([replay.instructor, replay.recording.resume, replay.recording.outcome?.finished]).toEqual([
    false,
    undefined,
    true,
  ]);
  expect(await refusalOf(visitor, `/sessions/${session}/notes`, { tick: 0 })).toBe("not-joined");
  expect(await refusalOf(visitor, `/sessions/${session}/delete`, {})).toBe("signed-out");
  expect((await teacher.ok<SessionPage>("/sessions")).sessions).toEqual([]);
  expect(await teacher.ok(`/classes/${cup.classId}/results`)).toMatchObject({ scenarios: [] });
  await until(() => expect(ada.bot.heard("goodbye")).toMatchObject([{ reason: "finished" }]));
  expect(await refusalOf(server.device(), `${cup.path}/bots`, { name: "Late" })).toBe("ended");
});

test("a bot practises before the start, and keeps its memory under a new token", async () => {
  const cup = await opened();
  const { bot, device, number, token } = await cup.enter("Ada", 2);
  expect(await bot.socket.emitWithAck("practise", { against: "nobody" })).toMatchObject({ detail: /one, three/ });
  for (let count = 1; count <= PRACTICES_KEPT + 1; count++) {
    if (count === 1) await device.ok(`${cup.path}/bots/${number}/practices`, { against: "three" });
    else expect(await bot.socket.emitWithAck("practise")).toEqual({ ok: true });
    await until(() => expect(bot.heard("end")).toHaveLength(count));
  }
  const [first, second] = bot.heard("end");
  expect([first, second]).toMatchObject([{ practice: true, result: "lost" }, { result: "won" }]);
  expect(await cup.matches(device, `practice=true&bot=${number}`)).toHaveLength(PRACTICES_KEPT);
  expect(await refusalOf(visitor, `/sessions/${first?.match}/replay`)).toBe("not-found");
  expect(await refusalOf(visitor, `${cup.path}/matches?practice=true&bot=${number}`)).toBe("not-allowed");
  expect((await cup.seen()).table.played).toBe(0);

  await until(async () => expect((await store.entrants.bearerOf(hashOfToken(token)))?.memory).toBe(PRACTICES_KEPT + 1));
  expect(await store.entrants.bearerOf(token)).toBeNull();
  const fresh = await device.ok<Entered>(`${cup.path}/bots/${number}/token`, {});
  await until(() => expect(bot.heard("goodbye")).toMatchObject([{ reason: "revoked" }]));
  const [old, renewed] = [token, fresh.token].map((each) => new RemoteBot(server.address, each, () => undefined));
  await until(() => expect(old?.heard("connect_error")[0]?.message).toContain("replaced"));
  await until(() => expect(renewed?.heard("welcome")).toMatchObject([{ memory: PRACTICES_KEPT + 1 }]));
});

test("what is past a limit, or out of its phase, is refused", async () => {
  const cup = await opened({ seeds: 100 });
  const open = (plan: object) => refusalOf(teacher, `/classes/${cup.classId}/competitions`, { name: "A", ...plan });
  expect(await open({ maps: ["toy"] })).toBe("unplayable");
  expect(await open({ maps: ["duel"], builtIn: ["nobody"] })).toBe("unknown-setting");
  expect(await refusalOf(teacher, `${cup.path}/start`, {})).toBe("nobody-here");
  const student = server.device();
  const enter = (device: Device, name: string) => refusalOf(device, `${cup.path}/bots`, { name });
  expect([await enter(student, "Zoë"), await enter(student, "Two"), await enter(visitor, "zoe")]).toEqual([
    undefined,
    "limit-reached",
    "name-taken",
  ]);
  for (let count = 1; count < MOST_BOTS; count++) await store.entrants.enter(cup.id, `Bot ${count}`, `${count}`, null);
  expect(await enter(teacher, "One more")).toBe("limit-reached");
  expect(await refusalOf(teacher, `${cup.path}/start`, {})).toBe("limit-reached");
  await teacher.ok(`${cup.path}/terms`, { seeds: 1, builtIn: [] });
  await teacher.ok(`${cup.path}/start`, {});
  expect((await cup.seen()).table).toMatchObject({ matches: MOST_BOTS * (MOST_BOTS - 1), played: 0 });
  expect(await refusalOf(teacher, `${cup.path}/terms`, { seeds: 2 })).toBe("already-started");
  await teacher.ok(`${cup.path}/end`, {});
  expect(await cup.seen()).toMatchObject({ phase: "finished", table: { matches: 0 } });
});

test("only a competition's owner stores a result, and only once", async () => {
  const cup = await opened();
  await teacher.ok(`${cup.path}/bots`, { name: "Absent" });
  await teacher.ok(`${cup.path}/start`, {});
  const ownerOf = async () => (await store.fixtures.unfinished()).find(({ id }) => id === cup.id)?.owner ?? null;
  await until(async () => expect(await ownerOf()).not.toBeNull());
  const first = (await ownerOf()) as string;
  expect([
    await store.fixtures.claim(cup.id, first, "second"),
    await store.fixtures.claim(cup.id, first, "third"),
  ]).toEqual([true, false]);
  const settle = (owner: string, id: string, result: "first" | "second") =>
    store.fixtures.settle(
      { competitionId: cup.id, number: 1, owner },
      { result, lapses: [] },
      { id, ticks: 0, outcome: "null", events: [], reels: [] },
    );
  const answers = [
    await settle(first, "a", "second"),
    await settle("second", "b", "first"),
    await settle("second", "b", "first"),
    await settle("second", "c", "second"),
  ];
  expect(answers).toEqual([false, true, true, false]);
  expect(await cup.matches()).toMatchObject([{ result: "first", session: "b" }]);
  await teacher.ok(`${cup.path}/delete`, {});
});

test("a match that the rules cannot play is void, and the competition ends", async () => {
  const cup = await opened({ builtIn: ["one", "broken"] });
  await cup.play();
  expect((await cup.seen()).table).toMatchObject({ played: 2, voided: 2 });
  expect(errors()).toHaveLength(2);
});

test("erasing a learner takes their bot's name, token and memory, and their name from other bots", async () => {
  const cup = await opened();
  await teacher.ok(`/classes/${cup.classId}/learners`, { people: [{ name: "Ada Byron" }] });
  const [learner] = (await teacher.ok<ClassDetail>(`/classes/${cup.classId}`)).learners;
  const laptop = server.device();
  await laptop.ok("/me", { token: learner?.token });
  const ada = await cup.enter("Countess", 2, laptop);
  const ben = await cup.enter("Beats Ada Byron", 3);
  await cup.play();
  await teacher.ok(`/learners/${learner?.id}/erase`, {});
  const [{ session } = { session: null }] = await cup.matches(visitor, `bot=${ada.number}&against=${ben.number}`);
  const shown = JSON.stringify([await cup.seen(laptop), await visitor.ok(`/sessions/${session}/replay`)]);
  expect(shown).not.toMatch(/Countess|Ada/);
  expect(shown).toContain("Beats […]");
  expect(await store.entrants.bearerOf(hashOfToken(ada.token))).toBeNull();
  expect(await cup.seen(laptop)).toMatchObject({ own: null, table: { played: 6 } });
});

type Cup = Awaited<ReturnType<typeof opened>>;
const daysOn = (days: number) => new Date(Date.now() + days * 86_400_000);
const expireAt = (now: Date) => expire(store, { aside: (_, change) => change() }, now, new AbortController().signal);

test.each<[string, (cup: Cup) => Promise<unknown>]>([
  ["deleting it", ({ path }) => teacher.ok(`${path}/delete`, {})],
  ["deleting its class", ({ classId }) => teacher.ok(`/classes/${classId}/delete`, {})],
  [
    "its class's retention period",
    async ({ classId, matches }) => {
      await teacher.ok(`/classes/${classId}/retention`, { days: 30 });
      await expireAt(daysOn(29));
      expect(await matches()).toHaveLength(2);
      await expireAt(daysOn(31));
    },
  ],
])("%s takes a competition with its bots and replays", async (_, remove) => {
  const cup = await opened();
  const { token } = await cup.enter("Ada", 2);
  await cup.play();
  const [match] = await cup.matches();
  expect((await teacher.ok<CompetitionList>(`/classes/${cup.classId}/competitions`)).competitions).toHaveLength(1);
  await remove(cup);
  for (const path of [cup.path, `/sessions/${match?.session}/replay`])
    expect(await refusalOf(teacher, path)).toBe("not-found");
  expect(await store.entrants.bearerOf(hashOfToken(token))).toBeNull();
});
