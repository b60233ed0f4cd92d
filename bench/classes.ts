import { sum } from "../server/ai/range.ts";
import { Catalogue, editionOf, shippedFiles } from "../server/games/catalogue.ts";
import { GAMES } from "../server/games/registry.ts";
import { Archive } from "../server/store/archive.ts";
import { openDatabase } from "../server/store/database.ts";
import { unpack } from "../server/store/packing.ts";
import { LATER_VIEWS, timePages } from "./classes/pages.ts";
import { fillSchool, type Model, PER_CLASS } from "./classes/school.ts";
import { SEEKS, slowestSeek } from "./classes/seeks.ts";
import { withServer, withSites } from "./classes/site.ts";
import { MINUTES, playHalfAnHour } from "./classes/storage.ts";
import { against } from "./classes/verdict.ts";
import { MACHINE } from "./minds/timing.ts";

const TARGET = { megabytes: 2, seekMs: 100, pageMs: 200 };
const SESSIONS = 10_000;
const SCENARIOS = ["haemorrhage", "camp-week", "home-family", "arena-meadow"];

const catalogue = new Catalogue(GAMES);
const files = await shippedFiles(GAMES);
console.log(`${MACHINE}.`);

await withSites(async (postgres, embedded) => {
  const models: Model[] = [];
  const { prisma, close } = await openDatabase(postgres.location);
  for (const scenario of SCENARIOS) {
    const playable = await catalogue.openShipped(files.get(scenario) as string);
    const { ids, growth } = await playHalfAnHour(playable, catalogue, prisma);
    const parts = Object.entries(growth.values).filter(([, bytes]) => bytes >= 5e3);
    console.log(`\n${scenario}, ${MINUTES} minutes (sessions: ${ids.length})`);
    console.log(`  Tables and indexes: ${against(TARGET.megabytes, growth.onDisk / 1e6, "MB")}`);
    console.log(
      `  Values: ${against(TARGET.megabytes, sum(Object.values(growth.values)) / 1e6, "MB")}:`,
      parts.map(([table, bytes]) => `${table} ${(bytes / 1e6).toFixed(2)}`).join(", "),
    );
    const longest = { where: { id: { in: ids } }, orderBy: { tick: "desc" } } as const;
    const { id, outcome, tick } = await prisma.playSession.findFirstOrThrow(longest);
    const seek = slowestSeek(unpack(await new Archive(prisma).replay(id, true)));
    console.log(`  Slowest of ${SEEKS} seeks: ${against(TARGET.seekMs, seek, "ms")}`);
    console.log(`  The longest's outcome has ${Math.round(Buffer.byteLength(outcome as string) / 1e3)} kB`);
    models.push({ edition: editionOf(playable), outcome: outcome as string, tick });
  }
  await prisma.playSession.deleteMany();
  await close();

  for (const site of [postgres, embedded]) {
    const { prisma, close } = await openDatabase(site.location);
    await fillSchool(prisma, models, SESSIONS);
    // PostgreSQL does this by itself within a minute. The embedded database never does.
    if (site === postgres) await prisma.$executeRaw`ANALYZE`;
    await close();
    console.log(`\n${site.name}, ${SESSIONS} sessions, ${PER_CLASS} to a class`);
    await withServer(site, async ({ address }) => {
      for (const { page, first, later } of await timePages(address)) {
        const [once, again] = [first, later].map((figure) => against(TARGET.pageMs, figure, "ms"));
        console.log(`  ${page}: first view ${once}, slowest of ${LATER_VIEWS} more ${again}`);
      }
    });
  }
});
