import { Catalogue, editionOf, shippedFiles } from "../server/games/catalogue.ts";
import { GAMES } from "../server/games/registry.ts";
import { STAND_INS, simulateAndRecord } from "../server/host/simulation.ts";
import { openDatabase } from "../server/store/database.ts";
import { pack } from "../server/store/packing.ts";
import { Device } from "../server/testing/device.ts";
import { fillSchool, INSTRUCTOR, type Model, PER_CLASS } from "./classes/school.ts";
import { withServer, withSites } from "./classes/site.ts";
import { against } from "./classes/verdict.ts";
import { MACHINE } from "./minds/timing.ts";
import { draft, plan, rosterCsv, rosterXlsx, weather } from "./stalls/files.ts";
import { LiveRooms, ROOMS } from "./stalls/rooms.ts";
import { type Played, worksOf } from "./stalls/works.ts";

/** Ticks are 100 ms apart, and an effect has 150 ms to arrive. An acknowledgement holds up no play, and has a second. */
const TARGET = { gapMs: 250, acknowledgementMs: 1_000 };

const catalogue = new Catalogue(GAMES);
const files = await shippedFiles(GAMES);
const models: Model[] = [];

/** A debrief reruns what people chose, so a mission needs one. */
async function play(scenario: string, withPerson: boolean): Promise<Played> {
  const playable = await catalogue.openShipped(files.get(scenario) as string);
  const people = playable.rules.briefing.seats.slice(0, withPerson ? 1 : 0).map(({ id }) => [id, STAND_INS.random]);
  const { recording } = await simulateAndRecord(playable, 1, Object.fromEntries(people));
  models.push({ edition: editionOf(playable), outcome: JSON.stringify(recording.outcome), tick: recording.ticks });
  return { file: pack(recording), ticks: recording.ticks };
}

console.log(`${MACHINE}. ${ROOMS} live operating rooms, each with a player who keeps acting.`);
const materials = {
  ...{ csv: rosterCsv(), xlsx: await rosterXlsx(), plan: plan(), weather: weather(), draft: draft() },
  ...{ camp: await play("camp-week", false), mission: await play("home-family", true) },
};

await withSites(async (...sites) => {
  for (const site of sites) {
    const { prisma, close } = await openDatabase(site.location);
    await fillSchool(prisma, models, PER_CLASS);
    await close();
    console.log(`\n${site.name}`);
    await withServer(site, async ({ address }) => {
      const instructor = new Device(address);
      await instructor.ok("/sign-in", INSTRUCTOR);
      const rooms = await LiveRooms.open(address);
      for (const [name, work] of Object.entries(worksOf(instructor, materials))) {
        const start = performance.now();
        const { gap, acknowledgement } = await rooms.during(work);
        console.log(
          `  ${name}, ${((performance.now() - start) / 1000).toFixed(1)} s:`,
          `longest gap ${against(TARGET.gapMs, gap, "ms")},`,
          `slowest acknowledgement ${against(TARGET.acknowledgementMs, acknowledgement, "ms")}`,
        );
      }
      await rooms.close();
    });
  }
});
