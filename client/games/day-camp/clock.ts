import type { Recorded } from "../../../shared/event.ts";
import type { Backdrop } from "../../../shared/games/day-camp/backdrop.ts";
import { CLOSES, MINUTES_PER_TICK, OPENS } from "../../../shared/games/day-camp/entities.ts";
import type { CampEvent } from "../../../shared/games/day-camp/events.ts";
import { timeOfDay } from "../../texts/time.ts";

/** The camp's clock runs only while the gates are open, and no interlude is played. */
export function clock(backdrop: Pick<Backdrop, "alone"> | null, events: readonly Recorded<CampEvent>[]) {
  if (backdrop?.alone) return undefined;
  const phases = events.filter((event) => event.kind === "phase");
  const interludes = events.filter((event) => event.kind === "interlude");
  /** The ticks up to this one that were not spent in an interlude. */
  const lived = (tick: number) =>
    interludes.reduce((left, event) => left + (event.data.over ? 1 : -1) * Math.max(0, tick - event.tick), tick);
  return (tick: number) => {
    const last = phases.findLast((event) => event.tick <= tick);
    if (last?.data.phase === "day") return timeOfDay(OPENS + (lived(tick) - lived(last.tick)) * MINUTES_PER_TICK);
    return timeOfDay(last?.data.phase === "evening" ? CLOSES : OPENS);
  };
}
