import type { Field } from "../../../../shared/games/arena/field.ts";
import { bySide, type Ruleset, type Side } from "../../../../shared/games/arena/ruleset.ts";
import type { Mind } from "../../../../shared/strategy.ts";
import { randomStream } from "../../../ai/random.ts";
import { type Position, startingPosition } from "../engine/position.ts";
import { viewOf } from "../engine/sight.ts";
import { playTurn } from "../engine/turns.ts";
import { emptyLedger, enter, type Ledger } from "../ledger.ts";
import type { Bot, Turn } from "./bot.ts";

export function finished(thought: ReturnType<Bot>): Turn {
  for (;;) {
    const slice = thought.next();
    if (slice.done) return slice.value;
  }
}

/** A whole match between two bots, with no ticks, events or pictures. */
export function duel(
  field: Field,
  rules: Ruleset,
  bots: Record<Side, Bot>,
  seed: number,
): { position: Position; accounts: Ledger["sides"] } {
  const position = startingPosition(field, rules);
  const ledger = emptyLedger();
  const minds = bySide((): Mind => ({}));
  while (!position.result) {
    const { round, turn } = position;
    const random = randomStream(seed, "duel", turn, round);
    const { orders, mind = {} } = finished(bots[turn](viewOf(position, turn), minds[turn], random));
    minds[turn] = mind;
    for (const deed of playTurn(position, orders)) enter(ledger, { rules, round, turn }, deed);
  }
  return { position, accounts: ledger.sides };
}
