import { type End, type Lapse, RETURN_WITHIN_MS } from "../../shared/protocol/bots.ts";
import { randomStream } from "../ai/random.ts";
import type { Referee } from "../games/contest.ts";
import { inSlices } from "../heavy/slices.ts";
import type { Clock } from "../host/clock.ts";
import { type Contender, CUT, type Move } from "./bout.ts";
import type { Question } from "./line.ts";
import type { Lines } from "./lines.ts";

const LOOK_EVERY_MS = 100;

export const pause = (clock: Clock, milliseconds: number) =>
  new Promise<void>((resolve) => clock.after(milliseconds, resolve));

/**
 * One of the game's own bots. `luck` is not the match's seed, which could be worked back from the drawn rules, and
 * would then tell a rival every choice that this bot makes under the fog.
 */
export function builtIn(referee: Referee, id: string, luck: string): Contender {
  const { think } = referee.bot(id);
  return { play: async (knowledge, turn) => ({ action: await inSlices(think(knowledge, randomStream(luck, turn))) }) };
}

type Reach = { lines: Lines; clock: Clock; referee: Referee; signal: AbortSignal; isGivenUp(): boolean };

/** A program on another machine. */
export class Outsider implements Contender {
  #waitedMs = 0;
  #waitingSince: number | undefined;

  constructor(
    private readonly key: string,
    private readonly about: Pick<Question, "start" | "turnMs">,
    private readonly reach: Reach,
  ) {}

  /** How long the match has waited for this bot so far. */
  get waitedMs(): number {
    return this.#waitedMs + (this.#waitingSince === undefined ? 0 : this.reach.clock.now() - this.#waitingSince);
  }

  play(knowledge: unknown, turn: number): Promise<Move> {
    return this.#waitFor(this.#play(knowledge, turn));
  }

  lapsed(lapse: Lapse): void {
    void this.reach.lines.ask(this.key, { ...this.about, lapse });
  }

  async ended(end: Pick<End, "result" | "forfeit" | "replay">): Promise<void> {
    await this.#waitFor(this.reach.lines.ask(this.key, { ...this.about, end }));
  }

  async #waitFor<Result>(pending: Promise<Result>): Promise<Result> {
    this.#waitingSince = this.reach.clock.now();
    const result = await pending;
    this.#waitedMs = this.waitedMs;
    this.#waitingSince = undefined;
    return result;
  }

  async #play(knowledge: unknown, turn: number): Promise<Move> {
    const { lines, clock, referee, signal, isGivenUp } = this.reach;
    for (const since = clock.now(); !lines.has(this.key); await pause(clock, LOOK_EVERY_MS)) {
      if (isGivenUp()) return { reason: "disconnected", final: true, detail: "The bot was not connected." };
      if (signal.aborted || !lines.isSure || lines.isCutOff(this.key)) return CUT;
      if (clock.now() - since >= RETURN_WITHIN_MS)
        return { reason: "disconnected", final: true, detail: `The bot was not back within ${RETURN_WITHIN_MS} ms.` };
    }
    const heard = await lines.ask(this.key, { ...this.about, turn, view: referee.view(knowledge) });
    return heard !== CUT && "answer" in heard ? referee.read(heard.answer, knowledge) : heard;
  }
}
