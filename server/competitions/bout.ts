import type { Json } from "../../shared/json.ts";
import { type Fault, type Lapse, MOST_LOST_TURNS } from "../../shared/protocol/bots.ts";
import type { Result, Side, SideLapse } from "../../shared/protocol/competitions.ts";
import type { Recording } from "../../shared/recording/format.ts";
import type { Playable } from "../games/catalogue.ts";
import type { Referee } from "../games/contest.ts";
import { inSlices } from "../heavy/slices.ts";
import { Match } from "../host/match.ts";
import { Recorder } from "../host/recorder.ts";
import { recordingOf } from "../host/simulation.ts";

/** The server has lost its way to a bot, which is no fault of the bot's. The match is played again. */
export const CUT = "cut";

/** A fault that is `final` loses the match at once. */
export type Move = { action: Json } | (Fault & { final?: boolean }) | typeof CUT;

/** One bot in one match. */
export interface Contender {
  play(knowledge: unknown, turn: number): Promise<Move>;
  lapsed?(lapse: Lapse): void;
}

export type Played = { result: Exclude<Result, "void">; lapses: SideLapse[]; recording: Recording };

/** One match between two bots. Game time stands still while either thinks, and the rules run in slices. */
export class Bout {
  readonly #match: Match;
  readonly #recorder: Recorder;
  readonly #lapses: SideLapse[] = [];
  readonly seats: string[];

  constructor(
    private readonly playable: Playable,
    readonly referee: Referee,
    seed: number,
  ) {
    this.#match = new Match(playable.rules, seed);
    this.#recorder = new Recorder(this.#match);
    this.seats = playable.rules.briefing.seats.map(({ id }) => id);
    for (const seat of this.seats) this.#match.submit({ type: "control", seat, controller: "person" });
  }

  knowledgeOf(side: Side): unknown {
    return this.playable.rules.knows(this.#match.state, this.seats[side] as string);
  }

  async play(contenders: readonly [Contender, Contender], signal: AbortSignal): Promise<Played | typeof CUT> {
    const match = this.#match;
    const turns: [number, number] = [0, 0];
    for (;;) {
      const seat = await inSlices(this.#runOn());
      if (signal.aborted) return CUT;
      if (seat === undefined) break;
      const side = this.seats.indexOf(seat) as Side;
      const move = await contenders[side].play(this.knowledgeOf(side), ++turns[side]);
      if (move === CUT) return CUT;
      const action = "action" in move ? move.action : this.#penalise(side, turns[side], move, contenders[side]);
      const refusal = match.submit({ type: "action", seat, action });
      if (refusal) throw new Error(`The rules refuse what their referee gave: ${refusal.refused}.`);
    }
    const winner = this.referee.winner(match.state);
    return {
      result: winner === null ? "draw" : winner === this.seats[0] ? "first" : "second",
      lapses: this.#lapses,
      recording: recordingOf(this.playable, match, this.#recorder, await match.outcome("time-limit")),
    };
  }

  /** Until a seat has to play, or the end. Each turn gets a tick of its own, so that a replay can stop on it. */
  *#runOn(): Generator<void, string | undefined> {
    const match = this.#match;
    this.#recorder.sample();
    while (!match.isOver) {
      match.advance();
      this.#recorder.sample();
      const seat = match.isOver ? undefined : this.referee.toPlay(match.state);
      if (seat !== undefined) return seat;
      yield;
    }
    return undefined;
  }

  #penalise(side: Side, turn: number, fault: Fault & { final?: boolean }, contender: Contender): Json {
    const { reason, final = reason === "cheating" } = fault;
    const isLast = this.#lapses.filter((lapse) => lapse.side === side).length + 1 >= MOST_LOST_TURNS;
    const detail = isLast && !final ? `${fault.detail}\nThat makes ${MOST_LOST_TURNS} lost turns.` : fault.detail;
    const lapse: Lapse = { turn, reason, loses: final || isLast ? "match" : "turn", detail };
    this.#lapses.push({ side, ...lapse });
    contender.lapsed?.(lapse);
    return this.referee.penalty(lapse);
  }
}
