import { execFile } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { shippedPath } from "../server/installation.ts";
import { Device } from "../server/testing/device.ts";
import type { Competition, CompetitionList, Entered } from "../shared/protocol/competitions.ts";
import { withServer, withSites } from "./classes/site.ts";
import { MACHINE } from "./minds/timing.ts";
import { LiveRooms, ROOMS } from "./stalls/rooms.ts";

const EXAMPLES = 3;

const runExample = (address: string, { token }: Entered) =>
  promisify(execFile)(process.execPath, ["--import", "tsx", shippedPath("examples/bot.ts"), address, token]);

console.log(`${MACHINE}. ${EXAMPLES} example bots and every built-in one, beside ${ROOMS} live operating rooms.`);
await withSites(async (...sites) => {
  for (const site of sites)
    await withServer(site, async ({ address, setupLink }) => {
      const instructor = new Device(address);
      await instructor.signUp(setupLink, "instructor");
      const ofClass = `/classes/${(await instructor.ok<{ id: string }>("/classes", { name: "AI" })).id}/competitions`;
      const { maps } = await instructor.ok<CompetitionList>(ofClass);
      const plan = {
        name: "Cup",
        maps: maps.map(({ id }) => id),
        builtIn: maps[0]?.bots.map(({ id }) => id),
        seeds: 1,
      };
      const path = `/competitions/${(await instructor.ok<{ id: string }>(ofClass, plan)).id}`;
      const look = () => instructor.ok<Competition>(path);
      const examples: Promise<unknown>[] = [];
      for (let bot = 0; bot < EXAMPLES; bot++)
        examples.push(runExample(address, await instructor.ok(`${path}/bots`, { name: `Example ${bot}` })));
      while ((await look()).entrants.filter(({ connected }) => connected).length < EXAMPLES) await delay(200);

      const rooms = await LiveRooms.open(address);
      const works = {
        "Nothing, for comparison": () => delay(5_000),
        async "The competition"() {
          await instructor.ok(`${path}/start`, {});
          while ((await look()).phase !== "finished") await delay(200);
        },
      };
      console.log(`\n${site.name}`);
      for (const [name, work] of Object.entries(works)) {
        const start = performance.now();
        const { gap, acknowledgement } = await rooms.during(work);
        const seconds = ((performance.now() - start) / 1000).toFixed(1);
        console.log(
          `  ${name}, ${seconds} s: longest gap ${gap.toFixed()} ms, slowest acknowledgement ${acknowledgement.toFixed()} ms`,
        );
      }
      const { played, standings } = (await look()).table;
      const penalised = standings.filter(
        ({ lostTurns, forfeits }) => Object.keys({ ...lostTurns, ...forfeits }).length > 0,
      );
      console.log(`  ${played} matches, with ${penalised.length} bots penalised`);
      await Promise.all([rooms.close(), ...examples]);
    });
});
