import { gunzipSync } from "node:zlib";
import type { Router } from "express";
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import type { Briefing } from "../../shared/briefing.ts";
import { normalCode } from "../../shared/protocol/session.ts";
import { WALL_EVENTS } from "../../shared/protocol/wall.ts";
import { duelCatalogue } from "../competitions/testing/duel.ts";
import { pack } from "../store/packing.ts";
import { TaughtLesson } from "../testing/lesson.ts";
import { anyJson, awkwardText, mutatedBytes, mutatedJson, seeded } from "../testing/mutations.ts";
import { toyServer } from "../testing/toy-server.ts";
import { TOY_WORK } from "../testing/toy-studio.ts";
import { apiRoutes } from "./app.ts";
import { byCode } from "./exchange.ts";
import type { Services } from "./services.ts";

const server = await toyServer({ catalogue: duelCatalogue() });
const teacher = server.device();
await teacher.signUp(server.setupLink, "teacher");
const lesson = await TaughtLesson.launch(teacher, [{ name: "Ada" }, { name: "Ben" }], { teams: 1 });
const ada = await lesson.joins("Ada");
await lesson.joins("Ben");
await lesson.orders({ type: "form" });
await lesson.orders({ type: "start" });
const [place, learner, link] = [await ada.place(), await lesson.idOf("Ben"), await ada.enter()];
await server.clock.advance(300);
await link.asks("chat", { text: "Hello" });
await lesson.orders({ type: "end" });
const note = await teacher.ok<{ id: string }>(`/sessions/${place.id}/notes`, { tick: 0, text: "Here", shared: true });
const work = await teacher.ok<{ id: string }>("/works", { game: "toy" });
const version = await teacher.ok<{ id: string }>(`/works/${work.id}/versions`, { class: lesson.classId });
const open = await teacher.create("Teacher");
const terms = { builtIn: ["one"], seeds: 1, turnMs: 100, waitSeconds: 60 };
const cup = { name: "Cup", maps: ["duel"], ...terms };
const competition = await teacher.ok<{ id: string }>(`/classes/${lesson.classId}/competitions`, cup);
const bot = await teacher.ok<{ number: number }>(`/competitions/${competition.id}/bots`, { name: "Ada's" });

afterEach(() => expect(server.logged.splice(0).filter((line) => line.includes('"level":50'))).toEqual([]));

async function ask(method: string, path: string, body?: string | Uint8Array): Promise<Response> {
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  const headers = { cookie: teacher.cookie, "content-type": type };
  const response = await fetch(`${server.address}/api${path}`, { method, headers, body: body as BodyInit });
  const bytes = await response.arrayBuffer();
  expect(response.status).toBeLessThan(500);
  if (!response.ok) expect(JSON.parse(Buffer.from(bytes).toString())).toHaveProperty("refused");
  return new Response(bytes, { status: response.status });
}

test("a code is found however it is typed, and what is no code finds nothing", () => {
  const typings = fc.array(fc.tuple(fc.boolean(), fc.constantFrom("", " ", "-")), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(typings, awkwardText, (typing, noise) => {
      const typed = typing.map(([lower, gap], at) => (lower ? open.code.toLowerCase() : open.code).charAt(at) + gap);
      expect(normalCode(typed.join(""))).toBe(open.code);
      expect(byCode.safeParse({ code: noise }).data?.code ?? "").toMatch(/^[A-Z0-9]*$/);
    }),
    seeded(100),
  );
});

test("a changed recording is refused with a cause, or else everything can be made of it", async () => {
  const file = Buffer.from(await (await ask("GET", `/sessions/${place.id}/recording?names=true`)).arrayBuffer());
  const whole = JSON.parse(gunzipSync(file).toString());
  // Each part has the same chance, or nearly every change would fall in the reels.
  const changed = Object.keys(whole).map((part) =>
    mutatedJson(whole[part]).map((it) => pack({ ...whole, [part]: it })),
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutatedBytes(file), ...changed), async (bytes) => {
      const imported = await ask("POST", "/recordings", bytes);
      if (!imported.ok) return;
      const { id } = await imported.json();
      for (const made of ["replay", "results.csv", "statements.json"])
        expect((await ask("GET", `/sessions/${id}/${made}`)).ok).toBe(true);
      const again = await (await ask("GET", `/sessions/${id}/recording?names=true`)).arrayBuffer();
      expect((await ask("POST", "/recordings", new Uint8Array(again))).ok).toBe(true);
    }),
    seeded(60),
  );
});

const ORDERS = [
  { type: "form", seed: 1 },
  { type: "start", team: 1 },
  { type: "message", team: 1, text: "Hello" },
  { type: "cue", team: 1, cue: "bell" },
  { type: "move", learner, team: 1, seat: "red" },
  { type: "readmit", learner },
];
const EVENTS: Record<keyof typeof WALL_EVENTS, fc.Arbitrary<unknown>> = {
  watch: mutatedJson({ lesson: lesson.id }),
  enlarge: mutatedJson({ lesson: lesson.id, session: place.id }),
  attend: mutatedJson({ code: lesson.code }),
  order: fc.oneof(...ORDERS.map(mutatedJson)).map((order) => ({ lesson: lesson.id, order })),
};

test.each(Object.keys(WALL_EVENTS) as (keyof typeof EVENTS)[])(
  "any %s on the wall's socket is answered",
  async (name) => {
    if (name === "order") expect(await lesson.orders({ type: "form" })).toEqual({ ok: true });
    await fc.assert(
      fc.asyncProperty(fc.oneof({ weight: 9, arbitrary: EVENTS[name] }, anyJson), async (message) => {
        expect(await lesson.feed.asks(name, message)).not.toMatchObject({ refused: "server-error" });
      }),
      seeded(name === "order" ? 150 : 25),
    );
  },
);

