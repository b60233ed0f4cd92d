import type { Patrol } from "../../../../shared/games/arena/ruleset.ts";
import type { TaskId } from "../../../../shared/games/arena/strategies.ts";
import { atOnce, type Bot } from "./bot.ts";
import { Plan } from "./tactics.ts";
import { carryOut } from "./tasks.ts";

/** Recruits follow `opening` and then repeat `cycle`. All take posts, and from a fixed round on they do as `after` says. */
export type Playbook = { opening: Patrol[]; cycle: Patrol[]; from: number; after: TaskId };

/** The strongest that `scripts/search-playbook.ts` finds under the default rules. Search again when they change. */
export const PLAYBOOK: Playbook = {
  opening: ["fox", "hare", "hare"],
  cycle: ["hare", "bear"],
  from: 1,
  after: "take-posts",
};

/** It walks and throws as well as any strategy, but never asks what a patrol is worth. */
export const canned = ({ opening, cycle, from, after }: Playbook): Bot =>
  atOnce((view, mind, random) => {
    const plan = new Plan(view, random);
    const usual = view.round < from ? "take-posts" : after;
    carryOut(plan, view.flags[view.side].carried ? "guard-flag" : usual, view.children);
    let recruited = Number(mind.recruited) || 0;
    while (plan.recruit(opening[recruited] ?? cycle[(recruited - opening.length) % cycle.length] ?? "fox")) recruited++;
    return { orders: plan.orders, mind: { recruited: String(recruited) } };
  });
