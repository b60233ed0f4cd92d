import type { Controller } from "../../../shared/event.ts";
import type { Order } from "../../../shared/games/arena/actions.ts";
import type { Trail } from "../../../shared/games/arena/entities.ts";
import type { ArenaEvent } from "../../../shared/games/arena/events.ts";
import type { Field } from "../../../shared/games/arena/field.ts";
import { bySide, type Patrol, SIDES, type Side } from "../../../shared/games/arena/ruleset.ts";
import type { Mind } from "../../../shared/strategy.ts";
import { ticksIn } from "../../../shared/time.ts";
import { rosterOf } from "./bots/roster.ts";
import { drawRules } from "./engine/draw.ts";
import { type Position, startingPosition } from "./engine/position.ts";
import { emptyLedger, type Ledger } from "./ledger.ts";
import type { Script } from "./script/script.ts";

/** A whole turn that is being played out. Its next step comes at the tick `due`. */
export type Playback = { orders: Order[]; next: "walks" | "throw"; due: number };

export type State = {
  seed: number;
  tick: number;
  position: Position;
  drawn: boolean;
  /** The bot that the lobby chose. */
  opponent: string;
  controllers: Record<Side, Controller>;
  /** The sides that a person has held. */
  played: Side[];
  minds: Record<Side, Mind>;
  /** The mind of each turn that an NPC played. */
  thoughts: Record<Side, Mind[]>;
  /** The tick at which the turn is lost. */
  deadline: number;
  playback: Playback | null;
  /** Those of this turn. */
  recruits: Patrol[];
  /** What each side has seen of the latest walks. */
  trails: Record<Side, Trail[]>;
  ledger: Ledger;
};

export type World = { script: Script; state: State; events: ArenaEvent[] };

export function startOf(script: Script, field: Field, seed: number): State {
  return {
    seed,
    tick: 0,
    position: startingPosition(field, drawRules(script, seed)),
    drawn: true,
    opponent: script.opponent,
    controllers: bySide(() => "npc"),
    played: [],
    minds: bySide(() => ({})),
    thoughts: bySide(() => []),
    deadline: ticksIn(script.turnSeconds),
    playback: null,
    recruits: [],
    trails: bySide(() => []),
    ledger: emptyLedger(),
  };
}

/** Where no person plays, the side of the bot that was chosen. */
export const featuredSide = ({ seed }: State): Side => SIDES[Math.abs(seed) % 2] as Side;

/** Where no person plays, seed after seed pits the chosen bot against each of the others, on both sides. */
export function botOf(script: Script, state: State, side: Side): string {
  const { seed, opponent, played } = state;
  if (played.length > 0 || side === featuredSide(state)) return opponent;
  const others = rosterOf(script).filter(({ id }) => id !== opponent);
  return others[Math.floor(Math.abs(seed) / 2) % others.length]?.id as string;
}
