import type { Router } from "express";
import { describe, expect, test } from "vitest";
import { BOT_EVENTS } from "../../shared/protocol/bots.ts";
import type { Entered } from "../../shared/protocol/competitions.ts";
import { orderSchema, WALL_EVENTS } from "../../shared/protocol/wall.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { duelCatalogue } from "../competitions/testing/duel.ts";
import { RemoteBot } from "../competitions/testing/remote-bot.ts";
import { PASSWORD } from "../testing/device.ts";
import { FeedLink } from "../testing/feed-link.ts";
import { TaughtLesson } from "../testing/lesson.ts";
import { toyServer } from "../testing/toy-server.ts";
import { until } from "../testing/until.ts";
import { apiRoutes } from "./app.ts";
import type { Services } from "./services.ts";

const server = await toyServer({ catalogue: duelCatalogue() });
const [admin, teacher, rival, colleague] = [server.device(), server.device(), server.device(), server.device()];
await admin.signUp(server.setupLink, "admin");
for (const [name, device] of Object.entries({ teacher, rival }))
  await device.signUp((await admin.ok<{ token: string }>("/invitations", {})).token, name);
await TaughtLesson.launch(rival, []);

const lesson = await TaughtLesson.launch(teacher, [], { teams: 2 });
await colleague.signUp(
  (await teacher.ok<{ token: string }>(`/classes/${lesson.classId}/invitations`, {})).token,
  "colleague",
);
const [ada, ben] = [await lesson.joins("Ada"), await lesson.joins("Ben")];
await lesson.orders({ type: "form" });
await lesson.orders({ type: "start" });
await lesson.orders({ type: "end" });
const [place, learner] = [await ada.place(), await lesson.idOf("Ben")];
const note = await teacher.ok<{ id: string }>(`/sessions/${place.id}/notes`, { tick: 0, text: "Mine", shared: true });
const colleagueId = (await colleague.ok<{ account: { id: string } }>("/site")).account.id;
const work = await teacher.ok<{ id: string }>("/works", { game: "toy" });
const version = await teacher.ok<{ id: string }>(`/works/${work.id}/versions`, { class: lesson.classId });
const cup = { name: "Cup", maps: ["duel"], builtIn: ["one"] };
const competition = await teacher.ok<{ id: string }>(`/classes/${lesson.classId}/competitions`, cup);
const bot = await ada.device.ok<Entered>(`/competitions/${competition.id}/bots`, { name: "Ada's" });

const OUTSIDERS = {
  stranger: server.device(),
  player: ada.device,
  "another team's player": ben.device,
  "another class's instructor": rival,
  "the first account": admin,
};
type Outsider = keyof typeof OUTSIDERS;

/** Who, beside the class's instructors, may use a route. */
const TEACHERS: Outsider[] = [];
const OWN_PLAYERS: Outsider[] = ["player"];
const INSTRUCTORS: Outsider[] = ["another class's instructor", "the first account"];

const SCOPED = ["sessions", "lessons", "classes"].flatMap((kind) =>
  ["results.csv", "results.xlsx", "statements.json"].map((file) => [`GET /${kind}/:id/${file}`, [TEACHERS]]),
);

