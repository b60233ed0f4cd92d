import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import type { Catalogue } from "../games/catalogue.ts";
import type { Cancel, Clock } from "../host/clock.ts";
import { isOutage } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Played } from "./bout.ts";
import { pause } from "./contenders.ts";
import type { Fixture } from "./fixtures.ts";
import { footageOf } from "./footage.ts";
import type { Lines } from "./lines.ts";
import { Reception } from "./reception.ts";
import { Tournament } from "./tournament.ts";

/** For what no request announces: a process that has died, a token that was erased. */
const LOOK_EVERY_MS = 3_000;
const RETRY_MS = 1_000;

/** The other processes, if there are any. */
export type Peers = { isAlive(process: string): Promise<boolean>; nudge(): void };

export type Parts = {
  store: Pick<Store, "competitions" | "entrants" | "fixtures">;
  catalogue: Catalogue;
  lines: Lines;
  clock: Clock;
  log: Logger;
  /** This process's id. */
  own: string;
  peers?: Peers | undefined;
};

/**
 * Plays the competitions that no other living process plays. All that counts is in the database: a match that a crash
 * cuts short has no result, so it is played again, and only a competition's owner can store one.
 */
export class Organiser {
  readonly door: Reception;
  readonly #playing = new Map<string, { tournament: Tournament; revision: number }>();
  #looking: Promise<void> = Promise.resolve();
  #isLookDue = false;
  #timer: Cancel | undefined;
  #isStopped = false;

  constructor(private readonly parts: Parts) {
    this.door = new Reception(parts, this);
  }

  /** After any change to a competition, whichever process plays it. */
  changed(): void {
    this.parts.peers?.nudge();
    this.look();
  }

  /** Brings this process in line with the database. An idle server that stands alone then leaves it in peace. */
  look(): void {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    this.#looking = this.#looking.then(async () => {
      const { clock, lines, log, peers } = this.parts;
      this.#isLookDue = false;
      this.#timer?.();
      if (this.#isStopped) return;
      let again = true;
      try {
        await this.door.recheck();
        await this.#takeStock();
        again = peers !== undefined || this.#playing.size > 0 || lines.here.size > 0;
      } catch (err) {
        if (!isOutage(err) && !this.#isStopped) log.error({ err }, "The competitions could not be read.");
      }
      if (again && !this.#isStopped) this.#timer = clock.after(LOOK_EVERY_MS, () => this.look());
    });
  }

  /** Nothing needs saving, so there is nothing to wait for. */
  stop(): void {
    this.#isStopped = true;
    this.#timer?.();
    for (const id of this.#playing.keys()) this.#drop(id);
    this.parts.lines.leave();
  }

  async #takeStock(): Promise<void> {
    const { store, own, peers } = this.parts;
    const mine = new Set<string>();
    for (const { id, owner, revision } of await store.fixtures.unfinished()) {
      const isTaken = async () => owner !== null && (await peers?.isAlive(owner));
      if (owner !== own && ((await isTaken()) || !(await store.fixtures.claim(id, owner, own)))) continue;
      mine.add(id);
      if (this.#playing.get(id)?.revision !== revision) await this.#follow(id);
    }
    for (const id of this.#playing.keys()) if (!mine.has(id)) this.#drop(id);
  }

  async #follow(id: string): Promise<void> {
    const { store, catalogue, lines, clock, log } = this.parts;
    const stored = await store.fixtures.programme(id);
    if (!stored || this.#isStopped) return;
    const { revision, editions, waitSeconds, ...programme } = stored;
    const maps = editions.map(({ game, rulesVersion, scenario }) => catalogue.restore(game, rulesVersion, scenario));
    const tournament =
      this.#playing.get(id)?.tournament ??
      new Tournament({
        ...{ lines, clock, luck: () => randomUUID() },
        keep: (fixture, session, played) => this.#keep(id, fixture, session, played),
        onFault: (err, { number }) => log.error({ err, match: number }, "A match could not be played."),
        onDone: () => {
          this.#drop(id);
          this.changed();
        },
      });
    this.#playing.set(id, { tournament, revision });
    tournament.follow({ ...programme, maps, waitMs: waitSeconds * 1000 });
  }

  #drop(id: string): void {
    this.#playing.get(id)?.tournament.stop();
    this.#playing.delete(id);
  }

  /** It outlasts an outage. A replay that a working database refuses voids its match, which would else never end. */
  async #keep(competitionId: string, { number }: Fixture, id: string, played: Played | null) {
    const { store, clock, log, own: owner } = this.parts;
    let footage = played && (await footageOf(id, played.recording));
    while (!this.#isStopped) {
      const { result, lapses } = (footage && played) ?? { result: "void" as const, lapses: [] };
      try {
        if (await store.fixtures.settle({ competitionId, number, owner }, { result, lapses }, footage))
          return footage ? { replay: `/review/${id}` } : undefined;
        // What this process knows of the competition is out of date.
        this.#drop(competitionId);
        this.look();
        return undefined;
      } catch (err) {
        if (this.#isStopped) break;
        if (!isOutage(err)) {
          log.error({ err, match: number }, "A match could not be stored.");
          footage = null;
        }
        await pause(clock, RETRY_MS);
      }
    }
    return undefined;
  }
}
