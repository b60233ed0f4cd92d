import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import type { Joined, Replay, Report, SessionPage, Site } from "../../shared/protocol/http.ts";
import type { ClassResults, Imported, LessonReport } from "../../shared/protocol/records.ts";
import type { RecordingFile } from "../../shared/recording/format.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { DELIVERY_EVERY_MS, type Lrs, lrsFrom, RETENTION_EVERY_MS, startChores } from "../records/chores.ts";
import { deliverDue } from "../records/delivery.ts";
import type { Statement } from "../records/statements.ts";
import { mockLrs } from "../records/testing/mock-lrs.ts";
import { GAME_IDS, storedFile } from "../records/testing/played.ts";
import { recordsServer } from "../records/testing/records-server.ts";
import { pack, unpack } from "../store/packing.ts";
import type { Answer, Device } from "../testing/device.ts";
import { FakeClock } from "../testing/fake-clock.ts";
import { until } from "../testing/until.ts";

const { address, setupLink, store, prisma, catalogue, clock, log, dump, device } = await recordsServer();
const remote = await mockLrs();

const [teacher, outsider] = [device(), device()];
await teacher.signUp(setupLink, "teacher");
await outsider.signUp((await teacher.ok<{ token: string }>("/invitations", {})).token, "outsider");
const account = (await teacher.ok<Site>("/site")).account as NonNullable<Site["account"]>;

const DAY_MS = 24 * 60 * 60 * 1000;
const verdictOf = ({ status, body }: Answer) => (isRefusal(body) ? `${status} ${body.refused}` : "ok");

function fetchAs({ cookies }: Device, path: string, file?: Uint8Array): Promise<Response> {
  const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
  const headers = { cookie, "content-type": "application/octet-stream" };
  return fetch(`${address}/api${path}`, { headers, ...(file && { method: "POST", body: new Uint8Array(file) }) });
}
const bytesOf = async (path: string) => Buffer.from(await (await fetchAs(teacher, path)).arrayBuffer());
const upload = async <Body = Imported>(file: Uint8Array, by = outsider) =>
  (await (await fetchAs(by, "/recordings", file)).json()) as Body;

/** The first of two people plays red for two seconds, and each says a line. */
async function play(names: [string, string], lines: [string, string] = ["Hello", "Hi"], finish = true) {
  const session = await teacher.create("teacher");
  const devices = [device(), device()] as const;
  const joined = [await devices[0].join(session, names[0]), await devices[1].join(session, names[1])] as const;
  const [red, other] = [await devices[0].connect(joined[0]), await devices[1].connect(joined[1])];
  await red.asks("sit", { seat: "red" });
  await red.asks("start");
  await clock.advance(2000);
  await red.asks("chat", { text: lines[0] });
  await other.asks("chat", { text: lines[1] });
  await red.asks("act", { id: "one", action: { type: "add", amount: 2 } });
  if (finish) {
    await red.asks("act", { id: "two", action: { type: "finish" } });
    await clock.advance(100);
    await until(() => teacher.ok(`/sessions/${session.id}/outcome`));
    await Promise.all([red.room.leave(), other.room.leave()]);
  }
  return { id: session.id, devices, joined };
}

/** Makes a class with one lesson, of which the session is the only team. */
async function enrol(name: string, { id, joined }: { id: string; joined: readonly Joined[] }) {
  const { editionHash } = await prisma.playSession.findUniqueOrThrow({ where: { id } });
  const { id: classId } = await prisma.class.create({ data: { name, teachers: { create: { userId: account.id } } } });
  const lesson = await prisma.lesson.create({ data: { classId, editionHash, code: id, plan: "{}", round: 1 } });
  await prisma.playSession.update({ where: { id }, data: { classId, lessonId: lesson.id, round: 1, team: 1 } });
  const learners: string[] = [];
  for (const { player: number } of joined) {
    const where = { sessionId_number: { sessionId: id, number } };
    const { name, device } = await prisma.player.findUniqueOrThrow({ where });
    const { id: learnerId } = await prisma.learner.create({
      data: {
        ...{ classId, name, email: `pupil${number}@${classId}.example`, devices: { create: { device } } },
        attendances: { create: { lessonId: lesson.id, device } },
      },
    });
    await prisma.player.update({ where, data: { learnerId } });
    learners.push(learnerId);
  }
  return { classId, lessonId: lesson.id, learners };
}

