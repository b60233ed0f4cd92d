import type { Order } from "../../../../shared/games/arena/actions.ts";
import { otherSide, PATROLS, type Patrol, type Side } from "../../../../shared/games/arena/ruleset.ts";
import type { TaskId } from "../../../../shared/games/arena/strategies.ts";
import type { View } from "../../../../shared/games/arena/view.ts";
import type { Problem } from "../../../ai/mcts/problem.ts";
import { Search } from "../../../ai/mcts/search.ts";
import { type Random, randomStream } from "../../../ai/random.ts";
import { best, sum } from "../../../ai/range.ts";
import { copyOf, type Position, postsOf } from "../engine/position.ts";
import { viewOf } from "../engine/sight.ts";
import { playTurn } from "../engine/turns.ts";
import { walkTo } from "../engine/ways.ts";
import type { Bot } from "./bot.ts";
import { imagine } from "./imagining.ts";
import { Plan } from "./tactics.ts";
import { carryOut } from "./tasks.ts";
import { worthOf } from "./worth.ts";

/** A slice holds a playout or two. */
export const BUDGET = { iterations: 40, slice: 4 };
const PLAYOUT_TURNS = 4;

/** A playout's odds of giving a child each task. */
const PRIORS = { "take-posts": 6, chase: 2, raid: 1, "guard-flag": 1 } satisfies Partial<Record<TaskId, number>>;
const CHOICES = Object.keys(PRIORS) as (keyof typeof PRIORS)[];

/** A task for each of the first so many children. */
type Tasks = readonly (typeof CHOICES)[number][];

function ordersFor(view: View, taskOf: (index: number) => TaskId, random: Random): Order[] {
  const plan = new Plan(view, random);
  for (const task of CHOICES) {
    const children = view.children.filter((_, index) => taskOf(index) === task);
    if (children.length > 0) carryOut(plan, task, children);
  }
  const worth = worthOf(view.rules);
  while (plan.recruit(best(PATROLS, (patrol) => worth[patrol]) as Patrol));
  return plan.orders;
}

/** From 0 to 1. It counts in points: those won, those that the posts promise, the teams, and how far the flags have come. */
function outlookOf(position: Position, side: Side): number {
  const { rules, field, round, teams, result } = position;
  if (result) return result.winner === null ? 0.5 : result.winner === side ? 1 : 0.001;
  const ahead = Math.min(4, rules.rounds - round + 1);
  const assets = (each: Side) => {
    const { points, children } = teams[each];
    const home = walkTo(field, field.bases[each]);
    const team = children.map(
      ({ dry, carrying, at }) => ahead * (0.5 + dry / rules.dry) + (carrying ? 4 + 40 / home(at) : 0),
    );
    return points + ahead * postsOf(position, each).length + sum(team);
  };
  return 1 / (1 + Math.exp((assets(otherSide(side)) - assets(side)) / 20));
}

/**
 * Our search knows neither fog nor opponents. So it is given one imagined position, in which the other side follows a
 * plain policy. A move gives one child its task. Once all have one, the turn is played, then the answer, then one more
 * turn of each.
 */
export function searchFor(view: View, random: Random) {
  const start = imagine(view, random);
  // Every playout has the same whims, so that only the tasks tell them apart.
  const whims = () => randomStream(random.state, "whims");
  const ordersOf = (tasks: Tasks) => ordersFor(view, (index) => tasks[index] as TaskId, whims());
  const tried: { tasks: Tasks; value: number }[] = [];
  const problem: Problem<Tasks, Tasks[number]> = {
    key: (tasks) => tasks.join(),
    moves: () => CHOICES,
    next: (tasks, task) => [...tasks, task],
    prior: (_, task) => PRIORS[task],
    ending(tasks) {
      if (tasks.length < view.children.length) return undefined;
      const position = copyOf(start);
      playTurn(position, ordersOf(tasks));
      for (let turn = 1; turn < PLAYOUT_TURNS && !position.result; turn++) {
        const seen = viewOf(position, position.turn);
        const usual = seen.flags[seen.side].carried ? "guard-flag" : "take-posts";
        playTurn(
          position,
          ordersFor(seen, () => usual, whims()),
        );
      }
      const value = outlookOf(position, view.side);
      tried.push({ tasks, value });
      return value;
    },
  };
  const search = new Search(problem, new Map(), [], randomStream(random.state, "search"));
  return { search, tried, ordersOf };
}

export const searcher: Bot = function* (view, _mind, random) {
  const { search, tried, ordersOf } = searchFor(view, random);
  yield* search.run(BUDGET);
  return { orders: ordersOf(best(tried, ({ value }) => value)?.tasks ?? []) };
};
