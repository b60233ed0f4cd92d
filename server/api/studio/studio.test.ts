import { describe, expect, test } from "vitest";
import type { Door, Joined, Report } from "../../../shared/protocol/http.ts";
import {
  type Checked,
  DRAFT,
  MOST_WORKS,
  type Published,
  type Run,
  type SavedDraft,
  type Shelf,
  VERSION,
  type Work,
} from "../../../shared/protocol/studio.ts";
import { untranslated } from "../../../shared/text.ts";
import { openStore } from "../../store/store.ts";
import type { PackedWork } from "../../store/works.ts";
import { packWork } from "../../studio/packing.ts";
import { prepareDataFolder } from "../../testing/data-folder.ts";
import type { Device } from "../../testing/device.ts";
import { scratchFolder } from "../../testing/scratch.ts";
import { toyServer } from "../../testing/toy-server.ts";
import { TOY_WORK, toyWork } from "../../testing/toy-studio.ts";

type Made = { id: string };

const store = await openStore({ folder: await prepareDataFolder(scratchFolder()) });
const server = await toyServer({ openStore: async () => store });
const [author, colleague, rival, guest] = [server.device(), server.device(), server.device(), server.device()];
const tokenFrom = async (path: string) => (await author.ok<{ token: string }>(path, {})).token;
const newClass = async (teacher = author) => (await teacher.ok<Made>("/classes", { name: "Second year" })).id;
await author.signUp(server.setupLink, "author");
const classId = await newClass();
await colleague.signUp(await tokenFrom(`/classes/${classId}/invitations`), "colleague");
await rival.signUp(await tokenFrom("/invitations"), "rival");

const titled = (title: string) => toyWork({ title, answer: "what-the-author-hid" });
const begin = async (work: Work = TOY_WORK) => (await author.send<Made>("/studio/works", work)).id;
const draftOf = (id: string) => author.ok<SavedDraft>(`/works/${id}`);
const save = (id: string, work: object, [base, revision, writer] = [0, 1, "a"]) =>
  author.send(`/works/${id}/draft?base=${base}&revision=${revision}&writer=${writer}`, work);
const publish = async (id: string, to = classId) =>
  (await author.call<Made & { number: number }>(`/works/${id}/versions`, { class: to })).body;
const offered = async (to = classId) =>
  (await author.ok<{ published: Published[] }>(`/classes/${to}/scenarios`)).published;
const starts = async (who: Device, scenario: string) => (await who.call<Joined>("/sessions", { scenario })).body;
const launches = async (who: Device, to: string, scenario: string) =>
  (await who.call<Made & { code: string }>(`/classes/${to}/lessons`, { scenario })).body;
const UNKNOWN = { refused: "unknown-scenario" };