/** A copy of a session's people and chat, outside any lesson. */
async function branchOf(parentId: string): Promise<string> {
  const own = { omit: { sessionId: true } } as const;
  const {
    id: _,
    players,
    chat,
    tenures,
    ...parent
  } = await prisma.playSession.findUniqueOrThrow({
    where: { id: parentId },
    include: { players: own, chat: own, tenures: own },
  });
  const copies = { players: { create: players }, chat: { create: chat }, tenures: { create: tenures } };
  const data = { ...parent, ...copies, code: `${parent.code}+`, parentId, branchTick: 10, lessonId: null };
  return (await prisma.playSession.create({ data })).id;
}

const note = (sessionId: string, text: string, shared: boolean, player?: number) =>
  prisma.note.create({ data: { sessionId, text, shared, tick: 5, ...(player ? { player } : { userId: account.id }) } });

const session = await play(["=Ada", "Bob"]);
const { classId, lessonId, learners } = await enrol('Year 3/"B"', session);
await note(session.id, "Well spotted", true);
await note(session.id, "For my eyes", false);
await branchOf(session.id);

describe("results", () => {
  test("a class's figures and a lesson's report count a team once, though it has a branch", async () => {
    const results = await teacher.ok<ClassResults>(`/classes/${classId}/results`);
    expect(results.scenarios).toMatchObject([{ teams: 1, meanScore: 100, objectives: [{ outcomes: { met: 1 } }] }]);
    expect(results.learners.find(({ name }) => name === "=Ada")?.steps).toMatchObject([
      { session: session.id, teamScore: 100, roles: [{ en: "red" }] },
    ]);
    expect((await teacher.ok<LessonReport>(`/lessons/${lessonId}/report`)).teams).toMatchObject([
      { score: 100, people: [{ name: "=Ada" }, { name: "Bob", roles: [] }], notes: [{ text: "Well spotted" }] },
    ]);
  });

  test("a class's spreadsheet is named after it, and its accounts are those of the statements", async () => {
    const response = await fetchAs(teacher, `/classes/${classId}/results.csv`);
    expect(response.headers.get("content-disposition")).toBe('attachment; filename="Year 3 B.csv"');
    const rows = parse<Record<string, string>>(await response.text(), { columns: true });
    expect(rows.map((row) => [row.Name, row.Role, row["Played again from (s)"], row["Shared notes"]])).toEqual([
      ["'=Ada", "red", "", "Well spotted"],
      ["Bob", "Observer", "", "Well spotted"],
      ["'=Ada", "red", "1", ""],
      ["Bob", "Observer", "1", ""],
    ]);
    const statements = await teacher.ok<Statement[]>(`/classes/${classId}/statements.json`);
    expect(new Set(statements.map(({ context }) => context.registration)).size).toBe(2);
    expect(new Set(statements.map(({ actor }) => actor.account.name))).toEqual(new Set([rows[0]?.["xAPI account"]]));
  });

  test("a session that has not ended has no files, and an unknown time zone is refused", async () => {
    const { id } = await teacher.create("teacher");
    for (const file of ["results.xlsx", "statements.json", "recording"])
      expect(verdictOf(await teacher.call(`/sessions/${id}/${file}`))).toBe("403 not-ended");
    expect(verdictOf(await teacher.call(`/classes/${classId}/results.csv?timeZone=Mars`))).toBe("400 malformed");
  });
});

