import { spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { caseOf, rulesOf } from "../server/games/operating-room/rules.ts";
import { readDrill } from "../server/games/operating-room/scenario/read.ts";
import type { Scenario } from "../server/games/operating-room/scenario/script.ts";
import { parallelBranches } from "../server/games/operating-room/testing/drawing.ts";
import { Match } from "../server/host/match.ts";
import { Device } from "../server/testing/device.ts";
import { BUILT_COMMAND, serve } from "../server/testing/process.ts";
import type { Joined } from "../shared/protocol/http.ts";
import { against } from "./classes/verdict.ts";
import { MACHINE, median } from "./minds/timing.ts";
import { LiveRooms, ROOMS } from "./stalls/rooms.ts";

const BRANCHES = 6;
/** With its events and gateways, 1,996 tasks is the most that a diagram may have. */
const SIZES = [200, 1_996, 2_000];
const TARGET = { checkMs: 2_000, gapMs: 250 };
const LIVE_SECONDS = 15;
/** The other rooms lay their own floor and list their own states as they start. */
const SETTLING_SECONDS = 5;

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The whole command, with Node's start. */
function check(file: string): string {
  const run = () => spawnSync(process.execPath, [BUILT_COMMAND, "check", file], { encoding: "utf8" });
  const time = median([1, 2, 3].map(() => timed(run)));
  const { status, stderr } = run();
  return `${status === 0 ? "checked" : `refused (${stderr.trim().replace(/^.*: /, "")})`} in ${against(TARGET.checkMs, time, "ms")}`;
}

/** All that a session does on the rooms' thread, in the pieces between which other rooms get their turn. */
function play(scenario: Scenario): string {
  const start = performance.now();
  const match = new Match(rulesOf(caseOf(scenario)), 1);
  const loading = performance.now() - start;
  let longest = 0;
  const piece = (work: () => unknown) => {
    longest = Math.max(longest, timed(work));
  };
  while (!match.isOver) {
    piece(() => [match.advance(), match.rules.scene(match.state)]);
    const thinking = match.think();
    for (let done: boolean | undefined; !done; ) piece(() => ({ done } = thinking.next()));
  }
  const perTick = (performance.now() - start) / match.tick;
  return `${match.ending}: loaded in ${loading.toFixed(0)} ms, ${perTick.toFixed(2)} ms a tick, longest piece ${longest.toFixed(0)} ms`;
}

/** NPCs hold every seat, at the highest speed. */
async function playLive(file: string, data: string, scenario: string): Promise<string> {
  const server = await serve({ data, args: ["--scenario", file] });
  try {
    const rooms = await LiveRooms.open(server.address);
    await delay(SETTLING_SECONDS * 1000);
    const before = await rooms.during(() => delay(SETTLING_SECONDS * 1000));
    const { gap } = await rooms.during(async () => {
      const device = new Device(server.address);
      const link = await device.connect(
        await device.ok<Joined>("/sessions", { scenario, name: "Watcher", start: true }),
      );
      await link.asks("speed", { speed: 4 });
      await delay(LIVE_SECONDS * 1000);
      if (!link.events.some(({ kind }) => kind === "did")) throw new Error("The drill did not run.");
      await link.room.leave();
    });
    await rooms.close();
    return `longest gap in ${ROOMS} other rooms ${against(TARGET.gapMs, gap, "ms")}, and ${before.gap.toFixed(0)} ms before`;
  } finally {
    await server.stop();
  }
}

console.log(`${MACHINE}. Tasks in ${BRANCHES} parallel branches.`);
const folder = await mkdtemp(join(tmpdir(), "understudy-bench-"));
try {
  for (const tasks of SIZES) {
    const file = join(folder, `tasks-${tasks}.bpmn`);
    await writeFile(file, parallelBranches(tasks, BRANCHES));
    console.log(`${tasks} tasks\n  ${check(file)}`);
    const { scenario } = await readDrill(file);
    if (!scenario) continue;
    console.log(`  ${play(scenario)}`);
    console.log(`  ${await playLive(file, join(folder, `data-${tasks}`), scenario.script.id)}`);
  }
} finally {
  await rm(folder, { recursive: true });
}
