import { execFile, execFileSync } from "node:child_process";
import { chown, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./ports.ts";

export type Cluster = {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  restart(): Promise<unknown>;
  /** Stops it as a crash would, for as long as the task runs. */
  whileDown(task: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
};

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** A throw-away PostgreSQL server on loopback. Only a benchmark needs to wait for the disk. */
export async function startCluster(initdb: string, { fsync = false } = {}): Promise<Cluster> {
  const user = unprivileged();
  // Root's own temporary folder may be closed to other users.
  const folder = await mkdtemp(join(user ? "/tmp" : tmpdir(), "understudy-postgres-"));
  if (user) await chown(folder, user.uid, user.gid);
  const programs = dirname(await realpath(initdb));
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ["-D", join(folder, "data"), ...args], { cwd: folder, ...user });

  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=${fsync}`;
  const control = (verb: string) => run("pg_ctl", "-w", "-m", "fast", "-l", join(folder, "log"), "-o", options, verb);
  await run("initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8", "--locale=C");
  await control("start");

  const urlOf = (database: string) => `postgresql://test@127.0.0.1:${port}/${database}`;
  let databases = 0;
  return {
    async createDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    restart: () => control("restart"),
    async whileDown(task) {
      await run("pg_ctl", "-w", "-m", "immediate", "stop");
      await task().finally(() => control("start"));
    },
    async stop() {
      await control("stop");
      await rm(folder, { recursive: true, force: true });
    },
  };
}