describe("a draft", () => {
  test("is kept as it was sent, however invalid, with its keys in their order", async () => {
    const id = await begin();
    const work = { ...toyWork({ zebra: "\0", title: 3, apple: ["\ud800"] }), files: { "é.bpmn": "<a/>" } };
    expect(await save(id, work)).toEqual({ ok: true });
    expect(JSON.stringify((await draftOf(id)).work)).toBe(JSON.stringify(work));
  });

  test("is not overwritten by a tab that has not seen it", async () => {
    const id = await begin();
    await save(id, titled("First"), [0, 1, "a"]);
    expect(await save(id, titled("Second"), [0, 5, "b"])).toEqual({ refused: "changed-elsewhere" });
    expect(await draftOf(id)).toMatchObject({ work: titled("First"), revision: 1 });
  });

  test("takes the next save of a tab whose answer was lost, and not an earlier one that comes late", async () => {
    const id = await begin();
    await save(id, titled("One"), [0, 1, "a"]);
    expect(await save(id, titled("Three"), [0, 3, "a"])).toEqual({ ok: true });
    expect(await save(id, titled("Two"), [0, 2, "a"])).toEqual({ refused: "changed-elsewhere" });
    expect((await draftOf(id)).work).toEqual(titled("Three"));
  });

  test("stays whole when a save is too large, too deep or no work at all", async () => {
    const id = await begin();
    const deep = Buffer.from(`{"game":"toy","script":${"[".repeat(100_000)}${"]".repeat(100_000)}}`);
    expect(await save(id, titled("x".repeat(5 * 1024 * 1024)))).toMatchObject({ refused: "too-large" });
    expect(await save(id, deep)).toMatchObject({ refused: "malformed", detail: expect.stringContaining("nested") });
    expect(await save(id, { ...TOY_WORK, game: "chess" })).toMatchObject({ refused: "malformed" });
    expect((await draftOf(id)).work).toEqual(TOY_WORK);
  });

  test("has its problems at their paths, in both languages", async () => {
    const { problems } = await author.send<Checked>("/studio/checks", toyWork({ title: "No answer" }));
    const text = { en: "This must be filled in.", fr: "Ce champ est à remplir." };
    expect(problems).toEqual([{ severity: "error", message: "answer: missing.", path: ["answer"], text }]);
  });

  test("is told of a field that its game does not have, which no form could show", async () => {
    const { problems } = await author.send<Checked>("/studio/checks", toyWork({ title: "A", answer: "B", anser: 1 }));
    expect(problems).toMatchObject([{ path: ["anser"], stray: true, text: { en: "The game has no field “anser”." } }]);
  });

  test("is played by its author alone, and an edit leaves the session as it was", async () => {
    const id = await begin(titled("Before"));
    const session = await starts(author, DRAFT + id);
    await save(id, titled("After"));
    const titleOf = async ({ code }: Joined) => (await guest.ok<Door>(`/codes/${code}`)).briefing.title.en;
    expect([await titleOf(session), await titleOf(await starts(author, DRAFT + id))]).toEqual(["Before", "After"]);
    for (const other of [colleague, guest]) expect(await starts(other, DRAFT + id)).toMatchObject(UNKNOWN);
    expect(await launches(author, classId, DRAFT + id)).toMatchObject(UNKNOWN);
  });

  test("with an error is neither played, rehearsed nor published", async () => {
    const work = toyWork({ title: "No answer" });
    const id = await begin(work);
    const refusal = { refused: "unplayable", detail: "answer: missing." };
    expect(await starts(author, DRAFT + id)).toEqual(refusal);
    expect(await author.send("/studio/runs?first=1&last=1", work)).toEqual(refusal);
    expect(await publish(id)).toEqual(refusal);
  });

  test("comes back from its export as it was, and its copy is marked as one", async () => {
    const work = { ...titled("Théâtre: n° 2"), files: { "a.bpmn": "<a>\r\n</a>" } };
    const id = await begin(work);
    const file = await fetch(`${server.address}/api/works/${id}/file`, { headers: { cookie: author.cookie } });
    expect(file.headers.get("content-disposition")).toContain(" n 2.scenario");
    const imported = await rival.send<Made>("/studio/imports?name=a.scenario", Buffer.from(await file.arrayBuffer()));
    expect((await rival.ok<SavedDraft>(`/works/${imported.id}`)).work).toEqual(work);

    const copy = await author.ok<Made>(`/works/${id}/copies`, {});
    const [newest] = (await author.ok<Shelf>("/studio")).works;
    expect(newest).toMatchObject({ id: copy.id, title: { en: "Théâtre: n° 2 (copy)", fr: "Théâtre: n° 2 (copie)" } });
  });
});

test("a rehearsal plays the seeds asked for, each the same whenever it is played", async () => {
  const play = async (first: number, last: number): Promise<Run[]> => {
    const { runs } = await author.send<{ runs: Run[] }>(`/studio/runs?first=${first}&last=${last}`, TOY_WORK);
    return first + runs.length > last ? runs : [...runs, ...(await play(first + runs.length, last))];
  };
  const runs = await play(4, 6);
  expect(runs.map(({ seed }) => seed)).toEqual([4, 5, 6]);
  expect(runs[0]).toMatchObject({ ending: "time-limit", title: null, score: 10, stuck: [{ key: "finish" }] });
  expect(runs[0]?.done.add).toBeGreaterThan(0);
  expect(await play(5, 5)).toEqual([runs[1]]);
});

