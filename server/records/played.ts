import type { SeatId } from "../../shared/audience.ts";
import type { Briefing } from "../../shared/briefing.ts";
import type { Part } from "../../shared/protocol/records.ts";
import type { Digest, Goal } from "./digest.ts";

export type Attendee = { number: number; name: string; learnerId: string | null; removed: boolean };

/** An ended session, as results and statements see it. */
export type Played = Digest & {
  id: string;
  briefing: Briefing;
  createdAt: Date;
  updatedAt: Date;
  ticks: number;
  branchTick: number | null;
  classId: string | null;
  lessonId: string | null;
  round: number | null;
  team: number | null;
  teamName: string | null;
  players: Attendee[];
  tenures: { tick: number; seat: SeatId; player: number | null }[];
};

/** A player's unbroken time in a seat. */
export type Stint = { seat: SeatId; player: number; from: number; to: number };

/** One person in one session. `numbers` has several when a learner came in twice. `since` is null for an observer. */
export type Participant = Attendee & Part & { numbers: number[]; since: number | null; goals: Goal[] };

/** In the order that they began. A branch's copied past is nobody's. */
export function stintsOf({ tenures, ticks, branchTick }: Played): Stint[] {
  const start = branchTick ?? 0;
  const ends = new Map<SeatId, number>();
  const stints: Stint[] = [];
  for (const { tick, seat, player } of tenures.toReversed()) {
    const to = ends.get(seat) ?? ticks;
    ends.set(seat, tick);
    if (player !== null && (tick >= start || to > start))
      stints.push({ seat, player, from: Math.max(tick, start), to });
  }
  return stints.reverse();
}

/**
 * Whoever held a seat while time passed, and the learners who stayed to observe. A personal score belongs to a seat,
 * so each has that of the seat that they held longest.
 */
export function participantsOf(played: Played): Participant[] {
  const stints = stintsOf(played).filter(({ from, to }) => to > from);
  const persons = new Map<string | number, Attendee[]>();
  for (const player of played.players) {
    const key = player.learnerId ?? player.number;
    persons.set(key, [...(persons.get(key) ?? []), player]);
  }
  return [...persons.values()].flatMap((entries) => {
    const person = entries.findLast(({ removed }) => !removed) ?? (entries[0] as Attendee);
    const numbers = entries.map(({ number }) => number);
    const held = stints.filter(({ player }) => numbers.includes(player));
    if (held.length === 0 && (person.removed || person.learnerId === null)) return [];
    const times = new Map<SeatId, number>();
    for (const { seat, from, to } of held) times.set(seat, (times.get(seat) ?? 0) + to - from);
    const seats = [...times].sort(([, one], [, other]) => other - one).map(([seat]) => seat);
    const result = played.people.find(({ seat }) => seat === seats[0]);
    return {
      number: person.number,
      name: person.name,
      learnerId: person.learnerId,
      removed: person.removed,
      numbers,
      since: held[0]?.from ?? null,
      roles: seats.flatMap((seat) => played.briefing.seats.find(({ id }) => id === seat)?.name ?? []),
      personalScore: result?.score ?? null,
      goals: result?.goals ?? [],
    };
  });
}
