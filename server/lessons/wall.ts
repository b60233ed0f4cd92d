import type { Attendee, Attention, Team, Wall } from "../../shared/protocol/wall.ts";
import type { Glance } from "../host/glance.ts";
import type { Present, Roll, Sitting } from "../store/lessons.ts";
import { currentOf } from "./rounds.ts";

/** A team is behind when most others are ahead of it by this share of the scenario. */
const BEHIND_BY = 0.2;

/** `glances` are by session, and `online` are the learners whose browsers follow the lesson. */
export function wallOf(
  roll: Roll,
  glances: ReadonlyMap<string, Glance>,
  online: ReadonlySet<string>,
): Omit<Wall, "lesson" | "spotlight"> {
  const attendeeOf = ({ learnerId, name, profession, listed }: Present): Attendee => ({
    ...{ learner: learnerId, name, profession, listed },
    connected: online.has(learnerId),
  });
  const admitted = roll.present.filter(({ removed }) => !removed);
  const teams = currentOf(roll).map((sitting) =>
    teamOf(sitting, glances.get(sitting.id), admitted.filter(({ team }) => team === sitting.team).map(attendeeOf)),
  );
  for (const team of teams) {
    const ahead = teams.filter(({ progress }) => progress >= team.progress + BEHIND_BY);
    if (team.phase === "playing" && team.branchTick === null && ahead.length > teams.length / 2)
      team.attention.push({ reason: "behind" });
  }
  return {
    ...{ open: roll.open, round: roll.round, teams, absent: roll.absent },
    waiting: admitted.filter((present) => teams.every(({ number }) => number !== present.team)).map(attendeeOf),
    removed: roll.present.filter(({ removed }) => removed).map(attendeeOf),
  };
}

function teamOf(sitting: Sitting, glance: Glance | undefined, attendees: Attendee[]): Team {
  const { id, team, teamName, branch, score, players } = sitting;
  const identity = { number: team, name: teamName, session: id, branchTick: branch?.tick ?? null, score };
  const members = attendees.map((attendee) => {
    const inRoom = glance?.learners.find(({ learnerId }) => learnerId === attendee.learner);
    const seat = (inRoom ?? players.find(({ learner }) => learner === attendee.learner))?.seat ?? null;
    return { ...attendee, seat, connected: inRoom?.present ?? attendee.connected };
  });
  if (!glance) {
    const { phase, tick } = sitting;
    const still = { held: false, speed: 1, secondsLeft: null, latest: null, latestBy: null } as const;
    return {
      ...identity,
      ...still,
      phase,
      tick,
      members,
      progress: phase === "ended" ? 1 : 0,
      attention: [],
      cues: [],
    };
  }
  const { interest: _, trouble, learners, ...standing } = glance;
  const each = (reason: "hand" | "away" | "idle", applies: (learner: Glance["learners"][number]) => boolean) =>
    learners.filter(applies).map(({ learnerId }): Attention => ({ reason, learner: learnerId }));
  const attention = [
    ...each("hand", ({ hand }) => hand),
    ...each("away", ({ present }) => !present),
    ...(trouble ? [{ reason: "trouble", ...trouble } as const] : []),
    ...each("idle", ({ present, idle }) => present && idle),
  ];
  return { ...identity, ...standing, members, attention };
}
