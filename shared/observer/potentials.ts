import type { Point } from "../entity.ts";
import type { Recorded } from "../event.ts";
import { ticksIn } from "../time.ts";
import type { Moment, Potentials, Source } from "./lens.ts";

export const LAYERS = ["tension", "work", "discovery"] as const satisfies readonly (keyof Potentials)[];
export type Layer = (typeof LAYERS)[number];

/** Trouble matters more to someone who watches a team learn than routine work does. */
export const WEIGHTS: Readonly<Potentials> = { tension: 2, work: 1, discovery: 1 };

export function sourceAt(at: Point, { tension = 0, work = 0, discovery = 0 }: Partial<Potentials>, share = 1): Source {
  return { at, tension: tension * share, work: work * share, discovery: discovery * share };
}

export function weigh({ tension, work, discovery }: Potentials): number {
  return WEIGHTS.tension * tension + WEIGHTS.work * work + WEIGHTS.discovery * discovery;
}

export function totalOf(sources: readonly Potentials[]): Potentials {
  const total = { tension: 0, work: 0, discovery: 0 };
  for (const source of sources) for (const layer of LAYERS) total[layer] += source[layer];
  return total;
}

/** How long something that has just happened draws the eye. */
const ECHO_TICKS = ticksIn(3);

/** From 1 to 0: the share of its potentials that something still gives off at this age. */
export function freshnessAt(ageTicks: number): number {
  return Math.max(0, 1 - ageTicks / ECHO_TICKS);
}

/**
 * What the latest events still give off. `echo` says where an event is felt, and how much when it is fresh. The cost
 * does not grow with the length of the session.
 */
export function echoesAt<Event extends Recorded>(
  { tick, events }: Pick<Moment, "tick"> & { events: readonly Event[] },
  echo: (event: Event) => [Point | undefined, Partial<Potentials>] | undefined,
): Source[] {
  return events.slice(events.findLastIndex((event) => event.tick <= tick - ECHO_TICKS) + 1).flatMap((event) => {
    const [at, potentials] = echo(event) ?? [];
    return at && potentials ? [sourceAt(at, potentials, freshnessAt(tick - event.tick))] : [];
  });
}
