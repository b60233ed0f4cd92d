import { randomUUID } from "node:crypto";
import { RETURN_WITHIN_MS } from "../../shared/protocol/bots.ts";
import { outcomeFor, type Side } from "../../shared/protocol/competitions.ts";
import type { Playable } from "../games/catalogue.ts";
import type { Cancel, Clock } from "../host/clock.ts";
import { Bout, type Contender, CUT, type Played } from "./bout.ts";
import { builtIn, Outsider } from "./contenders.ts";
import type { Fixture } from "./fixtures.ts";
import type { Lines } from "./lines.ts";

/** A bot that a match has kept waiting this much longer than it has kept the other is given another match meanwhile. */
export const PATIENCE_MS = 250;
const LOOK_EVERY_MS = { playing: 100, waiting: 500 };

/** `label` is what other bots know it by. One that is not `builtIn` connects under its `key`, unless it is `gone`. */
export type Bot = { key: string; label: string; builtIn: string | null; gone?: boolean };

/** `fixtures` are those still to be played. A map is undefined when this release does not have its rules. */
export type Programme = {
  maps: (Playable | undefined)[];
  bots: ReadonlyMap<number, Bot>;
  fixtures: readonly Fixture[];
  turnMs: number;
  waitMs: number;
};

export type Venue = {
  lines: Lines;
  clock: Clock;
  /** What the built-in bots of a match draw from. */
  luck(fixture: Fixture): string;
  /** Stores a match, or with null that it cannot be played. Bots hear the result only if this gives an answer. */
  keep(fixture: Fixture, id: string, played: Played | null): Promise<{ replay: string | null } | undefined>;
  onFault(failure: unknown, fixture: Fixture): void;
  /** Nothing is left to play. */
  onDone(): void;
};

type Running = { fixture: Fixture; stopping: AbortController; outsiders: (Outsider | undefined)[] };

const pairingOf = ({ bots }: Fixture) => `${Math.min(...bots)} ${Math.max(...bots)}`;

/**
 * Plays fixtures as their bots become free. Two bots play their matches in order. Every match holds the slower of its
 * bots, so no more run at once than there are bots, and one more between built-in bots.
 */
export class Tournament {
  #programme: Programme | undefined;
  #queues: Fixture[][] = [];
  readonly #running = new Map<string, Running>();
  readonly #settled = new Set<number>();
  readonly #awaySince = new Map<number, number>();
  #timer: Cancel | undefined;
  readonly #began: number;

  constructor(private readonly venue: Venue) {
    this.#began = venue.clock.now();
  }

