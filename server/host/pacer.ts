import type { Speed } from "../../shared/protocol/session.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import type { Cancel, Clock } from "./clock.ts";
import type { Match } from "./match.ts";

const BEAT_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall, the game goes on from where it was rather than rushing to catch up. */
const LONGEST_BACKLOG_MS = 500;
const SKIPPED_TICKS_PER_BEAT = 100;
/** A home's night would else hold up every other room for a hundred ticks of physics at a time. */
const SKIPPED_TICKS_PER_SLICE = 20;
/** Steps that are asked for faster than they run pile up to this. */
const MOST_TICKS_TO_STEP = 50;

export interface Beats {
  /** Runs any code that enters the rules, so that a throwing rule stops one session and not the process. */
  guard(task: () => void): void;
  /** False while the next tick must wait for an answer from outside. Call `proceed` when that has come. */
  mayTick(): boolean;
  /** Ten times a real second, after that beat's ticks and before the NPCs think about them. */
  beaten(): void;
  late(milliseconds: number): void;
}

/** Drives a match in real time. Speed changes how many ticks a beat runs, never their size. */
export class Pacer {
  speed: Speed = 1;
  #nextBeat: Cancel | undefined;
  #nextSlice: Cancel | undefined;
  #ticksToSkip = 0;
  #ticksToRun = 0;
  #ticksToStep = 0;

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly beats: Beats,
  ) {}

  /** Starting or stopping twice does no harm. */
  run(running: boolean): void {
    this.#ticksToStep = 0;
    if (running) {
      if (!this.#nextBeat) this.#beatAt(this.clock.now() + BEAT_MS);
      return;
    }
    this.#nextBeat?.();
    this.#nextBeat = undefined;
    this.interrupt();
  }

  /** Drops the thought in progress, which a person's input has made stale. The NPCs think again on the next tick. */
  interrupt(): void {
    this.#nextSlice?.();
    this.#nextSlice = undefined;
    this.#ticksToStep = 0;
  }

  /** While stopped, runs a few ticks. Each waits for the NPCs to have thought about the last. */
  step(ticks: number): void {
    this.#ticksToStep = Math.min(this.#ticksToStep + ticks, MOST_TICKS_TO_STEP);
    this.#begin(this.#step());
  }

  /** Runs what is left of a beat or a step that had to wait. */
  proceed(): void {
    if (!this.#nextBeat) this.#begin(this.#step());
    else if (this.#isSkipping) this.#begin(this.#skip());
    else if (this.#ticksToRun > 0) this.#runTicks();
  }

  #beatAt(time: number): void {
    this.#nextBeat = this.clock.after(time - this.clock.now(), () => {
      this.beats.late(this.clock.now() - time);
      this.#beatAt(Math.max(time, this.clock.now() - LONGEST_BACKLOG_MS) + BEAT_MS);
      this.beats.guard(() => this.#beat());
    });
  }

  get #isSkipping(): boolean {
    const { match } = this;
    return !match.isOver && match.rules.status(match.state) === "skipping";
  }

  #beat(): void {
    if (this.#isSkipping) {
      this.#ticksToSkip = SKIPPED_TICKS_PER_BEAT;
      this.#begin(this.#skip());
      this.beats.beaten();
      return;
    }
    this.#ticksToRun = this.speed;
    this.#runTicks();
  }

  #runTicks(): void {
    const { match } = this;
    let mustThink = false;
    for (; this.#ticksToRun > 0 && !match.isOver; this.#ticksToRun--) {
      if (mustThink) this.#begin(match.think());
      mustThink = this.beats.mayTick();
      if (!mustThink) break;
      match.advance();
    }
    this.beats.beaten();
    if (mustThink && this.#nextBeat) this.#begin(match.think());
  }

  *#step(): Generator<void, void> {
    const { match, beats } = this;
    while (this.#ticksToStep > 0 && !match.isOver && beats.mayTick()) {
      this.#ticksToStep--;
      match.advance();
      beats.beaten();
      if (match.isOver) return;
      yield* match.think();
      // No later beat will come to show what the NPCs chose.
      beats.beaten();
    }
  }

  /** Skipped ticks wait for the NPCs, who would otherwise lose seconds of game time to each thought. */
  *#skip(): Generator<void, void> {
    while (this.#ticksToSkip > 0 && this.#isSkipping && this.beats.mayTick()) {
      this.#ticksToSkip--;
      this.match.advance();
      yield* this.match.think();
      if (this.#ticksToSkip > 0 && this.#ticksToSkip % SKIPPED_TICKS_PER_SLICE === 0) yield;
    }
  }

  /** Work that needs several slices gives the event loop a turn between them. Ordinary ticks do not wait for it. */
  #begin(work: Generator<void, void>): void {
    if (this.#nextSlice) return;
    const slice = () => {
      this.#nextSlice = undefined;
      if (!work.next().done) this.#nextSlice = this.clock.after(0, () => this.beats.guard(slice));
    };
    slice();
  }
}