/** In this order, which leaves what destroys for the end. A body is a valid one, so that only the guard can refuse. */
const GUARDED: Record<string, [allowed: Outsider[], body?: object]> = {
  "GET /sessions": [INSTRUCTORS],
  "GET /classes": [INSTRUCTORS],
  "POST /classes": [INSTRUCTORS, { name: "A" }],
  "POST /invitations": [INSTRUCTORS],
  "POST /invitations/accept": [INSTRUCTORS, { token: "none" }],
  "POST /password": [INSTRUCTORS, { current: "not the password", password: "a long new password" }],
  "GET /scenarios/:id/variants": [INSTRUCTORS],
  "POST /recordings": [INSTRUCTORS],
  "GET /records": [INSTRUCTORS],
  "POST /records/retry": [INSTRUCTORS],
  "GET /records/retention": [["the first account"]],
  "POST /records/retention": [["the first account"], { days: null }],
  "GET /studio": [INSTRUCTORS],
  "POST /works": [INSTRUCTORS, { game: "toy" }],
  ...Object.fromEntries(["works", "imports", "checks", "runs"].map((end) => [`POST /studio/${end}`, [INSTRUCTORS]])),
  "GET /works/:id": [TEACHERS],
  "GET /works/:id/file": [TEACHERS],
  "POST /works/:id/draft": [TEACHERS],
  "POST /works/:id/copies": [TEACHERS],
  "GET /works/:id/versions": [TEACHERS],
  "POST /works/:id/versions": [TEACHERS, { class: lesson.classId }],
  "GET /classes/:id/scenarios": [TEACHERS],
  "GET /versions/:id": [TEACHERS],
  "POST /versions/:id/withdraw": [TEACHERS],
  "POST /works/:id/delete": [TEACHERS],
  "GET /sessions/:id/outcome": [OWN_PLAYERS],
  "GET /sessions/:id/debrief": [OWN_PLAYERS],
  "GET /sessions/:id/replay": [OWN_PLAYERS],
  "GET /sessions/:id/notes": [OWN_PLAYERS],
  "POST /sessions/:id/notes": [OWN_PLAYERS, { tick: 0 }],
  "GET /sessions/:id/branches": [OWN_PLAYERS],
  "POST /sessions/:id/branches": [OWN_PLAYERS, { tick: 0 }],
  "POST /sessions/:id/end": [OWN_PLAYERS],
  "POST /codes/:code/connections": [OWN_PLAYERS, { player: place.player }],
  "POST /codes/:code/players": [TEACHERS, { name: "Eve" }],
  "POST /sessions/:id/visits": [TEACHERS],
  "POST /sessions/:id/notes/:note": [TEACHERS, { text: "Yours" }],
  "POST /sessions/:id/notes/:note/delete": [TEACHERS],
  "GET /sessions/:id/people": [TEACHERS],
  "GET /sessions/:id/recording": [TEACHERS],
  ...Object.fromEntries(SCOPED),
  "GET /lessons/:id": [TEACHERS],
  "GET /lessons/:id/answers": [TEACHERS],
  "GET /lessons/:id/report": [TEACHERS],
  "GET /classes/:id": [TEACHERS],
  "POST /classes/:id/name": [TEACHERS, { name: "B" }],
  "GET /classes/:id/lessons": [TEACHERS],
  "POST /classes/:id/lessons": [TEACHERS, { scenario: "toy" }],
  "POST /classes/:id/invitations": [TEACHERS],
  "POST /classes/:id/roster": [TEACHERS],
  "POST /classes/:id/learners": [TEACHERS, { people: [{ name: "Cy" }] }],
  "POST /classes/:id/learners/:learner": [TEACHERS, { name: "Benjamin" }],
  "POST /classes/:id/learners/:learner/link": [TEACHERS],
  "GET /classes/:id/results": [TEACHERS],
  "GET /classes/:id/records": [TEACHERS],
  "GET /classes/:id/retention": [TEACHERS],
  "POST /classes/:id/retention": [TEACHERS, { days: 30 }],
  "GET /classes/:id/competitions": [TEACHERS],
  "POST /classes/:id/competitions": [TEACHERS, cup],
  "POST /competitions/:id/bots/:bot/token": [OWN_PLAYERS],
  "POST /competitions/:id/bots/:bot/practices": [OWN_PLAYERS],
  "POST /competitions/:id/bots/:bot/delete": [TEACHERS],
  ...Object.fromEntries(
    ["terms", "start", "end", "delete"].map((end) => [`POST /competitions/:id/${end}`, [TEACHERS]]),
  ),
  "POST /classes/:id/colleagues/:colleague/remove": [TEACHERS],
  "POST /sessions/:id/erase": [TEACHERS, { player: place.player }],
  "POST /learners/:id/erase": [TEACHERS],
  "POST /sessions/:id/delete": [TEACHERS],
  "POST /lessons/:id/delete": [TEACHERS],
  "POST /classes/:id/delete": [TEACHERS],
};

/** Each tells of nothing but the caller's own device, or takes a code, a link or a password as its credential. */
const OPEN = [
  ...[
    "GET /site",
    "GET /scenarios",
    "GET /studio/schemas/:id",
    "POST /sessions",
    "POST /uploads",
    "POST /accounts",
    "POST /sign-in",
    "POST /sign-out",
  ],
  ...["POST /invitations/check", "GET /codes/:code", "GET /lesson-codes/:code", "POST /lesson-codes/:code/learners"],
  ...["GET /device/sessions", "GET /device/unfinished", "GET /me", "POST /me", "GET /me/sessions", "POST /me/forget"],
  ...["GET /competitions/:id", "GET /competitions/:id/matches", "POST /competitions/:id/bots"],
];

const ORDERS = [
  { type: "form" },
  { type: "start" },
  { type: "pause" },
  { type: "resume" },
  { type: "end" },
  { type: "close" },
  { type: "message", text: "Hello" },
  { type: "cue", cue: "bell" },
  { type: "move", learner, team: 1, seat: null },
  ...["remove", "readmit", "answer"].map((type) => ({ type, learner })),
];
const EVENTS: [name: string, message: object][] = [
  ["watch", { lesson: lesson.id }],
  ["enlarge", { lesson: lesson.id, session: place.id }],
  ...ORDERS.map((order): [string, object] => ["order", { lesson: lesson.id, order }]),
];

