import type { SeatId } from "../../../../shared/audience.ts";
import type { Curve } from "../../../../shared/observer/lens.ts";
import type { Tenure } from "../../../../shared/protocol/http.ts";
import { COLUMNS, holds, type Span, shareOf } from "./scale.ts";

export type Range = { least: number; most: number };

/** An SVG path with an upright stroke for each column that has a tick, so its size does not grow with the log's. */
export function strokesOf(things: readonly { tick: number }[], span: Span, top: number, bottom: number): string {
  const columns = things.filter(({ tick }) => holds(span, tick)).map(({ tick }) => shareOf(span, tick) * COLUMNS);
  return [...new Set(columns.map(Math.round))].map((column) => `M${column} ${top}V${bottom}`).join("");
}

export function rangeOf(points: Curve["points"]): Range {
  return points.reduce(
    ({ least, most }, [, value]) => ({ least: Math.min(least, value), most: Math.max(most, value) }),
    {
      least: Infinity,
      most: -Infinity,
    },
  );
}

/** An SVG path in a box 100 high. A curve that never changes runs through the middle. */
export function lineOf(points: Curve["points"], span: Span, { least, most }: Range): string {
  const heightOf = (value: number) => (most > least ? 95 - (90 * (value - least)) / (most - least) : 50);
  const first = points.findLastIndex(([tick]) => tick <= span.from);
  const last = points.findIndex(([tick]) => tick >= span.to);
  return points
    .slice(Math.max(0, first), last < 0 ? undefined : last + 1)
    .map(([tick, value], index) => {
      return `${index === 0 ? "M" : "L"}${(shareOf(span, tick) * COLUMNS).toFixed(1)} ${heightOf(value).toFixed(1)}`;
    })
    .join("");
}

export const valueAt = ({ points }: Curve, tick: number): number | undefined =>
  points.findLast(([sampled]) => sampled <= tick)?.[1];

export function reading(value: number | undefined, unit: string, language: string): string {
  if (value === undefined) return "–";
  const size = Math.abs(value);
  return `${value.toLocaleString(language, { maximumFractionDigits: size < 10 ? 2 : size < 100 ? 1 : 0 })} ${unit}`.trim();
}

/** Who held a seat from start to end. An NPC holds it until a person first does. */
export function stintsOf(tenures: readonly Tenure[], seat: SeatId, length: number): (Span & Pick<Tenure, "player">)[] {
  const changes = [{ tick: 0, player: null }, ...tenures.filter((tenure) => tenure.seat === seat)];
  return changes
    .map(({ tick, player }, index) => ({ from: tick, to: changes[index + 1]?.tick ?? length, player }))
    .filter(({ from, to }) => from < to);
}