test("every route refuses a stranger, a player and another class's instructor", async () => {
  const scopes = [`/sessions/${session.id}`, `/lessons/${lessonId}`, `/classes/${classId}`];
  const reads = [
    ...scopes.flatMap((scope) => ["results.csv", "results.xlsx", "statements.json"].map((file) => `${scope}/${file}`)),
    ...[`${scopes[0]}/recording`, `${scopes[0]}/people`, `${scopes[1]}/report`, "/records/retention"],
    ...["results", "records", "retention"].map((part) => `${scopes[2]}/${part}`),
  ];
  const writes = [
    ...scopes.map((scope) => `${scope}/delete`),
    ...[`${scopes[0]}/erase`, `/learners/${learners[0]}/erase`, `${scopes[2]}/retention`, "/records/retention"],
  ];
  const calls = [
    ...reads.map((path) => [path] as const),
    ...writes.map((path) => [path, { days: 1, player: 2 }] as const),
  ];
  for (const [path, body] of calls) {
    const answers = await Promise.all([device(), session.devices[0], outsider].map((who) => who.call(path, body)));
    expect(answers.map(verdictOf), path).toEqual(["401 signed-out", "401 signed-out", "403 not-allowed"]);
  }
  for (const path of reads) expect((await fetchAs(teacher, path)).status, path).toBe(200);
  for (const who of [device(), session.devices[0]]) {
    expect([await who.call("/records"), await who.call("/records/retry", {})].map(({ status }) => status)).toEqual([
      401, 401,
    ]);
    expect(await upload(storedFile("day-camp"), who)).toEqual({ refused: "signed-out" });
  }
});

describe("recordings", () => {
  test("with names, an import has the original's replay and debrief, and only the shared notes", async () => {
    const { id, resumable } = await upload(await bytesOf(`/sessions/${session.id}/recording?names=true`));
    for (const part of ["replay", "debrief"]) {
      const { session: copy, ...imported } = await outsider.ok<Replay | Report>(`/sessions/${id}/${part}`);
      const { session: first, ...original } = await teacher.ok<Replay | Report>(`/sessions/${session.id}/${part}`);
      expect(imported).toEqual(original);
      expect(copy).toMatchObject({ imported: true, score: 100, names: first.names, createdAt: first.createdAt });
    }
    expect(resumable).toBe(true);
    const rows = await prisma.playSession.findUnique({ where: { id }, include: { checkpoints: true, notes: true } });
    expect(rows).toMatchObject({ editionHash: catalogue.find("toy")?.hash, resumesFrom: 0, checkpoints: [] });
    expect(rows?.notes).toMatchObject([{ text: "Well spotted" }]);
    expect((await device().ok<SessionPage>("/device/sessions")).sessions).toEqual([]);
  });

  test("unless names are asked for, a file says only which seats were held", async () => {
    const file = unpack<RecordingFile>(await bytesOf(`/sessions/${session.id}/recording`));
    expect(JSON.stringify(file)).not.toMatch(/Ada|Bob|teacher|Hello|spotted/);
    expect(file.people?.tenures[0]).toEqual({ tick: 0, seat: "red", player: 2 });
  });

  test.each(GAME_IDS)("an earlier release's file of %s is kept whole, and its scenario is not", async (game) => {
    const { resume: _, ...original } = unpack<RecordingFile>(storedFile(game));
    const { id, resumable } = await upload(storedFile(game));
    expect((await outsider.ok<Replay>(`/sessions/${id}/replay`)).recording).toEqual(original);
    const { edition, resumesFrom } = await prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: { edition: true },
    });
    expect([resumable, resumesFrom, unpack(edition.scenario)]).toEqual([false, null, null]);
    expect(edition.hash).toMatch(/^imported-/);

    await outsider.ok(`/sessions/${id}/delete`, {});
    expect(await dump()).not.toMatch(new RegExp(`${id}|${edition.hash}`));
  });

  test("a file of an unknown game, and one that is too large, are refused in words", async () => {
    const file = unpack<RecordingFile>(await bytesOf(`/sessions/${session.id}/recording`));
    const unknown = await upload<Refusal>(pack({ ...file, header: { ...file.header, game: "chess" } }));
    expect(unknown).toMatchObject({ refused: "malformed", text: { en: expect.stringContaining("does not have") } });
    const huge = await upload<Refusal>(new Uint8Array(50 * 1024 * 1024 + 1));
    expect(huge).toMatchObject({ refused: "too-large", text: { fr: expect.stringContaining("50 Mo") } });
  });
});

