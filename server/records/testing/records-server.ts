import pino from "pino";
import { afterAll } from "vitest";
import { startServer } from "../../api/server.ts";
import { Catalogue, type Playable } from "../../games/catalogue.ts";
import { GAMES } from "../../games/registry.ts";
import type { PrismaClient } from "../../store/generated/client.ts";
import { openStore } from "../../store/store.ts";
import { prepareDataFolder } from "../../testing/data-folder.ts";
import { Device } from "../../testing/device.ts";
import { FakeClock } from "../../testing/fake-clock.ts";
import { scratchFolder } from "../../testing/scratch.ts";
import { toyCatalogue } from "../../testing/toy.ts";

/** Like `toyServer`, but it knows the real games too, and lets a test see and alter its database. */
export async function recordsServer() {
  const toy = toyCatalogue().find("toy") as Playable;
  const catalogue = new Catalogue([toy.game, ...GAMES]);
  catalogue.offer(toy);
  const store = await openStore({ folder: await prepareDataFolder(scratchFolder()) });
  const { prisma } = store.results as unknown as { prisma: PrismaClient };
  const clock = new FakeClock();
  const log = pino({ level: "error" });
  const server = await startServer({
    ...{ port: 0, host: "127.0.0.1", catalogue, clock, log, commitEveryMs: 0 },
    openStore: async () => store,
  });
  afterAll(() => server.stop());

  /** Every row of every table, as text. */
  async function dump(): Promise<string> {
    const tables = await prisma.$queryRaw<{ name: string }[]>`
      SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
    const lines: string[] = [];
    for (const { name } of tables) {
      const rows = await prisma.$queryRawUnsafe<{ row: string }[]>(`SELECT to_json(t)::text AS row FROM "${name}" t`);
      lines.push(...rows.map(({ row }) => `${name} ${row}`));
    }
    return lines.join("\n");
  }

  return { ...server, store, prisma, catalogue, clock, log, dump, device: () => new Device(server.address) };
}
