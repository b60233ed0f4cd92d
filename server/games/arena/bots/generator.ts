/** Builds a strategy from a match's rules and map, a goal and constraints (Chopinaud and Lemaître 2015). */

import type { Field } from "../../../../shared/games/arena/field.ts";
import type { BEHAVIOUR_NAMES } from "../../../../shared/games/arena/phrases/strategies.ts";
import { byPatrol, PATROLS, type Patrol, type Ruleset } from "../../../../shared/games/arena/ruleset.ts";
import { ANY_CHILD, type Commission, type Fact, type TaskId } from "../../../../shared/games/arena/strategies.ts";
import type { Behaviour, Condition, Need, Parallel, Strategy, Task, Transition } from "../../../../shared/strategy.ts";
import { best, clamp } from "../../../ai/range.ts";
import { unreached } from "../../../ai/strategy/faults.ts";
import { walkTo } from "../engine/ways.ts";
import { type Tastes, worthOf } from "./worth.ts";

/** The first recruits race for free posts, and all later ones must fight for them. */
const RUNNERS: Tastes = { move: 0.3, cost: 0.3, strength: -0.2 };
const FIGHTERS: Tastes = { strength: 0.3, cost: -0.2 };

const atLeast = (fact: Fact, value: number): Condition => ({ fact, atLeast: value });
const atMost = (fact: Fact, value: number): Condition => ({ fact, atMost: value });
const children = (count: number): Need[] => (count > 0 ? [{ resource: ANY_CHILD, count }] : []);
const task = (id: TaskId, indispensable: number, reinforcing: number): Task => ({
  kind: "task",
  task: id,
  indispensable: children(indispensable),
  reinforcing: children(reinforcing),
});
const parallel = (importances: Record<string, number>): Parallel => ({
  kind: "parallel",
  children: Object.entries(importances).map(([behaviour, importance]) => ({ behaviour, importance })),
});
const rounded = (value: number) => Math.max(0.01, Math.round(100 * value) / 100);

/** What the generator reads off the rules and the map. */
function surveyOf(field: Field, rules: Ruleset, { tastes, constraints }: Commission) {
  const worth = worthOf(rules, tastes, FIGHTERS);
  const early = worthOf(rules, tastes, RUNNERS);
  const allowed = PATROLS.filter((patrol) => !constraints.without.includes(patrol));
  const favourite = rules.patrols[best(allowed, (patrol) => worth[patrol]) as Patrol];
  const apart = walkTo(field, field.bases.blue)(field.bases.red);
  const income = rules.income.base + (rules.income.post * field.posts.length) / 2;
  return {
    preferences: byPatrol((patrol) => (allowed.includes(patrol) ? rounded(worth[patrol]) : 0)),
    /** What turns those preferences into the first round's. */
    opening: byPatrol((patrol) => rounded(early[patrol] / worth[patrol])),
    /** The rounds that it takes to fetch the flag from home. */
    raidRounds: Math.ceil(apart / favourite.move) + Math.ceil((apart - 1) / Math.min(favourite.move, rules.carry)),
    /** The rounds that it takes to reach the middle of the map. */
    halfWay: Math.ceil(apart / 2 / favourite.move),
    /** How many must throw to tag a rival out in one turn. */
    squad: clamp(Math.ceil(rules.dry / favourite.strength), 1, rules.mostChildren),
    /** How many children the tokens of the opening rounds pay for. */
    earlyTeam: clamp(Math.floor((rules.tokens.red + 3 * income) / favourite.cost), 1, rules.mostChildren),
  };
}

export function generate(field: Field, rules: Ruleset, commission: Commission): Strategy {
  const { goal, constraints } = commission;
  const { preferences, opening, raidRounds, halfWay, squad, earlyTeam } = surveyOf(field, rules, commission);
  const all = rules.mostChildren;
  const fastest = Math.max(...PATROLS.map((patrol) => rules.patrols[patrol].move));
  const half = Math.ceil(field.posts.length / 2);
  const mayRaid = constraints.raidFrom > 1 ? [atLeast("round", constraints.raidFrom)] : [];
  const lastChance = [...mayRaid, atMost("rounds-left", raidRounds), atMost("point-lead", -half * raidRounds)];

  const phases: Record<typeof goal, { states: string[]; transitions: Transition[] }> = {
    flag: {
      states: ["spread", "storm"],
      transitions: [
        { from: "spread", to: "storm", when: [...mayRaid, atLeast("children", Math.min(squad, earlyTeam))] },
      ],
    },
    posts: {
      states: ["settle", "spread", "storm"],
      transitions: [
        { to: "storm", when: lastChance },
        { from: "settle", to: "spread", when: [atLeast("posts", Math.floor(field.posts.length / 3))] },
        { from: "settle", to: "spread", when: [atLeast("rivals-in-sight", 1)] },
        {
          from: "spread",
          to: "storm",
          when: [...mayRaid, atLeast("team-lead", squad + 1), atLeast("post-lead", half)],
        },
        { from: "storm", to: "spread", when: [atMost("team-lead", 1), atMost("flag-carried", 0)] },
      ],
    },
    defence: {
      states: ["settle", "advance", "storm"],
      transitions: [
        { to: "storm", when: lastChance },
        { from: "settle", to: "advance", when: [atLeast("children", earlyTeam), atLeast("round", halfWay + 2)] },
        { from: "settle", to: "advance", when: [atMost("post-lead", -2)] },
      ],
    },
  };

  const behaviours: Record<string, Behaviour> = {
    plan: parallel({ ...(constraints.guards > 0 && { sentries: 10 }), watch: 1 }),
    sentries: task("guard-flag", 0, constraints.guards),
    watch: {
      kind: "logical",
      states: ["opening", "campaign", "rescue"],
      transitions: [
        { to: "opening", when: [atMost("round", 1)] },
        { to: "rescue", when: [atLeast("flag-lost", 1)] },
        { to: "campaign", when: [] },
      ],
    },
    opening: { ...task("take-posts", 0, all), preferences: opening },
    rescue: parallel({ "win-back": 3, campaign: 1 }),
    "win-back": task("guard-flag", 0, Math.min(all, squad + 1)),
    campaign: { kind: "logical", ...phases[goal] },
    spread: task("take-posts", 0, all),
    settle: task("hold-posts", 0, all),
    advance: parallel({ chase: 1, spread: 1 }),
    chase: task("chase", 0, all),
    storm: parallel({ raid: 2, spread: 1 }),
    raid: {
      ...task("raid", 1, all - 1),
      preferences: byPatrol((patrol) => rounded(rules.patrols[patrol].move / fastest)),
    },
  } satisfies Record<keyof typeof BEHAVIOUR_NAMES, Behaviour>;
  const strategy = { root: constraints.guards > 0 ? "plan" : "watch", behaviours, preferences };
  for (const id of unreached(strategy)) delete behaviours[id];
  return strategy;
}
