import { z } from "zod";
import { type Action, type Order, ordersSchema } from "../../../shared/games/arena/actions.ts";
import { SETTINGS } from "../../../shared/games/arena/backdrop.ts";
import type { View } from "../../../shared/games/arena/view.ts";
import type { Fault } from "../../../shared/protocol/bots.ts";
import type { Contest, Referee } from "../contest.ts";
import { botsOf } from "./bots/roster.ts";
import { toMove } from "./play.ts";
import type { Knowledge } from "./rules.ts";
import type { Script } from "./script/script.ts";
import type { State } from "./state.ts";

const LONGEST_DETAIL = 400;
const answerSchema = z.strictObject({ orders: ordersSchema });

/** Orders that no turn could make lawful. Those that merely fail, as a throw that falls short does, are passed over. */
function cheatIn(orders: readonly Order[], { children, rivals, lastSeen }: View): string | undefined {
  const moved = new Set<number>();
  const known = [...rivals, ...lastSeen];
  for (const [at, order] of orders.entries()) {
    if (order.type === "recruit") continue;
    const { child } = order;
    if (!children.some(({ id }) => id === child))
      return `orders[${at}] is for child ${child}, who is not in view.children.`;
    if (order.type === "move" && moved.has(child)) return `orders[${at}] moves child ${child} a second time.`;
    if (order.type === "move") moved.add(child);
    else if (order.rival !== undefined && !known.some(({ id }) => id === order.rival))
      return `orders[${at}] aims at rival ${order.rival}, who is in neither view.rivals nor view.lastSeen.`;
  }
  return undefined;
}

function read(answer: unknown, { view }: Knowledge): { action: Action } | Fault {
  const parsed = answerSchema.safeParse(answer);
  if (!parsed.success) {
    const problems = z.prettifyError(parsed.error).slice(0, LONGEST_DETAIL);
    return { reason: "malformed", detail: `The answer must be {"orders": […]}.\n${problems}` };
  }
  const { orders } = parsed.data;
  const detail = cheatIn(orders, view());
  return detail ? { reason: "cheating", detail } : { action: { type: "turn", orders } };
}

export const contest: Contest<Script> = {
  builtIn({ settings = [] }) {
    const bots = settings.find(({ id }) => id === SETTINGS.opponent)?.choices ?? [];
    return bots.toSorted((a, b) => Number(b.id === "random") - Number(a.id === "random"));
  },

  referee: (script): Referee<State, Knowledge, Action> => ({
    toPlay: toMove,
    terms({ view }) {
      const { rules, field } = view();
      return { rules, field };
    },
    view: ({ view }) => view(),
    read,
    bot(id) {
      const bot = botsOf(script)[id];
      if (!bot) throw new Error(`There is no bot "${id}".`);
      return {
        *think({ view, mind }, random) {
          return { type: "turn", ...(yield* bot(view(), mind, random)) };
        },
      };
    },
    penalty: ({ reason, loses }) => ({ type: loses === "turn" ? "lose-turn" : "forfeit", reason }),
    winner: ({ position }) => position.result?.winner ?? null,
  }),
};
