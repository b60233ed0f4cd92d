/** The engine in time: actions, deadlines, and whole turns played out at a pace that can be watched. */

import type { Action, Lapse, RefusalCode } from "../../../shared/games/arena/actions.ts";
import { THROW_TICKS, WALK_TICKS } from "../../../shared/games/arena/entities.ts";
import { bySide, otherSide, type Side } from "../../../shared/games/arena/ruleset.ts";
import { ticksIn } from "../../../shared/time.ts";
import { type Deed, obey, refusalOf, targetOf } from "./engine/orders.ts";
import { attempt, endTurn } from "./engine/turns.ts";
import { enter, tallyOf } from "./ledger.ts";
import { deedEvents, lapseEvent, resultEvent, spendingEvent, turnEvent } from "./news.ts";
import type { Playback, State, World } from "./state.ts";

/** The side whose orders are taken now, if any. */
export const toMove = ({ position, playback }: State): Side | undefined =>
  position.result || playback ? undefined : position.turn;

export function act(world: World, side: string, action: Action): RefusalCode | undefined {
  const { state } = world;
  const { position } = state;
  if (side !== toMove(state)) return "not-your-turn";
  if (action.type === "turn") {
    position.teams[position.turn].refused = [];
    state.minds[position.turn] = action.mind ?? {};
    if (state.controllers[position.turn] === "npc") state.thoughts[position.turn].push(action.mind ?? {});
    state.playback = { orders: [...action.orders], next: "walks", due: state.tick + 1 };
  } else if (action.type === "end-turn") closeTurn(world);
  else if (action.type === "lose-turn") lapse(world, action.reason, "turn");
  else if (action.type === "forfeit") lapse(world, action.reason, "match");
  else {
    const refused = refusalOf(position, action);
    if (refused) return refused;
    witness(world, obey(position, action));
    if (position.result) closeTurn(world);
  }
  return undefined;
}

export function tick(world: World): void {
  const { state } = world;
  state.tick++;
  if (state.position.result) return;
  // Red may have ended its first turn before the first tick.
  if (state.tick === 1 && state.position.round === 1 && state.position.turn === "red")
    world.events.push(turnEvent(state.position));
  if (state.playback) {
    if (state.tick >= state.playback.due) playOn(world, state.playback);
  } else if (state.tick >= state.deadline) lapse(world, "slow", "turn");
}

/**
 * All orders up to the next throw happen together, and take the same time however many they are, even none. So the
 * pace follows the throws alone, which everyone sees, and a stopwatch tells nothing of what went on in the fog.
 */
function playOn(world: World, playback: Playback): void {
  const { state } = world;
  const { position } = state;
  const [first] = playback.orders;
  const isDone = playback.next === "throw" && !first;
  if (playback.next === "walks") {
    for (let order = first; order && !targetOf(position, order); order = playback.orders[0]) {
      playback.orders.shift();
      witness(world, attempt(position, order));
    }
    Object.assign(playback, { next: "throw", due: state.tick + WALK_TICKS });
  } else if (first) {
    playback.orders.shift();
    witness(world, attempt(position, first));
    Object.assign(playback, { next: "walks", due: state.tick + THROW_TICKS });
  }
  if (isDone || position.result) closeTurn(world);
}

function witness({ state, events }: World, deeds: Deed[]): void {
  const { position, ledger, trails, tick } = state;
  for (const deed of deeds) {
    enter(ledger, position, deed);
    events.push(...deedEvents(position.turn, deed));
    if (deed.kind === "recruit") state.recruits.push(deed.patrol);
    if (deed.kind !== "walk") continue;
    if (deed.cells.length > 1) trails[position.turn].push({ id: deed.id, own: true, cells: deed.cells, tick });
    if (deed.glimpse) trails[otherSide(position.turn)].push({ ...deed.glimpse, own: false, tick });
  }
}

function lapse(world: World, reason: Lapse, loses: "turn" | "match"): void {
  const { position, ledger } = world.state;
  const { round, turn } = position;
  ledger.sides[turn].lapses.push({ round, reason, loses });
  world.events.push(lapseEvent(turn, reason, loses));
  position.teams[turn].refused = [];
  if (loses === "match") position.result = { winner: otherSide(turn), by: "forfeit" };
  closeTurn(world);
}

function closeTurn({ script, state, events }: World): void {
  const { position, ledger, tick } = state;
  const { round, turn } = position;
  events.push(spendingEvent(position, state.recruits));
  endTurn(position);
  Object.assign(state, { playback: null, recruits: [], deadline: tick + ticksIn(script.turnSeconds) });
  if (turn === "blue" || position.result)
    ledger.rounds.push({ round, tick, ...bySide((side) => tallyOf(position, side)) });
  events.push(position.result ? resultEvent(position.result) : turnEvent(position));
  if (!position.result)
    state.trails = bySide((side) => state.trails[side].filter(({ own }) => own === (side === turn)));
}