describe("erasure", () => {
  test("no table holds an erased learner's name, email, words or device", async () => {
    const own = await play(["Zoé Quillfeather", "Yann"], ["My secret line", "Thanks ZOE, well done quillfeather"]);
    const { classId, learners } = await enrol("Erased", own);
    const email = `pupil2@${classId}.example`;
    const branch = await branchOf(await branchOf(own.id));
    await prisma.player.updateMany({ where: { sessionId: branch }, data: { learnerId: null } });
    await note(own.id, "My secret note", false, own.joined[0].player);
    await note(branch, `Write to Zoé Quillfeather at ${email}`, false);
    const elsewhere = await play(["Xavier", "Wanda"], ["Zoé Quillfeather is in team 1", "Hi"]);
    await prisma.playSession.update({ where: { id: elsewhere.id }, data: { classId } });
    const { device } = await prisma.learnerDevice.findFirstOrThrow({ where: { learnerId: learners[0] } });
    const traces = ["zo[eé]\\b", "Zoé", "quillfeather", "my secret", email, device, `${learners[0]}`];
    const found = async () => {
      const rows = await dump();
      return traces.filter((trace) => new RegExp(trace, "i").test(rows));
    };
    expect(await found()).toEqual(traces);

    await teacher.ok(`/learners/${learners[0]}/erase`, {});
    expect(await found()).toEqual([]);
    const replay = await teacher.ok<Replay>(`/sessions/${own.id}/replay`);
    expect(replay.chat).toMatchObject([{ player: { name: "Yann" }, text: "Thanks […], well done […]" }]);
    expect(replay.session).toMatchObject({ score: 100, names: ["teacher", "Yann"] });
    expect(verdictOf(await own.devices[0].call(`/sessions/${own.id}/replay`))).toBe("401 signed-out");
  });

  test("erasing a learner who never played takes nothing from anyone else", async () => {
    const before = await dump();
    const { id } = await prisma.learner.create({ data: { classId, name: "Absent" } });
    await teacher.ok(`/learners/${id}/erase`, {});
    expect(await dump()).toBe(before);
    expect(verdictOf(await teacher.call(`/learners/${id}/erase`, {}))).toBe("404 not-found");
  });

  test("a player is erased from a session in play, and nobody can come back as them", async () => {
    const live = await play(["Vesperine", "Ugo"], ["Hello", "Go on, Vesperine"], false);
    const { code, player } = live.joined[0];
    await teacher.ok(`/sessions/${live.id}/erase`, { player });
    for (const who of [live.devices[0], device()])
      expect(verdictOf(await who.call(`/codes/${code}/connections`, { player }))).toBe("403 not-joined");
    await teacher.ok(`/sessions/${live.id}/end`, {});
    expect(await dump()).not.toContain("Vesperine");
    expect(await teacher.ok(`/sessions/${live.id}/people`)).toMatchObject({
      players: [{ name: "teacher" }, { name: "Ugo" }],
    });
  });

  test("a lesson takes its sessions and their branches with it, and a class everything, even in play", async () => {
    const live = await play(["Tamsin", "Sorrel"], undefined, false);
    const { classId, lessonId } = await enrol("Doomed", live);
    const branch = await branchOf(live.id);
    await teacher.ok(`/lessons/${lessonId}/delete`, {});
    await clock.advance(1000);
    expect(await dump()).not.toMatch(new RegExp(`${lessonId}|${live.id}|${branch}`));
    expect(await dump()).toContain("Tamsin");

    const other = await enrol("Doomed too", await play(["Rufus", "Perpetua"]));
    for (const id of [classId, other.classId]) await teacher.ok(`/classes/${id}/delete`, {});
    expect(await dump()).not.toMatch(/Doomed|Tamsin|Sorrel|Rufus|Perpetua/);
    expect(verdictOf(await teacher.call(`/sessions/${session.id}/replay`))).toBe("ok");
  });
});