function routesOf({ stack }: Router): string[] {
  return stack.flatMap(({ route, handle }) => {
    if (route) return `${route.stack[0]?.method.toUpperCase()} ${route.path}`;
    return "stack" in handle ? routesOf(handle as Router) : [];
  });
}

test("the tables below leave out no route, no socket event and no order", () => {
  const anything: object = new Proxy({}, { get: () => anything });
  expect(routesOf(apiRoutes(anything as Services)).sort()).toEqual([...Object.keys(GUARDED), ...OPEN].sort());
  expect([...new Set(EVENTS.map(([name]) => name)), "attend"]).toEqual(Object.keys(WALL_EVENTS));
  const types = orderSchema.options.flatMap(({ shape }) => [...shape.type.values]);
  expect(ORDERS.map(({ type }) => type).sort()).toEqual(types.sort());
});

describe("the wall's socket", () => {
  test.each(Object.entries(OUTSIDERS))("refuses %s everything, and sends them nothing", async (who, device) => {
    const feed = await FeedLink.open(device);
    const refused = INSTRUCTORS.includes(who as Outsider) ? "not-allowed" : "signed-out";
    for (const [name, message] of EVENTS)
      expect([message, await feed.asks(name, message)]).toEqual([message, { refused }]);
    expect(await feed.asks("attend", { code: lesson.code })).toEqual(
      who.endsWith("player") ? { ok: true } : { refused: "not-joined" },
    );
    await server.clock.advance(1_000);
    expect([feed.walls, feed.scenes]).toEqual([[], []]);
  });

  test("is closed by an event of over 4 KiB", async () => {
    const { socket } = await FeedLink.open(teacher);
    socket.emit("watch", { lesson: "x".repeat(4 * 1024) });
    await until(() => expect(socket.connected).toBe(false));
  });

  test("serves a colleague, until they sign out", async () => {
    const laptop = server.device();
    await laptop.ok("/sign-in", { email: "colleague@example.org", password: PASSWORD });
    const feed = await FeedLink.open(laptop);
    expect(await feed.asks("watch", { lesson: lesson.id })).toMatchObject({ teams: { length: 2 } });
    await laptop.ok("/sign-out", {});
    await until(async () => {
      await server.clock.advance(5_000);
      expect(feed.socket.connected).toBe(false);
    });
  });
});

describe("the bots' socket", () => {
  test("takes a token and nothing else, and its events reach that bot alone", async () => {
    const stranger = new RemoteBot(server.address, competition.id, () => undefined);
    await until(() => expect(stranger.heard("connect_error")).toHaveLength(1));
    const { socket } = new RemoteBot(server.address, bot.token, () => undefined);
    for (const [name, message] of EVENTS)
      expect(await socket.emitWithAck(name, message)).toMatchObject({ refused: "unknown-message" });
    expect(Object.keys(BOT_EVENTS)).toEqual(["practise"]);
    expect(await socket.emitWithAck("practise", { bot: 1 })).toMatchObject({ refused: "malformed" });
    expect(await (await FeedLink.open(teacher)).asks("practise", {})).toEqual({ refused: "unknown-message" });
  });
});

test.each(Object.entries(GUARDED))(
  "%s is refused to all but those whom it is for",
  async (route, [allowed, body = {}]) => {
    const [method = "", pattern = ""] = route.split(" ");
    const ids: Record<string, string> = {
      sessions: place.id,
      lessons: lesson.id,
      classes: lesson.classId,
      learners: learner,
      scenarios: "toy",
      notes: note.id,
      colleagues: colleagueId,
      codes: place.code,
      works: work.id,
      versions: version.id,
      competitions: competition.id,
      bots: String(bot.number),
    };
    const path = pattern.replace(/(\w+)\/:\w+/g, (_, kind) => `${kind}/${ids[kind]}`);
    const isKeptOut = async ({ cookie }: { cookie: string }) => {
      const sent = method === "POST" && { body: JSON.stringify(body) };
      const response = await fetch(`${server.address}/api${path}`, {
        method,
        headers: { cookie, "content-type": "application/json" },
        ...sent,
      });
      const answer = response.ok ? await response.text() : await response.json();
      return isRefusal(answer) && ["signed-out", "not-allowed", "not-joined", "not-found"].includes(answer.refused);
    };

    const letIn: string[] = [];
    for (const [who, device] of Object.entries(OUTSIDERS)) if (!(await isKeptOut(device))) letIn.push(who);
    expect(letIn).toEqual(allowed);
    // Otherwise a route that refused everyone would pass.
    if (allowed === TEACHERS) expect(await isKeptOut(teacher)).toBe(false);
  },
);
