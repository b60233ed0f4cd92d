import { randomUUID } from "node:crypto";
import type { Goodbye } from "../../shared/protocol/bots.ts";
import type { Cancel, Clock } from "../host/clock.ts";
import { CUT } from "./bout.ts";
import type { Heard, Line, Question } from "./line.ts";

const PULSE_EVERY_MS = 1_000;
/** A process that has been silent this long is taken for dead. */
const DEAD_AFTER_MS = 5_000;
/** For a question or an answer that was lost between two processes that both live. */
const LOST_AFTER_MS = 120_000;

const REPLACED: Goodbye = { reason: "replaced", detail: "Another program has connected with the same token." };

export type Relayed = { from: string } & (
  | { type: "holding"; bots: string[]; joined?: string }
  | { type: "leaving" }
  | { type: "question"; to: string; id: string; bot: string; question: Question }
  | { type: "heard"; id: string; heard: Heard | typeof CUT }
);

/** To all the other processes. */
export type Relay = { send(message: Relayed): void; isReady(): boolean };

type Asked = { holder: string; settle(heard: Heard | typeof CUT): void };

/** Every connected bot, by its key, whichever process has its socket. */
export class Lines {
  readonly #own = randomUUID();
  readonly #here = new Map<string, Line>();
  readonly #elsewhere = new Map<string, { bots: Set<string>; heardAt: number }>();
  readonly #asked = new Map<string, Asked>();
  /** Those who went with their process, and have not come back. */
  readonly #cutOff = new Set<string>();
  #pulse: Cancel | undefined;
  #hasLeft = false;

  constructor(
    private readonly clock: Clock,
    private readonly relay?: Relay,
  ) {
    if (relay) this.#beat();
  }

  get here(): ReadonlyMap<string, Line> {
    return this.#here;
  }

  /** False while a bot that seems away may only be out of this process's sight. */
  get isSure(): boolean {
    return this.relay?.isReady() ?? true;
  }

  has(bot: string): boolean {
    return this.#here.has(bot) || this.#holderOf(bot) !== undefined;
  }

  isCutOff(bot: string): boolean {
    return this.#cutOff.has(bot);
  }

  add(bot: string, line: Line): void {
    const earlier = this.#here.get(bot);
    this.#here.set(bot, line);
    this.#cutOff.delete(bot);
    void earlier?.dismiss(REPLACED);
    this.#announce(bot);
  }

  remove(bot: string, line: Line): void {
    line.closed();
    if (this.#here.get(bot) !== line) return;
    this.#here.delete(bot);
    this.#announce();
  }

  ask(bot: string, question: Question): Promise<Heard | typeof CUT> {
    const holder = this.#here.has(bot) ? undefined : this.#holderOf(bot);
    if (holder === undefined) return this.#askHere(bot, question);
    const id = randomUUID();
    return new Promise((resolve) => {
      const cancel = this.clock.after(LOST_AFTER_MS, () => settle(CUT));
      const settle: Asked["settle"] = (heard) => {
        cancel();
        this.#asked.delete(id);
        resolve(heard);
      };
      this.#asked.set(id, { holder, settle });
      this.#send({ from: this.#own, type: "question", to: holder, id, bot, question });
    });
  }

  async receive(message: Relayed): Promise<void> {
    if (message.type === "holding") {
      this.#elsewhere.set(message.from, { bots: new Set(message.bots), heardAt: this.clock.now() });
      for (const bot of message.bots) this.#cutOff.delete(bot);
      if (message.joined) await this.#here.get(message.joined)?.dismiss(REPLACED);
    } else if (message.type === "leaving") this.#forget(message.from);
    else if (message.type === "heard") this.#asked.get(message.id)?.settle(message.heard);
    else if (message.to === this.#own) {
      const heard = await this.#askHere(message.bot, message.question);
      this.#send({ from: this.#own, type: "heard", id: message.id, heard });
    }
  }

  /** Call it before the sockets are closed, so that no bot is blamed for that. */
  leave(): void {
    this.#send({ from: this.#own, type: "leaving" });
    this.#hasLeft = true;
    this.#pulse?.();
    for (const { settle } of this.#asked.values()) settle(CUT);
  }

  async #askHere(bot: string, question: Question): Promise<Heard | typeof CUT> {
    const heard = await this.#here.get(bot)?.ask(question);
    if (this.#hasLeft) return CUT;
    return heard ?? { reason: "disconnected", detail: "The connection closed as the turn began." };
  }

  #holderOf(bot: string): string | undefined {
    const holders = [...this.#elsewhere].filter(([, { bots }]) => bots.has(bot));
    return holders.sort(([, one], [, other]) => other.heardAt - one.heardAt)[0]?.[0];
  }

  #forget(process: string): void {
    const bots = this.#elsewhere.get(process)?.bots ?? [];
    this.#elsewhere.delete(process);
    for (const bot of bots) if (!this.has(bot)) this.#cutOff.add(bot);
    for (const { holder, settle } of this.#asked.values()) if (holder === process) settle(CUT);
  }

  #beat(): void {
    if (this.isSure) this.#announce();
    for (const [process, { heardAt }] of this.#elsewhere)
      if (this.clock.now() - heardAt > DEAD_AFTER_MS) this.#forget(process);
    this.#pulse = this.clock.after(PULSE_EVERY_MS, () => this.#beat());
  }

  #announce(joined?: string): void {
    this.#send({ from: this.#own, type: "holding", bots: [...this.#here.keys()], ...(joined && { joined }) });
  }

  #send(message: Relayed): void {
    if (!this.#hasLeft) this.relay?.send(message);
  }
}
