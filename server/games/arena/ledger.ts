import type { Account, Details, Tally } from "../../../shared/games/arena/details.ts";
import { byPatrol, bySide, otherSide, type Side } from "../../../shared/games/arena/ruleset.ts";
import { sum } from "../../ai/range.ts";
import type { Deed } from "./engine/orders.ts";
import { type Position, postsOf } from "./engine/position.ts";

/** What the debrief and the evidence count. No seat sees it before the end. */
export type Ledger = {
  sides: Record<Side, Pick<Account, "patrols" | "firstAttack" | "lapses">>;
  rounds: Details["rounds"];
};

export function emptyLedger(): Ledger {
  const nothing = () => ({ recruited: 0, spent: 0, soaked: 0, captures: 0, lost: 0 });
  return { sides: bySide(() => ({ patrols: byPatrol(nothing), firstAttack: null, lapses: [] })), rounds: [] };
}

export function enter(
  { sides }: Ledger,
  { rules, round, turn }: Pick<Position, "rules" | "round" | "turn">,
  deed: Deed,
) {
  const account = sides[turn];
  if (deed.kind === "recruit") {
    account.patrols[deed.patrol].recruited++;
    account.patrols[deed.patrol].spent += rules.patrols[deed.patrol].cost;
  } else if (deed.kind === "capture") account.patrols[deed.patrol].captures++;
  else if (deed.kind === "throw") {
    account.firstAttack ??= round;
    account.patrols[deed.patrol].soaked += deed.soaked;
    if (deed.dry === 0) sides[otherSide(turn)].patrols[deed.target].lost++;
  }
}

export function tallyOf(position: Position, side: Side): Tally {
  const { points, children } = position.teams[side];
  const team = sum(children.map(({ patrol }) => position.rules.patrols[patrol].cost));
  return { points, posts: postsOf(position, side).length, team };
}
