import { execFileSync } from "node:child_process";
import { mkdir, rm, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import type { Joined, Replay } from "../../shared/protocol/http.ts";
import { type Cluster, startCluster } from "../testing/cluster.ts";
import { Device } from "../testing/device.ts";
import { find } from "../testing/needs.ts";
import { type ServerProcess, serve } from "../testing/process.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { until } from "../testing/until.ts";

const scratch = scratchFolder();
const [initdb = "", mount = ""] = [find("initdb"), find("mount as root")];

/** `outage` takes the database away for as long as the task that it is given runs. */
async function survives(server: ServerProcess, outage: (meanwhile: () => Promise<void>) => Promise<void>) {
  const ada = new Device(server.address);
  const readiness = async () => (await fetch(`${server.address}/readyz`)).status;
  const session = await ada.ok<Joined>("/sessions", {
    scenario: "tutorial",
    name: "Ada",
    seat: "surgeon",
    start: true,
  });
  const link = await ada.connect(session);
  expect(await readiness()).toBe(200);

  let pending: Promise<unknown> = Promise.resolve();
  let pausedAt = 0;
  await outage(async () => {
    pending = link.asks("chat", { text: "Said as it went" });
    await until(() => expect(link.status).toMatchObject({ phase: "paused", stopped: "database" }));
    pausedAt = link.tick;
    expect(await Promise.race([pending, "unanswered"])).toBe("unanswered");
    expect(await link.asks("chat", { text: "Refused" })).toEqual({ refused: "database-away" });
    expect((await ada.call("/sessions", { scenario: "tutorial" })).body).toEqual({ refused: "database-away" });
    expect([await readiness(), link.tick]).toEqual([503, pausedAt]);
  });

  expect(await pending).toEqual({ ok: true });
  await until(() => expect(link.tick).toBeGreaterThan(pausedAt));
  expect([link.status.stopped, await readiness()]).toEqual([undefined, 200]);
  await link.asks("end");
  const { chat, recording } = await ada.ok<Replay>(`/sessions/${session.id}/replay`);
  expect(chat).toMatchObject([{ text: "Said as it went" }]);
  expect(recording.events).toEqual(expect.arrayContaining(link.events));
}

describe.skipIf(!initdb)("on PostgreSQL, a room pauses with a notice and goes on by itself", () => {
  let postgres: Cluster;
  let server: ServerProcess;
  let url: string;

  beforeAll(async () => {
    postgres = await startCluster(initdb);
    url = await postgres.createDatabase();
    server = await serve({ data: scratch, env: { DATABASE_URL: url } });
  });
  afterAll(async () => {
    await server?.stop("SIGKILL");
    await postgres?.stop();
  });

  test("when the database crashes and comes back", () => survives(server, postgres.whileDown));

  test("when the database answers but has no space for rows", async () => {
    const admin = new pg.Client(url);
    await admin.connect();
    onTestFinished(() => admin.end());
    await survives(server, async (meanwhile) => {
      await admin.query(`
        CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
        CREATE TRIGGER no_space BEFORE INSERT OR UPDATE ON "PlaySession" FOR EACH ROW EXECUTE FUNCTION no_space()`);
      await meanwhile().finally(() => admin.query("DROP FUNCTION no_space CASCADE"));
    });
  });
});

test.skipIf(!mount)("on the embedded database, a room outlasts a disk that fills to its last byte", async () => {
  const disk = join(scratch, "disk");
  await mkdir(disk);
  execFileSync(mount, ["-t", "tmpfs", "-o", "size=200m", "tmpfs", disk]);
  onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
  const server = await serve({ data: join(disk, "data") });
  onTestFinished(async () => void (await server.stop("SIGKILL")));

  await survives(server, async (meanwhile) => {
    const { bavail, bsize } = await statfs(disk);
    await writeFile(join(disk, "most"), Buffer.alloc(bavail * bsize - 32 * 1024 * 1024));
    await until(async () => expect((await fetch(`${server.address}/readyz`)).status).toBe(503));
    await expect(writeFile(join(disk, "rest"), Buffer.alloc(64 * 1024 * 1024))).rejects.toThrow("ENOSPC");
    await meanwhile();
    for (const name of ["most", "rest"]) await rm(join(disk, name));
  });
  expect((await server.stop()).code).toBe(0);
});
