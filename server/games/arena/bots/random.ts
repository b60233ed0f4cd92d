import type { Order } from "../../../../shared/games/arena/actions.ts";
import { type Step, stopsOf } from "../../../../shared/games/arena/reach.ts";
import { PATROLS } from "../../../../shared/games/arena/ruleset.ts";
import { pick } from "../../../ai/random.ts";
import { atOnce } from "./bot.ts";

/** Every child walks to a stop drawn at random and throws if it can. All tokens go on patrols drawn at random. */
export const randomBot = atOnce((view, _mind, random) => {
  const orders = view.children.flatMap((child): Order[] => [
    { type: "move", child: child.id, to: (pick(random, stopsOf(view, child)) as Step).at },
    { type: "throw", child: child.id },
  ]);
  const { patrols, mostChildren } = view.rules;
  for (let { tokens } = view, count = view.children.length; count < mostChildren; count++) {
    const affordable = PATROLS.filter((patrol) => patrols[patrol].cost <= tokens);
    const patrol = pick(random, affordable);
    if (!patrol) break;
    orders.push({ type: "recruit", patrol });
    tokens -= patrols[patrol].cost;
  }
  return { orders };
});
