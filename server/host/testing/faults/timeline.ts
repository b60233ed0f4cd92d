import { setImmediate as turn } from "node:timers/promises";
import type { Cancel, Clock } from "../../clock.ts";

type Timer = { at: number; task: (() => void) | undefined };

/** The one order of everything in a run. Unlike `FakeClock`, it fires nothing by itself, not even a timer with no delay. */
export class Timeline implements Clock {
  /** The next is last. Of two at one moment, the one that was set first fires first. */
  readonly #timers: Timer[] = [];
  #now = 0;

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, task: () => void): Cancel {
    const timer: Timer = { at: this.#now + Math.max(0, milliseconds), task };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => {
      timer.task = undefined;
    };
  }

  /** The promises that a timer settles all run before the next timer does. */
  async advance(milliseconds: number): Promise<void> {
    const end = this.#now + milliseconds;
    await turn();
    while ((this.#timers.at(-1)?.at ?? Number.POSITIVE_INFINITY) <= end) {
      const { at, task } = this.#timers.pop() as Timer;
      if (!task) continue;
      this.#now = at;
      task();
      await turn();
    }
    this.#now = end;
  }
}

export function sleep(clock: Clock, milliseconds: number): Promise<void> {
  return new Promise((wake) => clock.after(milliseconds, wake));
}
