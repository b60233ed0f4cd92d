import type { SeatId } from "../../shared/audience.ts";
import { MOST_TEAMS, type Plan } from "../../shared/protocol/lessons.ts";
import { fold } from "../../shared/words.ts";
import { draw, type Random } from "../ai/random.ts";
import { MOST_PLAYERS } from "../host/company.ts";
import { type Candidate, seatsOf } from "./seating.ts";

/** It leaves room in a session for instructors and latecomers. */
const LARGEST_TEAM = MOST_PLAYERS / 2;

export type Pupil = Candidate & { group: string | null };
export type Formed<P> = { name: string | null; members: P[] };

/** Groups are told apart as people would: "TP 1" and "tp 1" are one. */
const groupKey = (group: string | null): string => fold(group ?? "");

/** `seats` are those that NPCs do not keep. */
export function formTeams<P extends Pupil>(
  pupils: readonly P[],
  seats: readonly SeatId[],
  { teaming, teams }: Pick<Plan, "teaming" | "teams">,
  random: Random,
): Formed<P>[] {
  const order = new Map(pupils.map((pupil) => [pupil, draw(random)]));
  // Dealing them in order of profession spreads each profession evenly.
  const sorted = [...pupils].sort(
    (a, b) => String(a.open).localeCompare(String(b.open)) || (order.get(a) as number) - (order.get(b) as number),
  );
  if (teaming === "random") return atRandom(sorted, seats, teams);

  const keys = [...new Set(pupils.map(({ group }) => groupKey(group)))].filter(Boolean);
  const membersOf = (key: string) => sorted.filter(({ group }) => groupKey(group) === key);
  const grouped = keys
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map(membersOf)
    // A group that could fill several teams, such as a whole section, is split.
    .flatMap((members) =>
      deal(members, Math.floor(members.length / seats.length)).map((part) => ({
        name: members[0]?.group ?? null,
        members: part,
      })),
    );
  return [...grouped, ...atRandom(membersOf(""), seats, null)];
}

function atRandom<P extends Pupil>(pupils: P[], seats: readonly SeatId[], teams: number | null): Formed<P>[] {
  const seatsAll = (members: P[]) =>
    seatsOf(members, seats).every((seat, index) => seat !== null || members[index]?.open.length === 0);
  let count =
    teams ?? Math.min(MOST_TEAMS, Math.ceil(pupils.filter(({ open }) => open.length > 0).length / seats.length));
  while (teams === null && count < MOST_TEAMS && !deal(pupils, count).every(seatsAll)) count++;
  return deal(pupils, count).map((members) => ({ name: null, members }));
}

function deal<P>(pupils: P[], wanted: number): P[][] {
  const count = Math.min(pupils.length, Math.max(wanted, Math.ceil(pupils.length / LARGEST_TEAM)));
  return Array.from({ length: count }, (_, team) => pupils.filter((_, index) => index % count === team));
}

/** A team that a latecomer might join. `vacant` are the seats that no learner has. */
export type Opening = { name: string | null; size: number; vacant: SeatId[]; started: boolean };

/** The team for a latecomer: one with a seat for them, else the smallest. Undefined means a new team. */
export function teamFor<T extends Opening>(
  pupil: Pupil,
  teams: readonly T[],
  plan: Pick<Plan, "teaming" | "teams">,
): T | undefined {
  const key = plan.teaming === "groups" ? groupKey(pupil.group) : "";
  const own = teams
    .filter(({ name, size }) => groupKey(name) === key && size < LARGEST_TEAM)
    .sort((a, b) => a.size - b.size);
  const seated = own.find(({ vacant }) => vacant.some((seat) => pupil.open.includes(seat)));
  const mayGrow = key === "" && own.length < (plan.teams ?? MOST_TEAMS) && own.every(({ started }) => !started);
  return seated ?? (mayGrow && pupil.open.length > 0 ? undefined : own[0]);
}
