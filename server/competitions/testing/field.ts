import { setImmediate as turn } from "node:timers/promises";
import type { Json } from "../../../shared/json.ts";
import type { End, Turn } from "../../../shared/protocol/bots.ts";
import type { Playable } from "../../games/catalogue.ts";
import { FakeClock } from "../../testing/fake-clock.ts";
import type { Played } from "../bout.ts";
import { type Fixture, roundRobin } from "../fixtures.ts";
import { Line } from "../line.ts";
import { Lines } from "../lines.ts";
import { tableOf } from "../table.ts";
import { type Bot, Tournament } from "../tournament.ts";
import { duelCatalogue } from "./duel.ts";

export const TURN_MS = 1_000;
export const WAIT_MS = 60_000;

type Answer = (answer?: unknown) => void;
export type Program = { turn(message: Turn<never>, answer: Answer): void; end?(message: End, answer: Answer): void };

/** A tournament without sockets, on a fake clock. A bot is built in unless its name starts with a capital. */
export class Field {
  readonly results: (Fixture & Played & { at: number })[] = [];
  readonly faults: unknown[] = [];
  readonly received: Record<string, [event: string, message: Record<string, unknown>][]> = {};
  readonly memories: Record<string, Json> = {};
  isDone = false;
  /** Goes up with each message, so that time passes only when all is quiet. */
  #activity = 0;

  constructor(
    readonly names: string[],
    readonly clock = new FakeClock(),
    readonly lines = new Lines(clock),
  ) {}

  /** Returns what drops the connection. */
  connect(name: string, program: Program, lines = this.lines): () => void {
    const drop = () => lines.remove(name, line);
    const line: Line = new Line(
      {
        close: drop,
        emit: (event, message, answer = () => {}) => {
          this.#activity++;
          const copy = JSON.parse(JSON.stringify(message));
          this.received[name] = [...(this.received[name] ?? []), [event, copy]];
          if (event === "turn") program.turn(copy, answer);
          if (event === "end") program.end ? program.end(copy, answer) : answer(null);
        },
      },
      this.clock,
      this.memories[name] ?? null,
      async (memory) => Object.assign(this.memories, { [name]: memory }),
    );
    lines.add(name, line);
    return drop;
  }

  start({ seeds = 1, map = duelCatalogue().find("duel") as Playable, seed = 1 } = {}): this {
    const bots = this.names.map((name, at): [number, Bot] => [
      at,
      { key: name, label: name, builtIn: /^[A-Z]/.test(name) ? null : name },
    ]);
    const fixtures = roundRobin([...this.names.keys()], 1, seeds, () => seed++);
    new Tournament({
      ...{ lines: this.lines, clock: this.clock, luck: () => "luck" },
      keep: async (fixture, _id, played) => {
        this.#activity++;
        if (played) this.results.push({ ...fixture, ...played, at: this.clock.now() });
        return { replay: null };
      },
      onFault: (failure) => this.faults.push(failure),
      onDone: () => {
        this.isDone = true;
      },
    }).follow({ maps: [map], bots: new Map(bots), fixtures, turnMs: TURN_MS, waitMs: WAIT_MS });
    return this;
  }

  /** Time passes only while every match waits for a timer. */
  async pass(milliseconds: number): Promise<this> {
    for (let left = milliseconds; !this.isDone; left -= 50) {
      for (let quiet = 0, seen = this.#activity; quiet < 12; seen = this.#activity) {
        await turn();
        quiet = seen === this.#activity ? quiet + 1 : 0;
      }
      if (left <= 0) break;
      await this.clock.advance(50);
    }
    return this;
  }

  heard(name: string, event: string): Record<string, unknown>[] {
    return (this.received[name] ?? []).filter(([each]) => each === event).map(([, message]) => message);
  }

  standing(name: string) {
    const { standings } = tableOf([...this.names.keys()], this.results);
    return standings.find(({ bot }) => this.names[bot] === name);
  }
}
