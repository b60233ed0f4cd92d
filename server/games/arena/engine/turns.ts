import type { Order } from "../../../../shared/games/arena/actions.ts";
import { otherSide, SIDES } from "../../../../shared/games/arena/ruleset.ts";
import { type Deed, obey, refusalOf } from "./orders.ts";
import { type Position, postsOf } from "./position.ts";
import { lookAround } from "./sight.ts";

/** For an order of a whole turn: one that is refused is noted for its side and passed over. */
export function attempt(position: Position, order: Order): Deed[] {
  if (position.result) return [];
  const reason = refusalOf(position, order);
  if (!reason) return obey(position, order);
  position.teams[position.turn].refused.push({ order, reason });
  return [];
}

export function endTurn(position: Position): void {
  const { rules, teams, turn } = position;
  if (position.result) return;
  for (const child of teams[turn].children) child.canMove = child.canThrow = false;
  if (turn === "blue") {
    for (const side of SIDES) teams[side].points += rules.points.post * postsOf(position, side).length;
    if (position.round === rules.rounds) {
      const lead = teams.red.points - teams.blue.points;
      position.result = { winner: lead === 0 ? null : lead > 0 ? "red" : "blue", by: "points" };
      return;
    }
    position.round++;
  }
  // Who stays in sight has now been seen in this round too.
  lookAround(position);
  position.turn = otherSide(turn);
  const team = teams[position.turn];
  if (position.round > 1)
    team.tokens += rules.income.base + rules.income.post * postsOf(position, position.turn).length;
  for (const child of team.children) Object.assign(child, { canMove: true, canThrow: true, exposed: false });
}

/** A whole turn at once. The rules play the same one out over some ticks. */
export function playTurn(position: Position, orders: readonly Order[]): Deed[] {
  position.teams[position.turn].refused = [];
  const deeds = orders.flatMap((order) => attempt(position, order));
  endTurn(position);
  return deeds;
}
