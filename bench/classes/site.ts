import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DatabaseLocation } from "../../server/store/database.ts";
import { startCluster } from "../../server/testing/cluster.ts";
import { prepareDataFolder } from "../../server/testing/data-folder.ts";
import { find } from "../../server/testing/needs.ts";
import { BUILT_COMMAND, type ServerProcess, serve } from "../../server/testing/process.ts";

export type Site = { name: string; location: DatabaseLocation };

/** Gives a task an empty database of each kind, and removes them afterwards. */
export async function withSites(task: (postgres: Site, embedded: Site) => Promise<void>): Promise<void> {
  const initdb = find("initdb");
  if (!initdb) throw new Error("This benchmark needs PostgreSQL's initdb.");
  const [cluster, folder] = [await startCluster(initdb), await mkdtemp(join(tmpdir(), "understudy-bench-"))];
  try {
    await task(
      { name: "PostgreSQL", location: { url: await cluster.createDatabase() } },
      { name: "The embedded database", location: { folder: await prepareDataFolder(folder) } },
    );
  } finally {
    await cluster.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

/** The built server, run as a command so that it has none of the flags that tests give Node. */
export async function withServer({ location }: Site, task: (server: ServerProcess) => Promise<void>): Promise<void> {
  await chmod(BUILT_COMMAND, 0o755);
  const where = "url" in location ? { data: tmpdir(), env: { DATABASE_URL: location.url } } : { data: location.folder };
  const server = await serve({ command: BUILT_COMMAND, ...where });
  await task(server).finally(async () => process.stderr.write((await server.stop()).stderr));
}
