import type { Cell } from "../../../../shared/games/arena/field.ts";
import { PATROLS, type Patrol } from "../../../../shared/games/arena/ruleset.ts";
import { ANY_CHILD, type TaskId } from "../../../../shared/games/arena/strategies.ts";
import type { Child, View } from "../../../../shared/games/arena/view.ts";
import type { Mind, Strategy, Task } from "../../../../shared/strategy.ts";
import { remembered } from "../../../ai/remembered.ts";
import { step } from "../../../ai/strategy/running.ts";
import { type Stock, share } from "../../../ai/strategy/sharing.ts";
import { atOnce, type Bot } from "./bot.ts";
import { Plan } from "./tactics.ts";
import { carryOut, DUTIES, factsOf, stepsTo } from "./tasks.ts";

/** Children are the resources. One is the fitter for a task, the fewer turns it needs to get there. */
function stockOf(view: View): Stock<Child> {
  const goals = new WeakMap<Task, Cell[]>();
  return {
    resources: view.children.filter(({ carrying }) => !carrying),
    kindOf: ({ patrol }) => patrol,
    kindsOf: (resource) => (resource === ANY_CHILD ? PATROLS : [resource]),
    fitness(task, child) {
      const steps = stepsTo(
        view,
        remembered(goals, task, () => DUTIES[task.task as TaskId].goals(view)),
        child,
      );
      return 1 / (1 + steps / view.rules.patrols[child.patrol].move);
    },
  };
}

/** What a strategy makes of a view: the behaviours that run, whom each gets, and whom to recruit. */
export function deliberate(strategy: Strategy, view: View, before: Mind) {
  const facts = factsOf(view);
  const { root, mind } = step(strategy, before, facts);
  const room = view.rules.mostChildren - view.children.length;
  return { facts, root, mind, ...share(root, strategy.preferences, stockOf(view), room) };
}

/** Tokens are kept for the most wanted recruit, rather than spent on a cheaper one that is wanted less. */
export const strategist = (strategyFor: (view: View) => Strategy): Bot =>
  atOnce((view, before, random) => {
    const { mind, given, spare, wanted } = deliberate(strategyFor(view), view, before);
    const plan = new Plan(view, random);
    for (const [{ task }, children] of given) carryOut(plan, task?.task as TaskId, children);
    for (const { id, at } of [...spare, ...view.children.filter(({ carrying }) => carrying)])
      plan.send(id, { to: at, slack: 0, caution: 0.5 });
    wanted.every(({ kind }) => plan.recruit(kind as Patrol));
    return { orders: plan.orders, mind };
  });
