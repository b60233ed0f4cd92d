import { z } from "zod";
import type { Json } from "../../shared/json.ts";
import {
  type End,
  type Fault,
  FIRST_TURN_EXTRA_MS,
  type Goodbye,
  LARGEST_ANSWER_BYTES,
  LARGEST_MEMORY_BYTES,
  type Lapse,
  SILENT_AFTER_MS,
  type Start,
  type ToBot,
} from "../../shared/protocol/bots.ts";
import { DEEPEST_NESTING, isTooDeep } from "../../shared/protocol/nesting.ts";
import { refuse } from "../../shared/refusal.ts";
import type { Clock } from "../host/clock.ts";

/** A bot's socket. */
export interface Wire {
  emit(event: keyof ToBot, message: object, acknowledged?: (answer: unknown) => void): void;
  close(): void;
}

/** Plain data, since it may come from another process. Each has `start`, for a bot that has connected since. */
export type Question = { start: Omit<Start, "memory">; turnMs: number } & (
  | { turn: number; view: Json }
  | { lapse: Lapse }
  | { end: Pick<End, "result" | "forfeit" | "replay"> }
);

export type Heard = { answer: unknown } | (Fault & { final?: boolean });

const NOTHING: Heard = { answer: null };
const DROPPED: Heard = {
  reason: "disconnected",
  detail: "The connection closed during the turn. A message of over 64 KiB closes it.",
};
const SILENT: Heard = {
  reason: "silent",
  final: true,
  detail: `No answer came, even ${SILENT_AFTER_MS} ms after the limit. Answer "turn" through its acknowledgement: call the handler's second argument in JavaScript, or return from the handler in Python.`,
};

const json = z.json();
const keepsake = z.strictObject({ memory: z.unknown() });

function flawOf(value: unknown, largest: number): string | undefined {
  if (isTooDeep(value)) return `is nested over ${DEEPEST_NESTING} levels deep`;
  if (!json.safeParse(value).success) return "is not plain JSON";
  const bytes = Buffer.byteLength(JSON.stringify(value));
  return bytes > largest ? `has ${bytes} bytes as JSON, and may have ${largest}` : undefined;
}

/**
 * One connected bot. It is asked one thing at a time, and timed from when that is sent, so neither its other matches
 * nor the way between two processes cost it anything.
 */
export class Line {
  /** The matches whose `start` it has had. */
  readonly #started = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();
  #interrupt: (() => void) | undefined;
  #isClosed = false;

  constructor(
    private readonly wire: Wire,
    private readonly clock: Clock,
    private memory: Json,
    private readonly keep: (memory: Json) => Promise<unknown>,
  ) {}

  ask(question: Question): Promise<Heard> {
    const heard = this.#queue.then(() => (this.#isClosed ? DROPPED : this.#put(question)));
    this.#queue = heard;
    return heard;
  }

  /** The end of a competition waits for what has been asked, which includes the last match's `end`. */
  async dismiss(goodbye: Goodbye): Promise<void> {
    if (goodbye.reason === "finished") await this.#queue;
    if (this.#isClosed) return;
    this.wire.emit("goodbye", goodbye);
    this.wire.close();
    this.closed();
  }

  closed(): void {
    this.#isClosed = true;
    this.#interrupt?.();
  }

  async #put(question: Question): Promise<Heard> {
    const { start, turnMs } = question;
    const { match, opponent, practice } = start;
    const isNew = !this.#started.has(match);
    if (isNew) this.wire.emit("start", { ...start, memory: this.memory });
    this.#started.add(match);

    if ("lapse" in question) this.wire.emit("lapse", { match, ...question.lapse });
    else if ("end" in question) {
      this.#started.delete(match);
      const end: End = { match, opponent, practice, ...question.end, memory: this.memory };
      const heard = await this.#hear("end", end, turnMs + FIRST_TURN_EXTRA_MS, 0);
      if ("answer" in heard && heard.answer !== null) await this.#remember(heard.answer);
    } else {
      const milliseconds = turnMs + (isNew ? FIRST_TURN_EXTRA_MS : 0);
      const { turn, view } = question;
      const heard = await this.#hear("turn", { match, turn, milliseconds, view }, milliseconds, SILENT_AFTER_MS);
      const flaw = "answer" in heard && flawOf(heard.answer, LARGEST_ANSWER_BYTES);
      return flaw ? { reason: "malformed", detail: `The answer ${flaw}.` } : heard;
    }
    return NOTHING;
  }

  #hear(event: "turn" | "end", message: object, limitMs: number, graceMs: number): Promise<Heard> {
    const { clock } = this;
    const sent = clock.now();
    let isLate = false;
    return new Promise((resolve) => {
      // What has already arrived is read first, so a server that was busy holds it against nobody.
      const after = (ms: number, task: () => void) => clock.after(ms, () => void setImmediate(task));
      const timers = [after(limitMs, () => (isLate = true)), after(limitMs + graceMs, () => settle(SILENT))];
      function settle(heard: Heard) {
        for (const cancel of timers) cancel();
        resolve(heard);
      }
      this.#interrupt = () => settle(DROPPED);
      this.wire.emit(event, message, (answer = null) => {
        const detail = `The answer took ${Math.ceil(clock.now() - sent)} ms, and the limit is ${limitMs} ms.`;
        settle(isLate ? { reason: "slow", detail } : { answer });
      });
    });
  }

  async #remember(answer: unknown): Promise<void> {
    const given = keepsake.safeParse(answer).data;
    const flaw = given ? flawOf(given.memory, LARGEST_MEMORY_BYTES) : 'must come as {"memory": …}';
    if (flaw) return this.wire.emit("problem", refuse("malformed", `The memory ${flaw}. The last one is kept.`));
    if (JSON.stringify(given?.memory) === JSON.stringify(this.memory)) return;
    this.memory = given?.memory as Json;
    await this.keep(this.memory);
  }
}
