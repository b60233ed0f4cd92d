import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { DatabaseLocation } from "../../server/store/database.ts";
import { startCluster } from "../../server/testing/cluster.ts";
import { prepareDataFolder } from "../../server/testing/data-folder.ts";
import { find } from "../../server/testing/needs.ts";
import { BUILT_COMMAND } from "../../server/testing/process.ts";
import { inTurn, type Play } from "./plays.ts";
import { Records, type Stocked } from "./records.ts";
import { Subject } from "./subject.ts";
import type { Team } from "./team.ts";

/** Its multiples fall evenly between 0 and 1, however many are taken. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const JOINING_AT_ONCE = 25;
const STARTS_WITHIN_MS = 1_000;

export type Storage = "PostgreSQL" | "the embedded database";

/** `folder` is for scratch files. It and the database go when the task ends. */
export async function withDatabase<Result>(
  storage: Storage,
  task: (location: DatabaseLocation, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "understudy-bench-"));
  try {
    if (storage !== "PostgreSQL") return await task({ folder: await prepareDataFolder(folder) }, folder);
    const initdb = find("initdb");
    if (!initdb) throw new Error("PostgreSQL's initdb was not found.");
    const cluster = await startCluster(initdb, { fsync: true });
    return await task({ url: await cluster.createDatabase() }, folder).finally(() => cluster.stop());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The built server, as `npm start` runs it. */
export function serve(location: DatabaseLocation): Promise<Subject> {
  const args = ["serve", "--json", "--port", "0"];
  return "url" in location
    ? Subject.start(BUILT_COMMAND, args, { DATABASE_URL: location.url })
    : Subject.start(BUILT_COMMAND, [...args, "--data", location.folder]);
}

/** Paused sessions, spread evenly over the plays and over the whole length of each. */
export function stock(location: DatabaseLocation, plays: Play[], count: number): Promise<Stocked[]> {
  return Records.with(location, async (records) => {
    const stocked: Stocked[] = [];
    for (let room = 0; room < count; room++)
      stocked.push(await records.stock(inTurn(plays, room), ((room + 1) * GOLDEN_RATIO) % 1));
    return stocked;
  });
}

/** Fills each room, and then resumes them at different moments. */
export async function gather<Place>(places: Place[], enter: (place: Place) => Promise<Team>): Promise<Team[]> {
  const teams: Team[] = [];
  for (let first = 0; first < places.length; first += JOINING_AT_ONCE)
    teams.push(...(await Promise.all(places.slice(first, first + JOINING_AT_ONCE).map(enter))));
  const resume = (team: Team) => delay(Math.random() * STARTS_WITHIN_MS).then(() => team.play("resume"));
  await Promise.all(teams.map(resume));
  return teams;
}
