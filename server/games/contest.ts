import type { SeatId } from "../../shared/audience.ts";
import type { Briefing } from "../../shared/briefing.ts";
import type { Json } from "../../shared/json.ts";
import type { Fault, Lapse } from "../../shared/protocol/bots.ts";
import type { BuiltIn } from "../../shared/protocol/competitions.ts";
import type { Random } from "../ai/random.ts";

/** The part of a game for two seats, played in turns, that lets programs on other machines compete at it. */
export interface Contest<Scenario extends Json = Json> {
  /** The game's own bots on a scenario, the weakest first. */
  builtIn(briefing: Briefing): BuiltIn[];
  referee(scenario: Scenario): Referee;
}

/** Whatever leaves the server is made from `Knowledge`, so a bot can learn no more than its seat knows. */
export interface Referee<State extends Json = Json, Knowledge = unknown, Action extends Json = Json> {
  /** The seat whose whole turn is wanted. While there is none, ticks run. */
  toPlay(state: State): SeatId | undefined;
  /** What a bot is told as its match starts. */
  terms(knowledge: Knowledge): Record<string, Json>;
  /** What it is told at each turn. */
  view(knowledge: Knowledge): Json;
  /** A bot's answer, which may be any JSON at all, as an action that the rules accept. */
  read(answer: unknown, knowledge: Knowledge): { action: Action } | Fault;
  /** One of the game's own bots, for one seat of one match. */
  bot(id: string): { think(knowledge: Knowledge, random: Random): Generator<void, Action> };
  /** The action by which the seat to play loses its turn or the match, and which shows the reason in the replay. */
  penalty(lapse: Lapse): Action;
  /** Null for a draw. */
  winner(state: State): SeatId | null;
}
