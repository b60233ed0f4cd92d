import { TICKS_PER_SECOND } from "../../shared/time.ts";
import type { Cancel, Clock } from "./clock.ts";

const BEAT_MS = 1000 / TICKS_PER_SECOND;

/** A time limit on the wall clock, whatever the game's speed. It runs only while the game does. */
export class Countdown {
  #leftMs: number;
  #running: { since: number; cancel: Cancel } | undefined;

  constructor(
    beatsLeft: number,
    private readonly clock: Clock,
    private readonly onEnd: () => void,
  ) {
    this.#leftMs = beatsLeft * BEAT_MS;
  }

  get beatsLeft(): number {
    return Math.max(0, Math.ceil((this.#leftMs - this.#spentMs) / BEAT_MS));
  }

  get secondsLeft(): number {
    return Math.ceil(this.beatsLeft / TICKS_PER_SECOND);
  }

  /** Starting or stopping twice does no harm. */
  run(running: boolean): void {
    if (running) {
      this.#running ??= { since: this.clock.now(), cancel: this.clock.after(this.#leftMs, this.onEnd) };
      return;
    }
    this.#leftMs -= this.#spentMs;
    this.#running?.cancel();
    this.#running = undefined;
  }

  get #spentMs(): number {
    return this.#running ? this.clock.now() - this.#running.since : 0;
  }
}
