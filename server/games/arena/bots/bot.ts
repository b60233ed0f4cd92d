import type { Order } from "../../../../shared/games/arena/actions.ts";
import type { View } from "../../../../shared/games/arena/view.ts";
import type { Mind } from "../../../../shared/strategy.ts";
import type { Random } from "../../../ai/random.ts";

/** With `type: "turn"`, this is an action. */
export type Turn = { orders: Order[]; mind?: Mind };

/**
 * A built-in bot gets what a student's gets, and answers as one does, with a whole turn. `mind` is the one that it gave
 * last, or `{}`. It alters neither, and yields between slices of work.
 */
export type Bot = (view: View, mind: Mind, random: Random) => Generator<void, Turn>;

/** A bot whose answer takes no time. */
export const atOnce = (think: (...given: Parameters<Bot>) => Turn): Bot =>
  // biome-ignore lint/correctness/useYield: there is one slice
  function* (view, mind, random) {
    return think(view, mind, random);
  };
