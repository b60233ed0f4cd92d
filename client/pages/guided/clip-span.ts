import { ticksIn } from "../../../shared/time.ts";
import type { Span } from "../review/timeline/scale.ts";

const LEAD_IN = ticksIn(12);
const AFTERMATH = ticksIn(5);

/** Far enough before a moment to see it coming, and so to do otherwise. */
export const justBefore = (tick: number): number => Math.max(0, tick - LEAD_IN);

export const clipAround = (tick: number, ticks: number): Span => ({
  from: justBefore(tick),
  to: Math.min(ticks, tick + AFTERMATH),
});
