import { createHash } from "node:crypto";
import type { SeatId } from "../../shared/audience.ts";
import type { Interruption, Outcome } from "../../shared/debrief.ts";
import type { Controller, GameEvent, Recorded } from "../../shared/event.ts";
import type { Input } from "../../shared/input.ts";
import type { Json } from "../../shared/json.ts";
import { type Choices, checkChoices, defaultChoices } from "../../shared/protocol/settings.ts";
import { type Abandoned, countIn } from "../../shared/recording/abandoned.ts";
import type { Checkpoint, LoggedInput } from "../../shared/recording/format.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { randomStream } from "../ai/random.ts";
import type { History, Rules } from "../games/contract.ts";
import { rerunOf } from "./rerun.ts";

/** What an answer of `Rules.ponder` is logged under. No program has this name. */
const OWN_THOUGHT = { program: "", question: null };

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function stateAt({ tick, state, hash }: Checkpoint): Json {
  if (hashOf(state) !== hash) throw new Error(`The checkpoint at tick ${tick} is damaged.`);
  return JSON.parse(state);
}

/** One play of a game, with its log. It has no clock and does no I/O: live sessions and simulations both drive one. */
export class Match {
  tick = 0;
  state: Json;
  controllers: Record<SeatId, Controller>;
  settings: Choices;
  events: Recorded[] = [];
  inputs: LoggedInput[] = [];
  /** The numbers that the logs skip. */
  abandoned: Abandoned | undefined;

  constructor(
    readonly rules: Rules,
    readonly seed: number,
  ) {
    this.state = rules.start(seed);
    this.controllers = Object.fromEntries(rules.briefing.seats.map(({ id }) => [id, "npc"]));
    this.settings = defaultChoices(rules.briefing);
  }

  /** The match as it stood at a checkpoint. Whatever the log holds past that point is left out. */
  static restore(rules: Rules, seed: number, checkpoint: Checkpoint, log: Pick<Match, "events" | "inputs">): Match {
    const match = Object.assign(new Match(rules, seed), {
      tick: checkpoint.tick,
      state: stateAt(checkpoint),
      abandoned: checkpoint.abandoned,
      controllers: { ...checkpoint.controllers },
      events: log.events.slice(0, checkpoint.events),
      inputs: log.inputs.slice(0, checkpoint.inputs),
    });
    for (const { input } of match.inputs) if (input.type === "setting") match.settings[input.setting] = input.choice;
    return match;
  }

  /** The rules' own ending, once they have reached one. */
  get ending(): string | undefined {
    const status = this.rules.status(this.state);
    return typeof status === "object" && "ending" in status ? status.ending : undefined;
  }

  get isOver(): boolean {
    return this.ending !== undefined || this.tick >= this.rules.limitTicks;
  }

  get history(): History {
    const { rules, seed, tick, state, events, inputs } = this;
    return { state, events, inputs, rerun: rerunOf(() => new Match(rules, seed), tick) };
  }

  mayAct(seat: SeatId): boolean {
    const status = this.rules.status(this.state);
    return typeof status === "string" || ("awaiting" in status && status.awaiting.includes(seat));
  }

  submit(input: Input, request?: string): Refusal | undefined {
    if (this.isOver) return refuse("ended");
    if (input.type === "setting" && this.tick > 0) return refuse("already-started");
    if ("seat" in input && !Object.hasOwn(this.controllers, input.seat)) return refuse("unknown-seat");
    if (input.type === "action" && !this.mayAct(input.seat)) return refuse("out-of-turn");
    const result = this.rules.apply(this.state, input);
    if (isRefusal(result)) return result;
    if (input.type === "control") this.controllers[input.seat] = input.controller;
    if (input.type === "setting") this.settings[input.setting] = input.choice;
    const sequence = this.inputs.length + countIn(this.abandoned?.inputs);
    this.inputs.push({ sequence, tick: this.tick, input, ...(request ? { request } : {}) });
    this.#log(result);
    return undefined;
  }

  /** Submits the choices that change something, in the briefing's order, so that their own order changes no run. */
  choose(chosen: Choices): Refusal | undefined {
    const unknown = checkChoices(this.rules.briefing, chosen);
    if (unknown) return unknown;
    for (const [setting, present] of Object.entries(this.settings)) {
      const choice = chosen[setting] ?? present;
      const refusal = choice === present ? undefined : this.submit({ type: "setting", setting, choice });
      if (refusal) return refusal;
    }
    return undefined;
  }

  advance(): void {
    this.tick++;
    this.#log(this.rules.tick(this.state));
  }

  /** Gives each NPC its say for this tick, one after another. It yields between slices of their thinking. */
  *think(): Generator<void, void> {
    const isNpc = (seat: SeatId) => this.controllers[seat] === "npc";
    for (const seat of Object.keys(this.controllers)) {
      if (!isNpc(seat) || !this.mayAct(seat)) continue;
      const random = randomStream(this.seed, "npc", seat, this.tick);
      const action = yield* this.rules.decide(this.rules.knows(this.state, seat), random);
      // A person may have taken the seat between two slices.
      if (action !== undefined && isNpc(seat)) this.submit({ type: "action", seat, action });
    }
    const pondering = this.rules.ponder?.(this.state);
    const result = pondering && (yield* pondering);
    if (result !== undefined) this.submit({ type: "external", request: OWN_THOUGHT, result });
  }

  /** Plays logged inputs again up to a tick, calling `ticked` after each tick. No NPC thinks: its choices are logged. */
  replay(inputs: readonly LoggedInput[], untilTick: number, ticked?: () => void): void {
    const advanceTo = (tick: number) => {
      while (this.tick < tick) {
        this.advance();
        ticked?.();
      }
    };
    for (const { tick, input, request, sequence } of inputs.slice(this.inputs.length)) {
      advanceTo(tick);
      const refusal = this.submit(input, request);
      if (refusal) throw new Error(`Input ${sequence} was accepted once, but is now refused: ${refusal.refused}.`);
    }
    advanceTo(untilTick);
  }

  checkpoint(): Checkpoint {
    const state = JSON.stringify(this.state);
    const { tick, controllers, events, inputs, abandoned } = this;
    return {
      tick,
      state,
      hash: hashOf(state),
      controllers: { ...controllers },
      events: events.length,
      inputs: inputs.length,
      ...(abandoned && { abandoned }),
    };
  }

  /** `interruption` is the ending when the rules have reached none. */
  async outcome(interruption: Interruption): Promise<Outcome> {
    const { ending } = this;
    return {
      ending: ending ?? interruption,
      finished: ending !== undefined,
      debrief: await this.rules.debrief(this.history),
    };
  }

  #log(events: GameEvent[]): void {
    for (const event of events) {
      const by = event.by ?? (event.seat === undefined ? undefined : this.controllers[event.seat]);
      const sequence = this.events.length + countIn(this.abandoned?.events);
      this.events.push({ sequence, tick: this.tick, ...event, ...(by ? { by } : {}) });
    }
  }
}
