import { ticksIn } from "../../../../shared/time.ts";

/** The stretch of a recording that a timeline shows, in ticks. */
export type Span = { from: number; to: number };

/** The width of a timeline's drawings, in their own units. Events within one unit share a stroke. */
export const COLUMNS = 500;
const ZOOM_STEP = 4;
const SHORTEST_SPAN = ticksIn(20);

/** Where a tick is, from 0 at the left to 1 at the right. */
export const shareOf = ({ from, to }: Span, tick: number): number => (tick - from) / Math.max(1, to - from);

export const tickAt = ({ from, to }: Span, share: number): number =>
  Math.round(from + Math.max(0, Math.min(1, share)) * (to - from));

export const holds = ({ from, to }: Span, tick: number): boolean => from <= tick && tick <= to;

export const deepestZoom = (length: number): number =>
  Math.max(0, Math.floor(Math.log(length / SHORTEST_SPAN) / Math.log(ZOOM_STEP)));

/** The span of a level of zoom that has a tick in its middle, as far as the recording's ends allow. */
export function spanAround(tick: number, length: number, zoom: number): Span {
  let width = length;
  for (let level = 0; level < zoom; level++) width = Math.ceil(width / ZOOM_STEP);
  const from = Math.max(0, Math.min(length - width, Math.round(tick - width / 2)));
  return { from, to: from + width };
}

/** Of things drawn along a span, the nearest to a tick, if it is within `reach`, a share of the span's width. */
export function nearest<Thing extends { tick: number }>(
  things: readonly Thing[],
  span: Span,
  tick: number,
  reach: number,
): Thing | undefined {
  let best: Thing | undefined;
  for (const thing of things)
    if (holds(span, thing.tick) && (!best || Math.abs(thing.tick - tick) < Math.abs(best.tick - tick))) best = thing;
  return best && Math.abs(best.tick - tick) <= reach * (span.to - span.from) ? best : undefined;
}
