import { randomInt } from "node:crypto";
import type { SeatId } from "../../shared/audience.ts";
import type { Briefing } from "../../shared/briefing.ts";
import type { Plan } from "../../shared/protocol/lessons.ts";
import { seatsFor } from "../../shared/protocol/professions.ts";
import { randomStream } from "../ai/random.ts";
import type { Rules } from "../games/contract.ts";
import { SEEDS } from "../host/host.ts";
import { Match } from "../host/match.ts";
import type { NewTeam, Present, Roll, Sitting } from "../store/lessons.ts";
import { seatsOf } from "./seating.ts";
import { formTeams, type Opening, type Pupil, teamFor } from "./teaming.ts";

type Learner = Present & Pupil;

/** Each team's newest session, which is a branch if it is playing again. In the order of the teams. */
export function currentOf({ sittings, round }: Roll): Sitting[] {
  const first = sittings.findIndex((sitting) => sitting.round === round);
  const newest = new Map(sittings.slice(first).map((sitting) => [sitting.team, sitting]));
  return [...newest.values()].sort((a, b) => a.team - b.team);
}

export function freeSeats({ seats }: Briefing, { reserved }: Plan): SeatId[] {
  return seats.map(({ id }) => id).filter((seat) => !reserved.includes(seat));
}

export function pupilOf(present: Present, { plan, sittings }: Roll, briefing: Briefing): Learner {
  const { profession, learnerId } = present;
  const chosen = Object.entries(plan.professions).find(([name]) => name === profession)?.[1];
  const allowed = chosen ?? seatsFor(profession, briefing.seats);
  return {
    ...present,
    open: freeSeats(briefing, plan).filter((seat) => allowed.includes(seat)),
    held: sittings
      .filter(({ branch }) => !branch)
      .flatMap(({ players }) => players.filter(({ learner }) => learner === learnerId).map(({ seat }) => seat)),
  };
}

export function openingOf(sitting: Sitting, seats: SeatId[]): Sitting & Opening {
  const { teamName, players, phase } = sitting;
  const vacant = seats.filter((seat) => players.every((player) => player.seat !== seat));
  return { ...sitting, name: teamName, size: players.length, vacant, started: phase !== "lobby" };
}

/** The first round forms teams. Later ones keep them, take in whoever was waiting, and rotate the roles. */
export function nextRound(roll: Roll, rules: Rules, seed: number | null): NewTeam[] {
  const { plan } = roll;
  const seats = freeSeats(rules.briefing, plan);
  const pupils = roll.present
    .filter(({ removed }) => !removed)
    .map((present) => pupilOf(present, roll, rules.briefing));
  const kept = currentOf(roll)
    .map(({ team, teamName }) => ({ team, name: teamName, members: pupils.filter((pupil) => pupil.team === team) }))
    .filter(({ members }) => members.length > 0);
  const unplaced = pupils.filter((pupil) => {
    if (kept.some(({ members }) => members.includes(pupil))) return false;
    const openings = kept.map((team) => {
      const taken = seatsOf(team.members, seats);
      return {
        ...team,
        size: team.members.length,
        vacant: seats.filter((seat) => !taken.includes(seat)),
        started: true,
      };
    });
    return teamFor(pupil, openings, plan)?.members.push(pupil) === undefined;
  });
  const last = Math.max(0, ...roll.sittings.map(({ team }) => team));
  const formed = formTeams(unplaced, seats, plan, randomStream(randomInt(SEEDS))).map((team, index) => ({
    ...team,
    team: last + index + 1,
  }));
  return [...kept, ...formed].map((team) => newTeam(team, rules, plan, seed));
}

export function newTeam(
  { team, name, members }: { team: number; name: string | null; members: Learner[] },
  rules: Rules,
  plan: Plan,
  fixedSeed: number | null,
): NewTeam {
  const seed = fixedSeed ?? randomInt(SEEDS);
  const match = new Match(rules, seed);
  match.choose(plan.settings);
  const seats = seatsOf(members, freeSeats(rules.briefing, plan));
  return {
    ...{ team, teamName: name, seed, inputs: match.inputs },
    members: members.map(({ learnerId, device, name }, index) => ({
      learnerId,
      device,
      name,
      seat: seats[index] ?? null,
    })),
  };
}