describe("a version", () => {
  test("is launched by the class's instructors, in that class, and read by nobody but its author", async () => {
    const id = await begin();
    const version = await publish(id);
    const scenario = VERSION + version.id;
    expect((await offered())[0]).toMatchObject({ number: 1, author: "author", briefing: { id: scenario } });
    expect(await launches(colleague, classId, scenario)).toHaveProperty("code");
    expect(await starts(colleague, scenario)).toHaveProperty("code");
    expect((await colleague.call(`/scenarios/${scenario}/variants`)).body).toHaveProperty("variants");

    expect(await launches(colleague, await newClass(colleague), scenario)).toMatchObject(UNKNOWN);
    expect((await rival.call(`/scenarios/${scenario}/variants`)).body).toMatchObject(UNKNOWN);
    for (const other of [rival, guest]) expect(await starts(other, scenario)).toMatchObject(UNKNOWN);
    for (const path of [`/works/${id}`, `/versions/${version.id}`])
      expect((await colleague.call(path)).status).toBe(404);
    expect(JSON.stringify([await offered(), await guest.ok("/scenarios")])).not.toContain("what-the-author-hid");
  });

  test("goes only to a class of its author's, and only as the author last saw the draft", async () => {
    const id = await begin();
    expect(await publish(id, await newClass(rival))).toEqual({ refused: "not-allowed" });
    await save(id, titled("From another tab"));
    const stale = await author.call(`/works/${id}/versions`, { class: classId, revision: 0 });
    expect(stale.body).toEqual({ refused: "changed-elsewhere" });
  });

  test("never changes, and pressing twice makes one", async () => {
    const id = await begin(titled("First"));
    const [first, again] = await Promise.all([publish(id), publish(id)]);
    expect(again).toEqual(first);
    await save(id, titled("Second"));
    expect(await publish(id)).toMatchObject({ number: 2 });
    expect(await author.ok(`/versions/${first.id}`)).toEqual({ work: titled("First") });
    const { code } = await starts(author, VERSION + first.id);
    expect((await guest.ok<Door>(`/codes/${code}`)).briefing.title).toEqual(untranslated("First"));
  });

  test.each(["withdrawn", "deleted"])("once %s is offered no more, and what used it goes on", async (fate) => {
    const [id, group] = [await begin(titled("Brief")), await newClass()];
    const version = await publish(id, group);
    const scenario = VERSION + version.id;
    const [lesson, session] = [await launches(author, group, scenario), await starts(author, scenario)];
    await author.ok(fate === "deleted" ? `/works/${id}/delete` : `/versions/${version.id}/withdraw`, {});

    expect(await offered(group)).toEqual([]);
    expect(await launches(author, group, scenario)).toMatchObject(UNKNOWN);
    expect(await author.ok(`/lessons/${lesson.id}/answers`)).toHaveProperty("sheets");
    await author.ok(`/sessions/${session.id}/end`, {});
    expect((await author.ok<Report>(`/sessions/${session.id}/debrief`)).header.briefing.title.en).toBe("Brief");
  });

  test("outlives its class, for its author to restore", async () => {
    const [id, group] = [await begin(), await newClass()];
    const version = await publish(id, group);
    await author.ok(`/classes/${group}/delete`, {});
    expect(await author.ok(`/works/${id}/versions`)).toMatchObject({ versions: [{ id: version.id, class: null }] });
    expect(await author.ok(`/versions/${version.id}`)).toEqual({ work: TOY_WORK });
  });
});

test("an author cannot pass the limit on works, even with many at once", async () => {
  const { account } = await colleague.ok<{ account: Made }>("/site");
  const packed = packWork(TOY_WORK) as PackedWork;
  for (let made = 0; made < MOST_WORKS - 2; made++) await store.works.create(account.id, packed);
  const tries = await Promise.all(Array.from({ length: 5 }, () => colleague.call("/works", { game: "toy" })));
  const refused = tries.filter(({ status }) => status !== 200).map(({ body }) => body);
  expect(refused).toMatchObject(Array(3).fill({ refused: "limit-reached" }));
});
