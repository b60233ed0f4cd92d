import type { Random } from "../random.ts";
import { best, clamp, sum } from "../range.ts";
import { gapsIn, type Street, type Traffic, type Vehicle } from "./traffic.ts";
import { adultPace, drawAbout, RADIUS_M } from "./walker.ts";

export type Kerb = "first" | "second";

/** Where somebody was, in metres from the first kerb. Between two footprints they went straight. */
export type Footprint = { at_s: number; across_m: number };

/** How somebody crosses: their speed, and the time that they want to spare. */
export type Crosser = { pace_m_s: number; caution_s: number };

/** What a debrief says of a crossing. A figure is null where no known vehicle bounds it. */
export type Verdict = {
  /** The gap in which they stepped off, or 0 if something was on the crossing. */
  gap_s: number | null;
  /** The least time between leaving a lane and its next vehicle. Below 0, they were in the lane together. */
  margin_s: number | null;
  /** The vehicle of that margin. */
  closest: Vehicle | null;
};

/** Fitted to the 85th-percentile gaps of Brewer et al. (2006). */
const ADULT = { hurry: 1.15, caution_s: { mean: 2.6, deviation: 0.6 } };

export const widthOf = (street: Street): number => sum(street.map(({ width_m }) => width_m));

export function adultCrosser(random: Random, pace_m_s = adultPace(random)): Crosser {
  return { pace_m_s: ADULT.hurry * pace_m_s, caution_s: drawAbout(random, ADULT.caution_s) };
}

/** From just behind one kerb to just behind the other, without a stop. */
export function straightAcross(street: Street, from: Kerb, start_s: number, pace_m_s: number): Footprint[] {
  const [first, second] = [-RADIUS_M, widthOf(street) + RADIUS_M];
  return [
    { at_s: start_s, across_m: from === "first" ? first : second },
    { at_s: start_s + (second - first) / pace_m_s, across_m: from === "first" ? second : first },
  ];
}

/**
 * Whether they step off now: the crossing is empty, and they would leave each lane with their caution to spare before
 * its next vehicle. The traffic must be known for as long as that takes.
 */
export function acceptsGap(traffic: Traffic, { pace_m_s, caution_s }: Crosser, from: Kerb, now_s: number): boolean {
  if (!(pace_m_s > 0)) return false;
  const stays = staysOf(traffic.street, straightAcross(traffic.street, from, now_s, pace_m_s));
  return traffic.vehicles.every(
    ({ lane, arrives_s, leaves_s }) =>
      leaves_s <= now_s || stays.every((stay) => stay.lane !== lane || arrives_s >= stay.until_s + caution_s),
  );
}

/** Judges any track, with its stops and turns back. Undefined if it never leaves the pavement. */
export function judgeCrossing(traffic: Traffic, track: readonly Footprint[]): Verdict | undefined {
  const stays = staysOf(traffic.street, track);
  if (stays.length === 0) return undefined;
  const off_s = Math.min(...stays.map(({ from_s }) => from_s));
  const gap = gapsIn(traffic).find(({ opens_s, closes_s }) => opens_s <= off_s && off_s < closes_s);
  const isBusy = traffic.vehicles.some(({ arrives_s, leaves_s }) => arrives_s <= off_s && off_s < leaves_s);
  const meetings = stays.flatMap(({ lane, from_s, until_s }) =>
    traffic.vehicles
      .filter((vehicle) => vehicle.lane === lane && vehicle.leaves_s > from_s)
      .map((vehicle) => ({ vehicle, margin_s: vehicle.arrives_s - until_s })),
  );
  const closest = best(meetings, ({ margin_s }) => -margin_s);
  return {
    gap_s: gap ? gap.closes_s - gap.opens_s : isBusy ? 0 : null,
    margin_s: closest?.margin_s ?? null,
    closest: closest?.vehicle ?? null,
  };
}

type Stay = { lane: number; from_s: number; until_s: number };

/** The unbroken spells in which any part of the body is in a lane. */
function staysOf(street: Street, track: readonly Footprint[]): Stay[] {
  return street.flatMap(({ width_m }, lane) => {
    const edge_m = widthOf(street.slice(0, lane));
    const [near_m, far_m] = [edge_m - RADIUS_M, edge_m + width_m + RADIUS_M];
    const stays: Stay[] = [];
    track.slice(1).forEach((to, index) => {
      const from = track[index] as Footprint;
      if (Math.max(from.across_m, to.across_m) <= near_m || Math.min(from.across_m, to.across_m) >= far_m) return;
      const inLaneAt = ({ at_s, across_m }: Footprint) => {
        const outside_m = across_m - clamp(across_m, near_m, far_m);
        return outside_m === 0 ? at_s : at_s - (outside_m * (to.at_s - from.at_s)) / (to.across_m - from.across_m);
      };
      const last = stays.at(-1);
      if (last?.until_s === inLaneAt(from)) last.until_s = inLaneAt(to);
      else stays.push({ lane, from_s: inLaneAt(from), until_s: inLaneAt(to) });
    });
    return stays;
  });
}
