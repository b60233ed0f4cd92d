import type { Json } from "../../../../shared/json.ts";
import { chance, draw, pick, type Random, randomStream } from "../../../ai/random.ts";
import type { Catalogue, Playable } from "../../../games/catalogue.ts";
import { MemoryStore } from "../memory-store.ts";
import { Timeline } from "./timeline.ts";

/** What the simulation does to the host. */
export const FAULTS = [
  "dropped link",
  "half-open link",
  "failed commit",
  "refused write",
  "lost reply",
  "slow commit",
  "outage",
  "crash",
  "crash before a commit",
  "crash after a commit",
  "shutdown",
  "set aside",
  "everyone leaves",
  "wrong process",
] as const;
export type Fault = (typeof FAULTS)[number];

/** What should follow from the faults. They are counted to show that it does. */
export const EFFECTS = [
  "resend",
  "resend of a stored action",
  "seat change",
  "NPC takes over",
  "stall",
  "idle close",
  "two owners",
  "stale write",
  "resumption",
  "ending",
  "acknowledged action",
] as const;
export type Effect = (typeof EFFECTS)[number];

/** Parts that are broken on purpose, to show that the checks can fail. */
export type Flaw =
  | "the store ignores epochs"
  | "the store repeats a repeated write"
  | "the store answers before it commits"
  | "the store resumes without the last input"
  | "the store never frees a seat"
  | "the store loses frames"
  | "the client resends under a new id"
  | "the client gives up in an outage"
  | "the host has no alarm";

export type Check = "stored once" | "no gap" | "same game" | "same picture" | "one controller" | "bounded" | "settles";
export type Violation = { check: Check; detail: string };

/** `rareActions` are tried now and then, beside those that the rules offer. */
export type Subject = { catalogue: Catalogue; playable: Playable; rareActions: Json[] };

/** What every part of one run shares: its time, its dice, the database's rows, and the account of what happened. */
export class World {
  readonly clock = new Timeline();
  readonly rows: MemoryStore;
  readonly trace: string[] = [];
  readonly counts = new Map<Fault | Effect, number>();
  readonly violations: Violation[] = [];
  /** Each seed has only some kinds, so that a frequent fault does not always hide a rare one. */
  faults: readonly Fault[];
  readonly #random: Random;

  constructor(
    seed: number,
    readonly subject: Subject,
    readonly flaw: Flaw | undefined,
  ) {
    this.#random = randomStream("faults", seed);
    this.rows = new MemoryStore(seed);
    this.faults = FAULTS.filter(() => this.chance(0.6));
  }

  get isCalm(): boolean {
    return this.faults.length === 0;
  }

  chance(probability: number): boolean {
    return chance(this.#random, probability);
  }

  /** A whole number, up to and without `most`. */
  between(least: number, most: number): number {
    return least + Math.floor(draw(this.#random) * (most - least));
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return pick(this.#random, items);
  }

  strikes(fault: Fault, probability: number, where: string): boolean {
    const struck = this.faults.includes(fault) && this.chance(probability);
    if (struck) this.count(fault, where);
    return struck;
  }

  count(what: Fault | Effect, where: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
    this.note(`${where}: ${what}`);
  }

  note(text: string): void {
    this.trace.push(`${this.clock.now()} ms  ${text}`);
  }

  /** Only the first of each check is kept: the rest usually follow from it. */
  violate(check: Check, detail: string): void {
    if (this.violations.some((earlier) => earlier.check === check)) return;
    this.violations.push({ check, detail });
    this.note(`VIOLATED "${check}": ${detail}`);
  }
}
