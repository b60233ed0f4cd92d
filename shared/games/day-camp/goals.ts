import type { Coping } from "../../affect.ts";
import type { Pair } from "../../pairs.ts";
import type { Localised } from "../../text.ts";
import type { Need } from "./entities.ts";
import { CONDITION_NAMES, COPING_NAMES, NEED_NAMES, ORDER_NAMES } from "./phrases/behaviour.ts";
import type { Condition, OrderKind } from "./vocabulary.ts";

export const HIGHEST_TIER = 9;

/** What a goal arises from. Exactly one is set. */
export type Source = { order?: OrderKind | null; need?: Need | null; coping?: Coping | null; when?: Condition | null };

export function nameOfSource({ order, need, coping, when }: Source): Localised {
  const since = ([en, fr]: Pair): Pair => [`When ${en}`, `Quand ${fr}`];
  const [en, fr] = (order && ORDER_NAMES[order]) ||
    (need && NEED_NAMES[need]) ||
    (coping && COPING_NAMES[coping]) ||
    (when && since(CONDITION_NAMES[when])) || ["…", "…"];
  return { en, fr };
}
