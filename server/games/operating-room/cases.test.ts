import { describe, expect, test } from "vitest";
import { TICKS_PER_SECOND, ticksIn } from "../../../shared/time.ts";
import { Match } from "../../host/match.ts";
import { STAND_INS, type StandIn, simulate } from "../../host/simulation.ts";
import { runs } from "../../testing/counts.ts";
import { rulesOf } from "./rules.ts";
import type { Case, State } from "./state.ts";
import { CASE_IDS, loadCase, SEATS, Team, withAnomalies } from "./testing/cases.ts";
import { HABITS, NEVER_SHARES, standInWith } from "./testing/habits.ts";

const CASES = await Promise.all(CASE_IDS.map(async (id) => ({ id, theCase: await loadCase(id) })));
const { theCase: anyCase } = CASES[0] as (typeof CASES)[number];
const seeds = (quick: number) => Array.from({ length: runs({ quick, full: 100 }) }, (_, index) => index + 1);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const report = (...figures: unknown[]) => import.meta.env.MODE === "evidence" && console.log(...figures);

/** Written from the clinical story of each anomaly, not from the rules. Any other variant should end in the operation. */
const CALL_FOR_NO_GO = [
  "other-scan",
  "consent-side",
  "list-side",
  "other-wristband",
  "not-fasted",
  "anticoagulant",
  "first-reaction",
];

/** By case and seed. Every other team is measured against NPCs alone, who need play each only once. */
const npcScores = new Map(CASES.map(({ theCase }) => [theCase, new Map<number, number>()]));

async function play(
  theCase: Case,
  seed: number,
  standIns: Record<string, StandIn> = {},
  ticked?: (state: State) => void,
) {
  const match = new Match(rulesOf(theCase), seed);
  const { outcome } = await simulate(match, standIns, ticked && (() => ticked(match.state as State)));
  if (Object.keys(standIns).length === 0) npcScores.get(theCase)?.set(seed, outcome.debrief.score);
  const anomalies = outcome.debrief.figures.anomalies as string[];
  const right = anomalies.some((anomaly) => CALL_FOR_NO_GO.includes(anomaly)) ? "no-go" : "operated";
  return { ...outcome, score: outcome.debrief.score, anomalies, right, ticks: match.tick };
}

async function meanScore(theCase: Case, count: number, standIns?: Record<string, StandIn>): Promise<number> {
  const scores = [];
  for (const seed of seeds(count)) {
    const known = standIns ? undefined : npcScores.get(theCase)?.get(seed);
    scores.push(known ?? (await play(theCase, seed, standIns)).score);
  }
  return mean(scores);
}

