import { chance, draw, type Random, randomStream } from "../random.ts";

/** Everything in a lane keeps its speed, so nothing overtakes. `way` is along the street, for whoever draws it. */
export type Lane = { kind: "car" | "bicycle"; width_m: number; way: 1 | -1; speed_m_s: number; perHour: number };

/** Lanes lie side by side, from the first kerb to the second. */
export type Street = readonly Lane[];

/** The times at which its front reaches the crossing and its back leaves it. */
export type Vehicle = { id: number; lane: number; arrives_s: number; leaves_s: number };

/** Plain JSON. Each lane has its own random stream, so the vehicles do not depend on how far ahead anyone looks. */
export type Traffic = {
  street: Street;
  vehicles: Vehicle[];
  lanes: { random: Random; next_s: number; sent: number }[];
};

/** A time in which nothing is on the crossing, in any lane. */
export type Gap = { opens_s: number; closes_s: number };

export const LENGTH_M = { car: 4.4, bicycle: 1.8 };
/** From the back of one vehicle to the front of the next, at the least. */
const FOLLOWING_S = 1.2;
/** The share that follow as closely as that. Bunches leave longer gaps between them, as lights upstream do. */
const BUNCHED = 0.4;
const SECONDS_PER_HOUR = 3600;

const passing_s = ({ kind, speed_m_s }: Lane) => LENGTH_M[kind] / speed_m_s;
/** The mean time between vehicles, beyond the least. */
const spare_s = (lane: Lane) => SECONDS_PER_HOUR / lane.perHour - passing_s(lane) - FOLLOWING_S;
const freeTime_s = (lane: Lane, random: Random) => (-Math.log(1 - draw(random)) * spare_s(lane)) / (1 - BUNCHED);

/** It has no vehicles until `extendTraffic` makes them. */
export function newTraffic(street: Street, random: Random): Traffic {
  const lanes = street.map((lane, index) => {
    if (
      ![lane.width_m, lane.speed_m_s, lane.perHour, spare_s(lane)].every((value) => value > 0 && Number.isFinite(value))
    ) {
      throw new RangeError(`Lane ${index + 1} needs a width, a speed and a flow above 0, and no more flow than fits.`);
    }
    const own = randomStream(draw(random));
    return { random: own, next_s: freeTime_s(lane, own), sent: 0 };
  });
  return { street, vehicles: [], lanes };
}

/** Adds all that arrives by `until_s`, in order, and forgets what left before `since_s`. Headways are Cowan's M3. */
export function extendTraffic(traffic: Traffic, until_s: number, since_s = 0): void {
  const { street, vehicles } = traffic;
  traffic.lanes.forEach((stream, index) => {
    const lane = street[index] as Lane;
    while (stream.next_s <= until_s) {
      const leaves_s = stream.next_s + passing_s(lane);
      vehicles.push({ id: stream.sent++ * street.length + index, lane: index, arrives_s: stream.next_s, leaves_s });
      stream.next_s = leaves_s + FOLLOWING_S + (chance(stream.random, BUNCHED) ? 0 : freeTime_s(lane, stream.random));
    }
  });
  traffic.vehicles = vehicles.filter(({ leaves_s }) => leaves_s >= since_s).sort((a, b) => a.arrives_s - b.arrives_s);
}

/** Where a vehicle's front is along the street, with the crossing at 0. */
export function frontOf({ street }: Traffic, vehicle: Vehicle, now_s: number): number {
  const { way, speed_m_s } = street[vehicle.lane] as Lane;
  return way * speed_m_s * (now_s - vehicle.arrives_s) + 0;
}

/** The gaps between the known vehicles, in order. */
export function gapsIn({ vehicles }: Traffic): Gap[] {
  const gaps: Gap[] = [];
  let opens_s = vehicles[0]?.leaves_s ?? 0;
  for (const { arrives_s, leaves_s } of vehicles) {
    if (arrives_s > opens_s) gaps.push({ opens_s, closes_s: arrives_s });
    opens_s = Math.max(opens_s, leaves_s);
  }
  return gaps;
}