describe("chores", () => {
  const host = { aside: <Result>(_ids: readonly string[], change: () => Promise<Result>) => change() };
  const lrs = lrsFrom({ XAPI_ENDPOINT: remote.endpoint }) as Lrs;

  test("a class's period prevails over the site's, and without either nothing is deleted", async () => {
    const [loose, kept] = [await play(["Olga", "Nils"]), await play(["Mira", "Lev"])];
    const { classId, lessonId } = await enrol("Archive", kept);
    const ids = { id: { in: [loose.id, kept.id] } };
    const longAgo = new Date(Date.now() - 100 * DAY_MS);
    await prisma.playSession.updateMany({ where: ids, data: { updatedAt: longAgo } });
    await prisma.lesson.update({ where: { id: lessonId }, data: { createdAt: longAgo } });
    const all = await prisma.playSession.count();
    const own = new FakeClock();
    const chores = startChores({ store, host, catalogue, clock: own, log });
    const leftAfterAnHour = async () => {
      await until(() => expect(own.pending).toBe(1));
      await own.advance(RETENTION_EVERY_MS);
      await until(() => expect(own.pending).toBe(1));
      return (await prisma.playSession.findMany({ where: ids })).map(({ id }) => id);
    };
    expect(await leftAfterAnHour()).toHaveLength(2);
    expect(await store.erasure.retention.deleteExpired([loose.id], new Date())).toBe(0);

    expect(await teacher.ok("/records/retention?days=101")).toEqual({ sessions: 0 });
    expect(await teacher.ok("/records/retention?days=99")).toEqual({ sessions: 2 });
    await teacher.ok(`/classes/${classId}/retention`, { days: 365 });
    expect(await teacher.ok("/records/retention?days=99")).toEqual({ sessions: 1 });
    await teacher.ok("/records/retention", { days: 99 });
    expect(await leftAfterAnHour()).toEqual([kept.id]);

    expect(await teacher.ok(`/classes/${classId}/retention`)).toEqual({ sessions: 1 });
    await teacher.ok(`/classes/${classId}/retention`, { days: null });
    expect(await leftAfterAnHour()).toEqual([]);
    expect(await prisma.lesson.count({ where: { id: lessonId } })).toBe(0);
    expect(await prisma.playSession.count()).toBe(all - 2);
    await chores.stop();
    expect(own.pending).toBe(0);
  });

  test.each([0, -1, 1.5, "30", 36_501])("%j is no period", async (days) =>
    expect(verdictOf(await teacher.call("/records/retention", { days }))).toBe("400 malformed"),
  );

  test("statements wait out a failure, go once each, and leave imports alone", async () => {
    const start = Date.now();
    const deliverAt = (seconds: number) =>
      deliverDue({
        ...{ store, lrs, phrasebook: {}, stopped: new AbortController().signal },
        now: () => new Date(start + seconds * 1000),
      });
    remote.troubles.push(503);
    expect(await deliverAt(0)).toEqual({ session: session.id, cause: "The store answered with status 503." });
    expect(await deliverAt(59)).toBeNull();
    expect(await store.deliveries.standing(account)).toMatchObject({ waiting: 1, failure: expect.any(String) });
    expect(await deliverAt(60)).toBeNull();
    expect(await store.deliveries.standing(account)).toMatchObject({ waiting: 0, failed: 0, failure: null });

    const sent = [...remote.held.values()].filter(({ context }) => context.registration === session.id);
    expect(sent).toEqual(await teacher.ok(`/sessions/${session.id}/statements.json`));
    expect(await prisma.delivery.count({ where: { session: { imported: true } } })).toBe(0);
    const requests = remote.requests.length;
    await deliverAt(DAY_MS);
    expect(remote.requests).toHaveLength(requests);
  });

  test("what was given up goes again when its own instructor asks, and a resend adds nothing", async () => {
    const where = { sessionId: session.id };
    await prisma.delivery.update({ where, data: { sentAt: null, attempts: 20, failure: "Down" } });
    await outsider.ok("/records/retry", {});
    expect(await store.deliveries.standing(account)).toMatchObject({ failed: 1 });

    const { size } = remote.held;
    const own = new FakeClock();
    const chores = startChores({ store, host, catalogue, clock: own, log, lrs });
    await until(() => expect(own.pending).toBe(2));
    await teacher.ok("/records/retry", {});
    await own.advance(DELIVERY_EVERY_MS);
    await until(async () => expect((await prisma.delivery.findUnique({ where }))?.sentAt).toBeTruthy());
    await chores.stop();
    expect(remote.held.size).toBe(size);
  });
});