const person = { name: "Cy", email: "cy@example.org", group: "A", profession: "Nurse" };
const reader = { language: "fr", timeZone: "Europe/Paris" };
const [setting] = (await teacher.ok<Briefing[]>("/scenarios")).flatMap(({ settings = [] }) => settings);
const settings = { [setting?.id ?? ""]: setting?.choices[0]?.id };

/** Valid fields, by the end of a route. A route that is not here is sent `after`, which is all that the others take. */
const FIELDS: Record<string, object> = {
  "POST /accounts": { token: "none", name: "Eve", email: "eve@example.org", password: "a long password" },
  "POST /sign-in": { email: "nobody@example.org", password: "a long password" },
  "POST /password": { current: "not the password", password: "short" },
  "POST /sessions": { scenario: "toy", name: "Eve", start: true, seat: "red", settings },
  "POST /classes/:id/lessons": {
    ...{ scenario: "toy", teaming: "groups", teams: 2, reserved: ["green"], professions: { Nurse: ["red"] } },
    ...{ seed: 1, minutes: 5, settings, watchFor: ["Silence"] },
  },
  "POST /classes/:id/learners": { people: [person], mode: "merge" },
  "POST /sessions/:id/notes": { tick: 1, text: "Here", topic: "Silence", seat: "red", shared: true },
  "POST /sessions/:id/branches": { tick: 1, alone: true },
  "POST /classes/:id/competitions": cup,
  ...{ "/terms": terms, "/bots": { name: "Eve" }, "/practices": { against: "one", map: "duel" } },
  "/matches": { bot: 1, against: 2, practice: false, after: 3 },
  "POST /works": { game: "toy" },
  "POST /works/:id/versions": { class: lesson.classId, revision: 0 },
  ...{
    "/draft": { base: 0, revision: 1, writer: "tab" },
    "/runs": { first: 1, last: 1 },
    "/imports": { name: "a.yml" },
  },
  ":learner": person,
  ":note": { text: "There", shared: false },
  ...Object.fromEntries(["/check", "/accept", "POST /me"].map((end) => [end, { token: "none" }])),
  ...Object.fromEntries(["POST /classes", "/name", "/players", "/learners"].map((end) => [end, { name: "Eve" }])),
  ...{ "/connections": { player: 1 }, "/erase": { player: 9 }, "/retention": { days: 30 } },
  ...{ ".csv": reader, ".xlsx": reader, "/recording": { names: true } },
  ...{ "/uploads": { scenario: "toy", name: "Home.xml" }, "/roster": { mode: "preview" } },
};
const IDS: Record<string, string> = {
  ...{ sessions: place.id, lessons: lesson.id, classes: lesson.classId, learners: learner, notes: note.id },
  ...{ scenarios: "toy", colleagues: learner, codes: open.code, "lesson-codes": lesson.code },
  ...{ works: work.id, versions: version.id, schemas: "toy", competitions: competition.id, bots: `${bot.number}` },
};
/** These take away what other routes need, so they come last, and in this order. */
const LAST = [
  ":note/delete",
  ":bot/delete",
  "/start",
  "competitions/:id/end",
  "competitions/:id/delete",
  "works/:id/delete",
  "/erase",
  "sessions/:id/delete",
  "lessons/:id/delete",
  "classes/:id/delete",
  "/sign-out",
];

function routesOf({ stack }: Router): string[] {
  return stack.flatMap(({ route, handle }) => {
    if (route) return `${route.stack[0]?.method.toUpperCase()} ${route.path}`;
    return "stack" in handle ? routesOf(handle as Router) : [];
  });
}
const anything: object = new Proxy({}, { get: () => anything });
const rankOf = (route: string) => LAST.findIndex((end) => route.endsWith(end));
const ROUTES = routesOf(apiRoutes(anything as Services)).sort((one, other) => rankOf(one) - rankOf(other));

test.each(ROUTES)("%s answers any input with a value or a refusal", async (route) => {
  const [method = "", pattern = ""] = route.split(" ");
  const fields = Object.entries(FIELDS).find(([end]) => route.endsWith(end))?.[1];
  const valid = fields ?? { after: place.id };

  async function send(given: unknown, last?: string) {
    const slots = pattern.match(/:/g)?.length;
    let slot = 0;
    const path = pattern.replace(/([\w-]+)\/:\w+/g, (_, kind) => {
      const id = ++slot === slots && last ? new URLSearchParams({ last }).toString().slice("last=".length) : IDS[kind];
      return `${kind}/${id}`;
    });
    const query = new URLSearchParams(
      Object.entries(given ?? {}).map(([key, value]) => [key, JSON.stringify(value).replace(/^"(.*)"$/, () => value)]),
    );
    if (method === "GET") await ask(method, `${path}?${query}`);
    else if (/uploads|roster$/.test(path)) await ask(method, `${path}?${query}`, Buffer.from("Name\nDee"));
    else if (/studio|draft$/.test(path)) await ask(method, `${path}?${query}`, Buffer.from(JSON.stringify(TOY_WORK)));
    else await ask(method, path, JSON.stringify(given));
  }

  // U+0000 and a number past 32 bits are the commonest causes, so no field is left to chance for them.
  if (pattern.includes(":")) await send(valid, "a\0b");
  for (const [key, value] of Object.entries(valid))
    await send({ ...valid, [key]: typeof value === "number" ? 2 ** 31 : `${value}\0` });
  const ids = fc.option(awkwardText, { freq: 2, nil: undefined });
  await fc.assert(
    fc.asyncProperty(mutatedJson(valid), fields ? fc.constant(undefined) : ids, send),
    seeded(fields ? 4 * Object.keys(fields).length : 2),
  );
});
