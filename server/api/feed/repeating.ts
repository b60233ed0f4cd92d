import type { Cancel, Clock } from "../../host/clock.ts";

/** Runs a task again and again, with a rest after each run, until it answers false or is cancelled. */
export function repeat(clock: Clock, restMs: number, task: () => Promise<boolean>): Cancel {
  let cancelled = false;
  let cancel = rest();
  function rest(): Cancel {
    return clock.after(restMs, async () => {
      if ((await task()) && !cancelled) cancel = rest();
    });
  }
  return () => {
    cancelled = true;
    cancel();
  };
}
