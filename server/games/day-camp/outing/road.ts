import { SAFE_S } from "../../../../shared/games/day-camp/outing.ts";
import { widthOf } from "../../../ai/crowd/crossing.ts";
import { extendTraffic, type Lane, LENGTH_M, newTraffic, type Vehicle } from "../../../ai/crowd/traffic.ts";
import { RADIUS_M, TICK_S } from "../../../ai/crowd/walker.ts";
import { draw, type Random } from "../../../ai/random.ts";
import type { StreetScript } from "./script.ts";
import type { Road } from "./state.ts";
import { CROSSING_HALF_WIDTH_M, lanesOf, RUNNING_M_S, timeToClear } from "./town.ts";

/** Between two lulls. */
const BUSY_S = 17;
const AHEAD_S = 45;
/** In metres a second, each second. */
const BRAKING = { car: 6, bicycle: 3.5 };
const PULLING_AWAY = 2.5;
const BUMPER_M = 1.5;
/** A driver takes whoever is this near to their lane to be stepping into it. Nobody clears it in one tick. */
const BRINK_M = 1.1 * RUNNING_M_S * TICK_S;

/** Somebody on or beside the road, in metres from the first kerb. `heading` is 0 unless they are crossing. */
export type Pedestrian = { across_m: number; heading: 1 | -1 | 0 };

export function newRoad(script: StreetScript, random: Random, now_s: number): Road {
  const road = { traffic: newTraffic(lanesOf(script), random), lull_s: 2 * BUSY_S * draw(random), slowed: {} };
  for (let second = -AHEAD_S; second <= now_s; second++) extendRoad(road, script, second, 0);
  return road;
}

/**
 * Lights upstream hold everything back now and then, for just long enough, so every street can be crossed. Call it
 * each second: it sees one new vehicle in each lane at most.
 */
export function extendRoad({ traffic, lull_s }: Road, { leeway }: StreetScript, now_s: number, since_s: number): void {
  const length_s = timeToClear(widthOf(traffic.street)) + SAFE_S + leeway;
  const cycle_s = length_s + BUSY_S;
  traffic.lanes.forEach((stream, index) => {
    const { kind, speed_m_s } = traffic.street[index] as Lane;
    const leaves_s = stream.next_s + LENGTH_M[kind] / speed_m_s;
    const green_s = lull_s + cycle_s * Math.floor((leaves_s - lull_s) / cycle_s) + length_s;
    stream.next_s = Math.max(stream.next_s, green_s);
  });
  extendTraffic(traffic, now_s + AHEAD_S, since_s);
}

/** How far a vehicle's front is past the middle of the crossing. */
const pastOf = ({ speed_m_s }: Lane, { arrives_s }: Vehicle, now_s: number) => speed_m_s * (now_s - arrives_s);

const speedToStopIn = ({ kind }: Lane, room_m: number, beyond_m_s = 0) =>
  Math.sqrt(beyond_m_s * beyond_m_s + 2 * BRAKING[kind] * Math.max(0, room_m));

function canStop(lane: Lane, past_m: number, speed_m_s: number): boolean {
  const room_m = -CROSSING_HALF_WIDTH_M - past_m;
  return room_m > -0.01 && speed_m_s <= speedToStopIn(lane, room_m) + 2 * BRAKING[lane.kind] * TICK_S + 0.01;
}

/** How far somebody's body is from a lane, or 0 in it. Below 0, they have left it behind, or are not crossing. */
function wayTo({ traffic: { street } }: Road, lane: number, { across_m, heading }: Pedestrian): number {
  const before_m = widthOf(street.slice(0, lane)) - RADIUS_M - across_m;
  const after_m = across_m - RADIUS_M - widthOf(street.slice(0, lane + 1));
  if (before_m < 0 && after_m < 0) return 0;
  return heading === 0 ? -1 : heading > 0 ? before_m : after_m;
}

/** The vehicle that makes somebody stop short of a lane: it is on the crossing, or could no longer stop before it. */
export function barring(road: Road, pedestrian: Pedestrian, now_s: number): Vehicle | undefined {
  const { street, vehicles } = road.traffic;
  const next = street.findIndex((_, lane) => {
    const way_m = wayTo(road, lane, pedestrian);
    return way_m > 0 && way_m <= BRINK_M;
  });
  const lane = street[next];
  if (!lane) return undefined;
  return vehicles.find((vehicle) => {
    const past_m = pastOf(lane, vehicle, now_s);
    if (vehicle.lane !== next || past_m - LENGTH_M[lane.kind] > CROSSING_HALF_WIDTH_M) return false;
    return !canStop(lane, past_m, road.slowed[vehicle.id] ?? lane.speed_m_s);
  });
}

/** The tick from `now_s` on. Drivers brake at the last moment, for people and for each other, and so arrive later. */
export function drive(road: Road, pedestrians: readonly Pedestrian[], now_s: number): void {
  const { traffic, slowed } = road;
  if (pedestrians.length === 0 && Object.keys(slowed).length === 0) return;
  road.slowed = {};
  traffic.street.forEach((lane, index) => {
    const isTaken = pedestrians.some((each) => {
      const way_m = wayTo(road, index, each);
      return way_m >= 0 && way_m <= BRINK_M;
    });
    let ahead = { back_m: Number.POSITIVE_INFINITY, speed_m_s: 0 };
    for (const vehicle of traffic.vehicles.filter((each) => each.lane === index)) {
      const past_m = pastOf(lane, vehicle, now_s);
      const before = slowed[vehicle.id] ?? lane.speed_m_s;
      const room_m = -CROSSING_HALF_WIDTH_M - past_m;
      const speed_m_s = Math.min(
        lane.speed_m_s,
        before + PULLING_AWAY * TICK_S,
        speedToStopIn(lane, ahead.back_m - BUMPER_M - past_m, ahead.speed_m_s),
        ...(isTaken && canStop(lane, past_m, before)
          ? [speedToStopIn(lane, room_m), Math.max(0, room_m) / TICK_S]
          : []),
      );
      ahead = { back_m: past_m - LENGTH_M[lane.kind], speed_m_s };
      if (speed_m_s === lane.speed_m_s) continue;
      road.slowed[vehicle.id] = speed_m_s;
      const lost_s = TICK_S * (1 - speed_m_s / lane.speed_m_s);
      vehicle.arrives_s += lost_s;
      vehicle.leaves_s += lost_s;
    }
  });
}
