import { setTimeout as delay } from "node:timers/promises";
import type { DatabaseLocation } from "../../server/store/database.ts";
import { playsOf, THEATRES } from "./plays.ts";
import { Records } from "./records.ts";
import { holds, timesOf, verdictOf } from "./report.ts";
import { gather, serve, stock, withDatabase } from "./school.ts";
import { type Figures, watch } from "./stretch.ts";
import type { Subject } from "./subject.ts";
import { Team } from "./team.ts";

const MOST_STEPS = 6;
/** No step begins after this long. */
const PATIENCE_MS = 120_000;
const SETTLING_MS = 5_000;

/** Doubles the operating rooms of one server until it misses a time, and then halves the gap. */
export function search(first: number, seconds: number): Promise<void> {
  return withDatabase("PostgreSQL", async (location) => {
    const server = await serve(location);
    const teams: Team[] = [];
    const began = performance.now();
    let [held, missed] = [0, Number.POSITIVE_INFINITY];
    try {
      for (let step = 0; step < MOST_STEPS && performance.now() - began < PATIENCE_MS && missed - held > 1; step++) {
        const rooms = step === 0 ? first : Math.min(held > 0 ? 2 * held : missed, Math.floor((held + missed) / 2));
        await resize(teams, rooms, server, location);
        await delay(SETTLING_MS);
        const stretch = await watch(server, teams, () => delay(1000 * seconds));
        const ids = teams.map(({ id }) => id);
        const figures = stretch(await Records.with(location, (records) => records.actionTicks(ids)));
        console.log(describe(figures));
        const verdicts = timesOf(figures).map(verdictOf);
        if (verdicts.includes("MISSED")) missed = rooms;
        else if (verdicts.includes("NOT MEASURED")) throw new Error("A step was too short to give its percentiles.");
        else held = rooms;
      }
    } finally {
      console.log(held > 0 ? `One process held ${held} rooms.` : "No number of rooms was seen to keep the times.");
      console.log(Number.isFinite(missed) ? `It did not hold ${missed}.` : "Its limit was not found.");
      if (held === 0) process.exitCode = 1;
      for (const team of teams) team.leave();
      await server.stop();
    }
  });
}

/** Sessions that have ended are replaced. */
async function resize(teams: Team[], rooms: number, { address }: Subject, location: DatabaseLocation): Promise<void> {
  const kept = teams.filter(({ hasEnded }) => !hasEnded).slice(0, rooms);
  for (const team of teams.splice(0, teams.length, ...kept)) if (!kept.includes(team)) team.leave();
  const stocked = await stock(location, await playsOf(THEATRES), rooms - kept.length);
  teams.push(...(await gather(stocked, ({ play, code }) => Team.join(address, play.playable, code))));
}

function describe(figures: Figures): string {
  const { rooms, beatsPerSecond, latenessMs, effectMs, acknowledgementMs, dropped, cpuShare, clientsCpuShare } =
    figures;
  return [
    `${rooms} rooms: ${timesOf(figures).every(holds) ? "held" : "not held"}. ${beatsPerSecond.toFixed(2)} beats a second;`,
    `p99 lateness ${latenessMs} ms, effect ${effectMs.toFixed(0)} ms, acknowledgement ${acknowledgementMs.toFixed(0)} ms;`,
    `${dropped} dropped; CPU ${(100 * cpuShare).toFixed(0)} %, and the clients' ${(100 * clientsCpuShare).toFixed(0)} %`,
  ].join(" ");
}
