import type { GameEvent, Recorded } from "../../../shared/event.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";

export type Aged<Event> = { event: Event; seconds: number };

/** The events of the last `seconds` before `tick`, oldest first, each with its age. A week's log is not read through. */
export function recent<Event extends GameEvent>(
  events: readonly Recorded<Event>[],
  tick: number,
  seconds: number,
): Aged<Event>[] {
  const first = events.findLastIndex((event) => event.tick <= tick - seconds * TICKS_PER_SECOND) + 1;
  return events
    .slice(first)
    .filter((event) => event.tick <= tick)
    .map((event) => ({ event, seconds: (tick - event.tick) / TICKS_PER_SECOND }));
}
