import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { sum } from "../../server/ai/range.ts";
import { IDLE_MS } from "../../server/host/session.ts";
import { inTurn, MIXED, playsOf } from "./plays.ts";
import { type Line, print } from "./report.ts";
import { serve, withDatabase } from "./school.ts";
import type { Memory, Subject } from "./subject.ts";
import { Team } from "./team.ts";

const LIFETIME_MS = 120_000;
const SAMPLE_EVERY_MS = 15_000;
/** Until then, more sessions have come into memory than have left it. */
const STEADY_AFTER_MS = LIFETIME_MS + IDLE_MS + SAMPLE_EVERY_MS;
const FEWEST_SAMPLES = 5;
/** Memory is flat when its trend adds less than this in ten minutes. */
const FLAT_PERCENT = 10;

type Sample = Memory & { minutes: number };

/** Starts sessions of every game at an even rate, and ends each after two minutes. */
export function soak(rooms: number, seconds: number): Promise<void> {
  return withDatabase("PostgreSQL", async (location) => {
    const plays = await playsOf(MIXED);
    const server = await serve(location);
    const over = new AbortController();
    setMaxListeners(2 * rooms, over.signal);
    const sessions: Promise<string | undefined>[] = [];
    const starting = setInterval(() => {
      const joining = Team.join(server.address, inTurn(plays, sessions.length).playable);
      sessions.push(joining.then((team) => live(team, over.signal)).then(() => undefined, String));
    }, LIFETIME_MS / rooms);
    try {
      const samples = await sample(server, seconds);
      clearInterval(starting);
      over.abort();
      const failures = (await Promise.all(sessions)).filter((failure) => failure !== undefined);
      console.log([`${sessions.length} sessions were played.`, ...new Set(failures)].join("\n"));
      const steady = samples.filter(({ minutes }) => minutes * 60_000 >= STEADY_AFTER_MS);
      print([
        { name: "Sessions that failed", value: failures.length, digits: 0, target: { most: 0 } },
        ...trendOf("Heap", steady, "heap"),
        ...trendOf("Resident memory", steady, "rss"),
      ]);
    } finally {
      clearInterval(starting);
      over.abort();
      await server.stop();
    }
  });
}

async function live(team: Team, over: AbortSignal): Promise<void> {
  try {
    await team.play("start");
    await delay(LIFETIME_MS, null, { signal: over }).catch(() => {});
    if (team.leader.beats.length < 2 && !over.aborted) throw new Error("A session never ticked.");
    if (team.members.some(({ dropped }) => dropped)) throw new Error("A client was dropped.");
    if (!team.hasEnded && !over.aborted) await team.leader.insist("end");
  } finally {
    team.leave();
  }
}

async function sample(server: Subject, seconds: number): Promise<Sample[]> {
  const samples: Sample[] = [];
  const began = performance.now();
  for (let due = SAMPLE_EVERY_MS; due <= 1000 * seconds; due += SAMPLE_EVERY_MS) {
    await delay(began + due - performance.now());
    const { heap, rss } = await server.ask("memory");
    samples.push({ heap, rss, minutes: due / 60_000 });
    if (due % 60_000 === 0)
      console.log(`Minute ${due / 60_000}: heap ${(heap / 1e6).toFixed(1)} MB, resident ${(rss / 1e6).toFixed(0)} MB`);
  }
  return samples;
}

/** The mean, and the slope by least squares. */
function trendOf(name: string, samples: Sample[], part: keyof Memory): Line[] {
  const mean = (read: (sample: Sample) => number) =>
    samples.length < FEWEST_SAMPLES ? Number.NaN : sum(samples.map(read)) / samples.length;
  const [middle, level] = [mean(({ minutes }) => minutes), mean((each) => each[part])];
  const slope =
    mean((each) => (each.minutes - middle) * (each[part] - level)) /
    mean(({ minutes }) => (minutes - middle) * (minutes - middle));
  return [
    { name: `${name} (MB)`, value: level / 1e6, digits: 1 },
    { name: `${name}, trend (MB a minute)`, value: slope / 1e6, digits: 2 },
    {
      name: `${name}, trend (% in 10 minutes)`,
      ...{ value: (100 * 10 * slope) / level, digits: 1, target: { most: FLAT_PERCENT } },
    },
  ];
}