  /** It may be called again at any time. A match that is no longer wanted is dropped. */
  follow(programme: Programme): void {
    this.#programme = programme;
    const queues = new Map<string, Fixture[]>();
    for (const fixture of programme.fixtures) {
      const queue = queues.get(pairingOf(fixture)) ?? [];
      queues.set(pairingOf(fixture), queue);
      queue.push(fixture);
    }
    this.#queues = [...queues.values()];
    const wanted = new Set(programme.fixtures.map(({ number }) => number));
    for (const { fixture, stopping } of this.#running.values()) if (!wanted.has(fixture.number)) stopping.abort();
    this.#look();
  }

  stop(): void {
    this.#programme = undefined;
    this.#timer?.();
    for (const { stopping } of this.#running.values()) stopping.abort();
  }

  #look(): void {
    const programme = this.#programme;
    if (!programme) return;
    const { lines, clock } = this.venue;
    this.#timer?.();
    for (const [number, { key, builtIn }] of programme.bots) {
      if (builtIn !== null || lines.has(key) || !lines.isSure) this.#awaySince.delete(number);
      else if (!this.#awaySince.has(number)) this.#awaySince.set(number, clock.now());
    }

    for (const queue of this.#queues) while (queue[0] && this.#settled.has(queue[0].number)) queue.shift();
    const next = this.#queues.flatMap(([first]) => first ?? []).sort((one, other) => one.number - other.number);
    if (next.length === 0 && this.#running.size === 0) {
      this.venue.onDone();
      return;
    }
    const held = this.#held();
    for (const fixture of next) {
      const outside = fixture.bots.filter((number) => programme.bots.get(number)?.builtIn === null);
      const needs = outside.length > 0 ? outside : ["house" as const];
      if (this.#running.has(pairingOf(fixture)) || needs.some((need) => held.has(need))) continue;
      const isThere = (number: number) => lines.has(programme.bots.get(number)?.key ?? "") || this.#isGivenUp(number);
      if (!outside.every(isThere)) continue;
      for (const need of needs) held.add(need);
      void this.#run(fixture, programme);
    }
    this.#timer = clock.after(LOOK_EVERY_MS[this.#running.size > 0 ? "playing" : "waiting"], () => this.#look());
  }

  #held(): Set<number | "house"> {
    const held = new Set<number | "house">();
    for (const { fixture, outsiders } of this.#running.values()) {
      if (!outsiders.some(Boolean)) held.add("house");
      for (const side of [0, 1] as const) {
        const [own, other] = [outsiders[side], outsiders[1 - side]];
        if (own && (other?.waitedMs ?? 0) - own.waitedMs < PATIENCE_MS) held.add(fixture.bots[side]);
      }
    }
    return held;
  }

  /** However short the wait, bots get the time to come back to a server that has just started. */
  #isGivenUp(number: number): boolean {
    const [since, now] = [this.#awaySince.get(number), this.venue.clock.now()];
    if (since === undefined || !this.#programme) return false;
    const { bots, waitMs } = this.#programme;
    return bots.get(number)?.gone === true || (now - since >= waitMs && now - this.#began >= RETURN_WITHIN_MS);
  }

  async #run(fixture: Fixture, programme: Programme): Promise<void> {
    const running: Running = { fixture, stopping: new AbortController(), outsiders: [] };
    this.#running.set(pairingOf(fixture), running);
    const id = randomUUID();
    const played = await this.#play(running, id, programme).catch((failure) => {
      this.venue.onFault(failure, fixture);
      return null;
    });
    if (played !== CUT && !running.stopping.signal.aborted) {
      const kept = await this.venue.keep(fixture, id, played);
      this.#settled.add(fixture.number);
      if (kept && played) await tell(running.outsiders, played, kept.replay);
    }
    this.#running.delete(pairingOf(fixture));
    this.#look();
  }

  async #play({ fixture, stopping, outsiders }: Running, match: string, programme: Programme) {
    const { lines, clock, luck } = this.venue;
    const { signal } = stopping;
    const playable = programme.maps[fixture.map];
    if (!playable?.game.contest) throw new Error("This release does not have the rules of the match's map.");
    const referee = playable.game.contest.referee(playable.scenario);
    const bout = new Bout(playable, referee, fixture.seed);
    const bots = fixture.bots.map((number) => programme.bots.get(number)) as [Bot, Bot];

    const contenderOn = (side: Side): Contender => {
      const bot = bots[side];
      if (bot.builtIn !== null) return builtIn(referee, bot.builtIn, `${luck(fixture)}/${side}`);
      const start = {
        ...{ match, side: bout.seats[side] as string, opponent: (bots[1 - side] as Bot).label },
        ...{ map: playable.rules.briefing.id, practice: fixture.practice, ...referee.terms(bout.knowledgeOf(side)) },
      };
      const reach = { lines, clock, referee, signal, isGivenUp: () => this.#isGivenUp(fixture.bots[side]) };
      outsiders[side] = new Outsider(bot.key, { start, turnMs: programme.turnMs }, reach);
      return outsiders[side];
    };
    return bout.play([contenderOn(0), contenderOn(1)], signal);
  }
}

async function tell(outsiders: Running["outsiders"], { result, lapses }: Played, replay: string | null) {
  const forfeit = lapses.find(({ loses }) => loses === "match")?.reason ?? null;
  await Promise.all(
    outsiders.map((outsider, side) => outsider?.ended({ result: outcomeFor(side, result), forfeit, replay })),
  );
}
