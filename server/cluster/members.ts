import { createHash } from "node:crypto";
import type { Presence } from "@colyseus/core";
import type { Cancel, Clock } from "../host/clock.ts";

const ALL = "understudy:processes";
const pulseOf = (id: string) => `understudy:pulse:${id}`;
const PULSE_EVERY_MS = 1_000;
/** A process that has been silent this long is taken for dead. Redis keeps the time, so no two clocks need agree. */
const DEAD_AFTER_SECONDS = 5;

/** The processes that are running. */
export class Members {
  #known: string[];
  #next: Cancel | undefined;
  #left = false;

  constructor(
    readonly own: string,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {
    this.#known = [own];
  }

  /** Resolves after the first pulse. */
  async pulse(): Promise<void> {
    const { presence, own } = this;
    await presence.setex(pulseOf(own), "1", DEAD_AFTER_SECONDS);
    await presence.sadd(ALL, own);
    const listed = await presence.smembers(ALL);
    const alive = await Promise.all(listed.map((id) => this.isAlive(id)));
    for (const id of listed.filter((_, index) => !alive[index])) await presence.srem(ALL, id);
    this.#known = listed.filter((_, index) => alive[index]);
    this.#again();
  }

  async isAlive(id: string): Promise<boolean> {
    return id === this.own || this.presence.exists(pulseOf(id));
  }

  /** Rendezvous hashing: every process picks the same one, and sessions spread evenly. */
  async chooseFor(session: string): Promise<string> {
    const weightOf = (id: string) => createHash("sha256").update(id).update(session).digest().readUInt32BE();
    for (const id of [...this.#known].sort((a, b) => weightOf(b) - weightOf(a))) if (await this.isAlive(id)) return id;
    return this.own;
  }

  async leave(): Promise<void> {
    this.#left = true;
    this.#next?.();
    await this.presence.del(pulseOf(this.own));
  }

  #again(): void {
    if (!this.#left) this.#next = this.clock.after(PULSE_EVERY_MS, () => this.pulse().catch(() => this.#again()));
  }
}
