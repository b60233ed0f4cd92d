/** The arena's words for a strategy: what each task has its children do, and what each fact is. */

import { type Cell, cellsOf, distance } from "../../../../shared/games/arena/field.ts";
import { otherSide } from "../../../../shared/games/arena/ruleset.ts";
import type { Fact, TaskId } from "../../../../shared/games/arena/strategies.ts";
import type { Child, View } from "../../../../shared/games/arena/view.ts";
import { best, sum } from "../../../ai/range.ts";
import { postsOf } from "../engine/position.ts";
import { walkTo } from "../engine/ways.ts";
import type { Errand, Plan } from "./tactics.ts";

const NEAR_BASE = 4;
/** How many steps further a child walks for a place that nobody else has been sent to. */
const CROWDING = 4;

const homeOf = ({ field, side }: View) => field.bases[side];
const rivalFlagOf = ({ flags, side }: View) => flags[otherSide(side)].at;
const intruders = (view: View) => view.rivals.filter(({ at }) => distance(at, homeOf(view)) <= NEAR_BASE);
const isOwnHalf = ({ field, side }: View, at: Cell) =>
  walkTo(field, field.bases[side])(at) < walkTo(field, field.bases[otherSide(side)])(at);
const places = (things: readonly { at: Cell }[]) => things.map(({ at }) => at);
const untaken = (view: View) => places(view.posts.filter(({ owner }) => owner !== view.side));
const orElse = (...choices: Cell[][]) => choices.find((cells) => cells.length > 0) ?? [];

/** `goals` are never empty. With `spread`, the children share them out, and without it each goes to the nearest. */
type Duty = Omit<Errand, "to"> & { goals(view: View): Cell[]; spread: boolean };

export const DUTIES: Record<TaskId, Duty> = {
  "take-posts": { goals: (view) => orElse(untaken(view), [rivalFlagOf(view)]), spread: true, slack: 0, caution: 0.5 },
  "hold-posts": {
    goals(view) {
      const own = view.posts.filter(({ at }) => isOwnHalf(view, at));
      return orElse(places(own.filter(({ owner }) => owner !== view.side)), places(own), [homeOf(view)]);
    },
    spread: true,
    slack: 0,
    caution: 0.8,
  },
  "guard-flag": {
    goals: (view) =>
      view.flags[view.side].carried ? [view.flags[view.side].at] : orElse(places(intruders(view)), [homeOf(view)]),
    spread: false,
    slack: 1,
    caution: 0,
  },
  chase: {
    goals: (view) => orElse(places(view.rivals), untaken(view), [rivalFlagOf(view)]),
    spread: false,
    slack: 0,
    caution: 0.3,
  },
  /** Once the flag is taken, this leads to its carrier, as an escort. */
  raid: { goals: (view) => [rivalFlagOf(view)], spread: false, slack: 0, caution: 0.1 },
  scout: {
    goals(view) {
      const unseen = cellsOf(view.field).filter(([x, y]) => view.fog[y]?.[x] === "#" && !isOwnHalf(view, [x, y]));
      return orElse(unseen, [rivalFlagOf(view)]);
    },
    spread: true,
    slack: 0,
    caution: 1,
  },
};

/** The steps to the nearest of some goals. */
export const stepsTo = (view: View, goals: Cell[], { at }: Child): number =>
  Math.min(...goals.map((goal) => walkTo(view.field, at)(goal)));

/** The nearest go first, and each picks its goal from what those before it have left to do. */
export function carryOut(plan: Plan, task: TaskId, children: readonly Child[]): void {
  const { view } = plan;
  const { goals, spread, slack, caution } = DUTIES[task];
  const [first, chosen] = [goals(view), [] as Cell[]];
  for (const child of children.toSorted((a, b) => stepsTo(view, first, a) - stepsTo(view, first, b))) {
    const walk = walkTo(view.field, child.at);
    const crowd = (goal: Cell) => (spread ? chosen.filter((cell) => distance(cell, goal) <= 1).length : 0);
    // Of two goals that are as near, the one nearer home: the order of the list would favour a side.
    const fromHome = walkTo(view.field, homeOf(view));
    const to = best(goals(view), (goal) => -walk(goal) - CROWDING * crowd(goal) - fromHome(goal) / 100) as Cell;
    chosen.push(to);
    plan.send(child.id, { to, slack, caution });
  }
}

export function factsOf(view: View): Record<Fact, number> {
  const { side, round, rules, points, flags, children, rivals, lastSeen } = view;
  const other = otherSide(side);
  const dryness = (team: { dry: number }[]) => sum(team.map(({ dry }) => dry)) / rules.dry;
  return {
    round,
    "rounds-left": rules.rounds - round,
    children: children.length,
    posts: postsOf(view, side).length,
    "free-posts": postsOf(view, null).length,
    "post-lead": postsOf(view, side).length - postsOf(view, other).length,
    "point-lead": points[side] - points[other],
    "team-lead": Math.round(dryness(children) - dryness([...rivals, ...lastSeen])),
    "rivals-in-sight": rivals.length,
    "rivals-near-base": intruders(view).length,
    "flag-lost": Number(flags[side].carried),
    "flag-carried": Number(flags[other].carried),
  };
}
