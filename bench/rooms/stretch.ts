import { setTimeout as delay } from "node:timers/promises";
import { sum } from "../../server/ai/range.ts";
import { isRefusal } from "../../shared/refusal.ts";
import type { Lateness, Subject } from "./subject.ts";
import type { Member, Team } from "./team.ts";

/** Time for the last actions to be answered. */
const GRACE_MS = 1_000;
/** With fewer samples there is no 99th percentile. */
const FEWEST_SAMPLES = 100;

/** A figure that could not be measured is NaN. Shares are of one core. */
export type Figures = {
  rooms: number;
  ended: number;
  dropped: number;
  actions: number;
  refused: number;
  beatsPerSecond: number;
  latenessMs: number;
  effectMs: number;
  acknowledgementMs: number;
  cpuShare: number;
  busyShare: number;
  clientsCpuShare: number;
  bytesPerSecond: number;
  mostBytesPerSecond: number;
};

/** What was seen between two moments. Its figures need the tick at which each action was applied. */
export type Stretch = (actionTicks: Map<string, number>) => Figures;

/** Watches the server and the teams while `playing` lasts. More teams may be added meanwhile. */
export async function watch(subject: Subject, teams: Team[], playing: () => Promise<unknown>): Promise<Stretch> {
  const lateBefore = await subject.lateness();
  const before = await reading(subject, teams);
  await playing();
  const after = await reading(subject, teams);
  const lateAfter = await subject.lateness();
  await delay(GRACE_MS);

  const during = (at: number) => at >= before.at && at < after.at;
  const share = (part: "cpuMs" | "busyMs" | "clientsMs") => (after[part] - before[part]) / (after.at - before.at);
  const secondsOf = ({ beats, endedAt }: Member) =>
    Math.max(0, Math.min(after.at, endedAt) - Math.max(before.at, beats[1]?.at ?? before.at)) / 1000;
  const members = [...after.bytes.keys()].filter((member) => secondsOf(member) > 0);
  const bytesOf = (member: Member) => (after.bytes.get(member) ?? 0) - (before.bytes.get(member) ?? 0);
  const throughout = members.filter((member) => before.bytes.has(member) && member.endedAt > after.at);
  const seconds = sum(members.map(secondsOf));
  const dropped = members.filter((member) => member.dropped && !Number.isFinite(member.endedAt)).length;
  const deeds = teams.flatMap(({ members }) =>
    members.flatMap((member) => {
      const other = members.find((each) => each !== member) as Member;
      return member.deeds.filter(({ sentAt }) => during(sentAt)).map((deed) => ({ ...deed, other }));
    }),
  );
  const taken = deeds.filter(({ reply }) => !isRefusal(reply));

  return (actionTicks) => {
    const effects = taken.flatMap(({ id, sentAt, reply, other }) => {
      const applied = reply?.tick ?? actionTicks.get(id);
      if (applied === undefined && reply) throw new Error("An acknowledged action is not in the database.");
      const shown = other.beats.find(({ tick }) => applied !== undefined && tick > applied);
      // No beat follows an action that ends the game.
      return (shown?.at ?? other.endedAt) - sentAt;
    });
    return {
      rooms: teams.length,
      ended: teams.filter(({ leader }) => leader.endedAt < after.at).length,
      dropped,
      actions: deeds.length,
      refused: deeds.length - taken.length,
      beatsPerSecond: sum(members.map(({ beats }) => beats.slice(1).filter(({ at }) => during(at)).length)) / seconds,
      latenessMs: latenessP99(lateBefore, lateAfter),
      effectMs: p99(effects),
      acknowledgementMs: p99(taken.map(({ sentAt, answeredAt = Number.POSITIVE_INFINITY }) => answeredAt - sentAt)),
      cpuShare: share("cpuMs"),
      busyShare: share("busyMs"),
      clientsCpuShare: share("clientsMs"),
      bytesPerSecond: sum(members.map(bytesOf)) / seconds,
      mostBytesPerSecond:
        throughout.length > 0 ? Math.max(...throughout.map((each) => bytesOf(each) / secondsOf(each))) : Number.NaN,
    };
  };
}

async function reading(subject: Subject, teams: Team[]) {
  const work = await subject.ask("work");
  const { user, system } = process.cpuUsage();
  const bytes = new Map(teams.flatMap(({ members }) => members.map((member) => [member, member.bytes] as const)));
  return { ...work, at: performance.now(), clientsMs: (user + system) / 1000, bytes };
}

function p99(samples: number[]): number {
  if (samples.length < FEWEST_SAMPLES) return Number.NaN;
  return samples.toSorted((a, b) => a - b)[Math.ceil(0.99 * samples.length) - 1] as number;
}

/** The upper edge of the histogram's bucket that holds it. */
function latenessP99(before: Lateness, after: Lateness): number {
  const added = after.map(({ within, beats }, bucket) => ({ within, beats: beats - (before[bucket]?.beats ?? 0) }));
  const all = added.at(-1)?.beats ?? 0;
  return all < FEWEST_SAMPLES ? Number.NaN : (added.find(({ beats }) => beats >= 0.99 * all)?.within as number);
}