describe.each(CASES)("$id", ({ id, theCase }) => {
  test("an all-NPC team reaches the ending that is right for the seed, and no role is idle for a minute", async () => {
    let longestIdle = 0;
    const played: Awaited<ReturnType<typeof play>>[] = [];
    for (const seed of seeds(6)) {
      const busyAt = new Map<string, number>();
      played.push(
        await play(theCase, seed, {}, ({ team, tick }) => {
          for (const { seat, job, actedAt, route } of team) {
            if (job || (actedAt >= tick - 1 && route.length === 0)) busyAt.set(seat, tick);
            longestIdle = Math.max(longestIdle, tick - (busyAt.get(seat) ?? 0));
          }
        }),
      );
    }
    const right = played.filter(({ ending, right }) => ending === right).length;
    const minutes = (ending: string) => {
      const lengths = played.filter((run) => run.ending === ending).map(({ ticks }) => ticks / ticksIn(60));
      return `${lengths.length} ${ending} in ${Math.min(...lengths).toFixed(1)} to ${Math.max(...lengths).toFixed(1)} min`;
    };
    report(
      id,
      `right ${right}/${played.length}`,
      minutes("operated"),
      minutes("no-go"),
      `idle ${longestIdle / TICKS_PER_SECOND} s`,
    );
    expect(right / played.length).toBeGreaterThanOrEqual(0.95);
    expect(longestIdle).toBeLessThan(ticksIn(60));
    expect(played.map(({ debrief }) => debrief.figures.npcOffScript)).toEqual(played.map(() => 0));
    for (const { ticks } of played.filter(({ ending }) => ending === "operated")) {
      expect(ticks).toBeGreaterThanOrEqual(ticksIn(10 * 60));
      expect(ticks).toBeLessThanOrEqual(ticksIn(20 * 60));
    }
  });

  test("NPCs score 30 above a random surgeon and anaesthetist, and 10 above any one random seat", async () => {
    const { random } = STAND_INS;
    const npcs = await meanScore(theCase, 2);
    const pair = await meanScore(theCase, 2, { surgeon: random, anaesthetist: random });
    const singles = [];
    for (const seat of SEATS) singles.push(await meanScore(theCase, 2, { [seat]: random }));
    report(id, "NPCs", npcs, "random pair", pair, "one random seat", singles);
    expect(npcs - pair).toBeGreaterThanOrEqual(30);
    expect(npcs - Math.max(...singles)).toBeGreaterThanOrEqual(10);
  });

  test.each(SEATS)(
    "an idle %s is prompted more and more firmly, and the case ends with that recorded",
    async (seat) => {
      const team = new Team(withAnomalies(theCase, []), [seat]).waits(30 * 60);
      expect(team.match.ending).toBe("abandoned");
      const levels = team.events("prompted").map(({ data }) => [data.to, data.level]);
      expect(levels.slice(0, 4)).toEqual([1, 2, 3, 4].map((level) => [seat, level]));
      expect((await team.findings()).at(-1)).toMatch(/did not respond to repeated prompts/);
    },
  );

  test("the seed varies the patient and whether anything is wrong", () => {
    const truths = Array.from({ length: 60 }, (_, seed) => rulesOf(theCase).start(seed).truth);
    expect(new Set(truths.map(({ values }) => `${values.name} ${values.side}`)).size).toBeGreaterThan(8);
    expect(new Set(truths.map(({ troubles }) => troubles.map(({ anomaly }) => anomaly).join())).size).toBe(
      theCase.script.variants.length,
    );
    expect(truths.some(({ troubles }) => troubles.length === 0)).toBe(true);
  });

  test("it names its guideline, and each of its two complications is seen through by NPCs", async () => {
    expect(theCase.script.guideline?.en).toMatch(/WHO|Association of Anaesthetists/);
    expect(theCase.script.complications).toHaveLength(2);
    for (const cue of theCase.script.complications) {
      const team = new Team(withAnomalies(theCase, []));
      expect(team.match.submit({ type: "cue", cue })?.refused).toBe("not-possible");
      team.until(() => team.state.tick % 50 === 0 && !team.match.submit({ type: "cue", cue })).plays();
      const { ending, debrief } = await team.outcome();
      expect([cue, ending, debrief.score]).toEqual([cue, cue === "first-reaction" ? "no-go" : "operated", 100]);
      expect(debrief.objectives.some((objective) => objective.id.endsWith(`:${cue}`))).toBe(true);
    }
  });
});

test.each(Object.entries(HABITS))(
  "over all cases, a team whose habit is “%s” loses at least 20",
  async (name, habit) => {
    const [npcs, teams] = [[], []] as [number[], number[]];
    for (const { theCase } of CASES) {
      const player = standInWith(habit, theCase);
      npcs.push(await meanScore(theCase, 4));
      teams.push(await meanScore(theCase, 4, Object.fromEntries(SEATS.map((seat) => [seat, player]))));
    }
    report(name, "loses", mean(npcs) - mean(teams), "by case", teams);
    expect(mean(npcs) - mean(teams)).toBeGreaterThanOrEqual(20);
  },
);

test.each([
  ["other-scan", "harmed"],
  ["list-side", "harmed"],
  ["consent-side", "harmed"],
])("a team that never shares a fact misses %s, which needs two roles", async (anomaly, ending) => {
  for (const seed of seeds(1)) {
    const team = new Team(withAnomalies(anyCase, [anomaly]), [...SEATS], seed).plays(undefined, NEVER_SHARES);
    expect(team.match.ending).toBe(ending);
    expect((await team.objective(`catch:${anomaly}`))?.outcome).toBe("missed");
  }
});

test.each(["other-wristband", "lost-swab"])(
  "the same team still catches %s, which one role can see alone",
  async (anomaly) => {
    const team = new Team(withAnomalies(anyCase, [anomaly]), [...SEATS]).plays(undefined, NEVER_SHARES);
    expect((await team.objective(`catch:${anomaly}`))?.outcome).toBe("met");
  },
);

test.each([
  ["anticoagulant", "surgeon"],
  ["not-fasted", "anaesthetist"],
  ["wrong-blood", "circulating-nurse"],
  ["wrong-label", "circulating-nurse"],
  ["failed-pack", "scrub-nurse"],
  ["lost-swab", "scrub-nurse"],
])("the catch of %s belongs to the %s", (anomaly, seat) => {
  const team = new Team(withAnomalies(anyCase, [anomaly]));
  team.until(() => team.events("raised").length > 0);
  expect(team.events("raised")[0]?.seat).toBe(seat);
});
