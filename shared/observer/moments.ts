import { sees, type Viewer } from "../audience.ts";
import type { Entity } from "../entity.ts";
import type { Recording } from "../recording/format.ts";
import { applyFrame } from "../recording/playback.ts";
import type { Curve, Moment } from "./lens.ts";

/** Gives any tick of a recording as one viewer saw it. Asked in rising order, it applies each frame at most once. */
export function momentsOf(
  { reels, events }: Pick<Recording, "reels" | "events">,
  viewer: Viewer,
): (tick: number) => Moment {
  const heard = events.filter((event) => sees(viewer, event));
  const entities = new Map<string, Entity>();
  let at = { reel: -1, frame: 0, tick: 0 };
  return (tick) => {
    const reel = reels.findLastIndex(([keyframe]) => keyframe && keyframe.tick <= tick);
    if (reel !== at.reel || tick < at.tick) {
      entities.clear();
      at = { reel, frame: 0, tick };
    }
    at.tick = tick;
    const frames = reels[reel] ?? [];
    for (let frame = frames[at.frame]; frame && frame.tick <= tick; frame = frames[++at.frame])
      applyFrame(entities, frame);
    return {
      tick,
      entities: [...entities.values()].filter((entity) => sees(viewer, entity)),
      events: heard.slice(0, heard.findLastIndex((event) => event.tick <= tick) + 1),
    };
  };
}

/** From 0 to `ticks`, both included, evenly, and no more than `most` of them. */
export function ticksAcross(ticks: number, most: number): number[] {
  const steps = Math.min(ticks, most - 1);
  return Array.from({ length: steps + 1 }, (_, step) => (step === 0 ? 0 : Math.round((step * ticks) / steps)));
}

const CURVE_POINTS = 300;

/** How to read one curve off a moment's data. Nothing is plotted where it has no value. */
export type Gauge<Reading> = Omit<Curve, "points"> & { of(reading: Reading): number | null | undefined };

/** A curve that never has a value is left out. */
export function curvesOf<Reading>(
  ticks: number,
  read: (tick: number) => Reading | undefined,
  gauges: readonly Gauge<Reading>[],
): Curve[] {
  const readings = ticksAcross(ticks, CURVE_POINTS).map((tick) => [tick, read(tick)] as const);
  return gauges
    .map(({ of, ...curve }) => ({
      ...curve,
      points: readings.flatMap(([tick, reading]): Curve["points"] => {
        const value = reading === undefined ? undefined : of(reading);
        return typeof value === "number" && Number.isFinite(value) ? [[tick, Math.round(value * 100) / 100]] : [];
      }),
    }))
    .filter(({ points }) => points.length > 0);
}
