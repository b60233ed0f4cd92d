import { existsSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import type { Briefing } from "../../shared/briefing.ts";
import type { Account, Replay } from "../../shared/protocol/http.ts";
import { untranslated } from "../../shared/text.ts";
import { editionOf } from "../games/catalogue.ts";
import type { Cookies } from "../store/accounts.ts";
import { unpack } from "../store/packing.ts";
import { openStore } from "../store/store.ts";
import { type Dump, restore, STORED } from "../store/testing/stored-session.ts";
import type { PackedWork } from "../store/works.ts";
import { packWork } from "../studio/packing.ts";
import { startCluster } from "../testing/cluster.ts";
import { prepareDataFolder } from "../testing/data-folder.ts";
import { PASSWORD } from "../testing/device.ts";
import { find } from "../testing/needs.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { toyCatalogue } from "../testing/toy.ts";
import { TOY_WORK } from "../testing/toy-studio.ts";
import { expectOneLineCause, jsonOf, understudy } from "./testing/command.ts";

const scratch = scratchFolder();
const [old, oldBackup] = [join(scratch, "old"), join(scratch, "old.backup")];
const initdb = find("initdb");

const linesOf = async (file: string) =>
  gunzipSync(await readFile(file))
    .toString()
    .trimEnd()
    .split("\n");

beforeAll(async () => {
  await restore(unpack<Dump>(await readFile(join(STORED, "operating-room-1.rows.json.gz"))), old);
  expect(await jsonOf("backup", oldBackup, "--data", old)).toMatchObject({ sessions: 1 });
});

test("a backup leaves an earlier release's database as it was, and only its owner may read it", async () => {
  expect(JSON.parse((await linesOf(oldBackup))[0] ?? "").migrations).toHaveLength(2);
  expect((await stat(oldBackup)).mode & 0o077).toBe(0);
  expectOneLineCause(await understudy(["backup", oldBackup, "--data", old]), "The file exists");
});

test.skipIf(!initdb)("a site moves from the embedded database to PostgreSQL and back, row for row", async () => {
  const postgres = await startCluster(initdb as string);
  onTestFinished(postgres.stop);
  const url = await postgres.createDatabase();
  const env = { DATABASE_URL: url };
  // A server that was started once is no obstacle.
  await (await openStore({ url })).close();
  expect(await understudy(["restore", oldBackup], env)).toMatchObject({ code: 0, stderr: "" });

  const [store, original] = [await openStore({ url }), await openStore({ folder: old })];
  const id = (await store.archive.playedOn("stored-device", undefined)).sessions[0]?.id ?? "";
  expect(unpack<Replay>(await store.archive.replay(id, true))).toEqual(unpack(await original.archive.replay(id, true)));
  const account = { name: 'Zoë "\\ 李', email: "zoe@example.org", password: PASSWORD };
  const { cookies } = (await store.accounts.signUp(await store.accounts.invite(true), account)) as Cookies;
  const author = (await store.accounts.whoIs(cookies.join("; "))) as Account;
  const draft = packWork(TOY_WORK) as PackedWork;
  const work = (await store.works.create(author.id, draft)) as { id: string };
  const group = await store.classes.create("Nights", author.id);
  const version = { id: "first", workId: work.id, classId: group.id, revision: 0, body: draft.body };
  await store.versions.add(version, toyCatalogue().offered[0]?.rules.briefing as Briefing);
  const cup = { classId: group.id, name: "Cup", builtIn: ["one"], seeds: 1, turnMs: 100, waitSeconds: 60 };
  const [bots, editions] = [[{ id: "one", name: untranslated("One") }], toyCatalogue().offered.map(editionOf)];
  const competition = (await store.competitions.create({ ...cup, bots, editions })) as { id: string };
  await store.entrants.enter(competition.id, account.name, "a hash", null);
  await store.competitions.start(competition.id);
  await Promise.all([store.close(), original.close()]);
  expectOneLineCause(await understudy(["restore", oldBackup], env), "already has accounts or sessions");

  const [there, back, folder] = [
    join(scratch, "there"),
    join(scratch, "back"),
    await prepareDataFolder(join(scratch, "new")),
  ];
  await understudy(["backup", there], env);
  expect(await jsonOf("restore", there, "--data", folder)).toMatchObject({ accounts: 1, sessions: 1 });
  await jsonOf("backup", back, "--data", folder);
  expect(await linesOf(back)).toEqual(await linesOf(there));
  for (const table of ["Work", "Version", "Competition", "CompetitionMap", "Entrant", "Fixture"])
    expect((await linesOf(back)).join()).toContain(`{"table":"${table}"`);
});

test("a backup that is cut short restores nothing, and what is no backup makes no database", async () => {
  const [file, data] = [join(scratch, "bad"), join(scratch, "none")];
  const [header = "", ...rest] = await linesOf(oldBackup);
  const tries = async (content: Uint8Array | string, cause: string) => {
    await writeFile(file, content);
    expectOneLineCause(await understudy(["restore", file, "--data", data]), file, cause);
  };
  await tries("name,email", "is not a backup");
  await tries(await readFile(join(STORED, "operating-room-1.understudy")), "not a backup");
  await tries(gzipSync(header.replace(/"]/, '","29990101000000_later"]')), "later release");
  expect(existsSync(data)).toBe(false);

  await prepareDataFolder(data);
  await tries(gzipSync([header, ...rest.slice(0, -1)].join("\n")), "incomplete");
  await tries((await readFile(oldBackup)).subarray(0, -100), "cut short");
  expect(await jsonOf("restore", oldBackup, "--data", data)).toMatchObject({ sessions: 1 });
});
