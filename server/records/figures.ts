import type { ScenarioResults, Step, Tally } from "../../shared/protocol/records.ts";
import type { Goal } from "./digest.ts";
import { type Played, participantsOf, stintsOf } from "./played.ts";

type Counted = Played & { score: number };

/** A branch would count its team twice, and a session that only NPCs played says nothing of the class. */
const counts = (played: Played): played is Counted =>
  played.branchTick === null && played.score !== null && stintsOf(played).some(({ from, to }) => to > from);

const scenarioOf = ({ briefing }: Played) => `${briefing.game}/${briefing.id}`;

/** One id may stand for another trouble in each variant of a case, so the title counts too. */
export const goalKey = ({ id, title }: Goal) => `${id}/${title.en}`;

/** Of sessions in the order of their making. The scenario that was played last comes first. */
export function scenarioResults(sessions: readonly Played[]): ScenarioResults[] {
  const scenarios = new Map<string, Counted[]>();
  for (const played of sessions.filter(counts).reverse()) {
    const teams = scenarios.get(scenarioOf(played)) ?? [];
    scenarios.set(scenarioOf(played), teams);
    teams.push(played);
  }
  return [...scenarios].map(([id, teams]) => ({
    id,
    title: (teams[0] as Counted).briefing.title,
    teams: teams.length,
    meanScore: Math.round(teams.reduce((total, { score }) => total + score, 0) / teams.length),
    objectives: talliesOf(teams),
  }));
}

function talliesOf(latestFirst: readonly Played[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { id: session, goals } of latestFirst) {
    for (const goal of goals) {
      const id = goalKey(goal);
      const outcomes = { met: 0, missed: 0, "not-reached": 0, "by-npc": 0, unknown: 0 };
      const tally = tallies.get(id) ?? { id, title: goal.title, outcomes, example: null };
      tally.outcomes[goal.outcome]++;
      if (goal.outcome === "missed") tally.example ??= session;
      tallies.set(id, tally);
    }
  }
  return [...tallies.values()].sort(
    ({ outcomes: one }, { outcomes: other }) => other.missed - one.missed || one.met - other.met,
  );
}

/** Each learner's sessions, by the learner's id. A team that they were taken out of is not theirs. */
export function progressOf(sessions: readonly Played[]): Map<string, Step[]> {
  const progress = new Map<string, Step[]>();
  for (const played of sessions.filter(counts)) {
    const { id: session, score: teamScore, createdAt } = played;
    const [scenario, playedAt] = [scenarioOf(played), createdAt.toISOString()];
    for (const { learnerId, removed, roles, personalScore } of participantsOf(played)) {
      if (learnerId === null || removed) continue;
      const steps = progress.get(learnerId) ?? [];
      progress.set(learnerId, steps);
      steps.push({ session, scenario, playedAt, teamScore, roles, personalScore });
    }
  }
  return progress;
}
