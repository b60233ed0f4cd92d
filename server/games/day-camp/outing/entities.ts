import type { Point, Segment } from "../../../../shared/entity.ts";
import {
  type OutingEntity,
  type RoadUser,
  SEEN_FROM_M,
  type TownStreet,
} from "../../../../shared/games/day-camp/outing.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { frontOf, type Lane } from "../../../ai/crowd/traffic.ts";
import { roundedTo } from "../../../ai/range.ts";
import { isInLine, isSafeNow, lookedBothWays } from "./kerb.ts";
import { hasStrayed } from "./pupils.ts";
import { clockOf, LEADER, type Outing, type Road, streetAhead, walkerOf } from "./state.ts";
import { layoutOf } from "./town.ts";

const audience = "everyone";
/** A street behind the group has its traffic drawn until the leader is this far from it. */
const LEFT_BEHIND_M = 12;
const GONE_M = 70;
const BRAKING_TICKS = 3;

export function entitiesOf(outing: Outing): OutingEntity[] {
  const { world, play } = outing;
  const { phase, look, legs } = play;
  const ahead = streetAhead(outing);
  const kerb = phase === "kerb" ? ahead : undefined;
  const motion = (id: string) => legs[id] as Segment;
  const [, z] = walkerOf(play, LEADER).at;
  const progress = {
    phase,
    street: play.street,
    look,
    looked: lookedBothWays(outing),
    crossings: play.crossings.map(({ grade, margin_s, gap_s, helped }) => ({ grade, margin_s, gap_s, helped })),
  };
  const advice = kerb?.practice ? (isSafeNow(outing, kerb) ? "go" : "wait") : null;
  return [
    { id: "outing", kind: "outing", audience, data: progress },
    { id: "advice", kind: "advice", audience: [LEADER], data: advice },
    { id: "leader", kind: "leader", audience, motion: motion(LEADER), data: null },
    ...Object.entries(play.pupils).map(([who, { lapse, held }]): OutingEntity => {
      const behind = kerb ? !isInLine(outing, kerb, who) : hasStrayed(outing, who);
      const data = {
        who,
        heed: Math.round(4 * walkerOf(play, who).heed),
        lapse: lapse?.kind ?? null,
        why: lapse?.why ?? null,
        held,
        behind,
      };
      return { id: `pupil:${who}`, kind: "pupil", audience, motion: motion(who), data };
    }),
    ...play.parties
      .flatMap(({ members }) => members)
      .map(
        (id): OutingEntity => ({
          id,
          kind: "passer-by",
          audience,
          motion: motion(id),
          data: { look: Number(id.split(":")[1]) },
        }),
      ),
    ...layoutOf(world.script).streets.flatMap((street, index) =>
      index === play.street || (index === play.street - 1 && z > street.far - LEFT_BEHIND_M)
        ? vehiclesOn(outing, street, index)
        : [],
    ),
  ];
}

/** One that keeps its speed is a single segment, from where it comes into view to where it is gone. */
function vehiclesOn(outing: Outing, { lanes }: TownStreet, street: number): RoadUser[] {
  const { play, now } = outing;
  const { traffic, slowed } = play.roads[street] as Road;
  return traffic.vehicles.flatMap((vehicle): RoadUser[] => {
    const { kind, way, speed_m_s } = traffic.street[vehicle.lane] as Lane;
    const tickAt = (past_m: number) =>
      play.since +
      Math.round((vehicle.arrives_s + past_m / speed_m_s - clockOf(outing, play.since)) * TICKS_PER_SECOND);
    const [start, end] = [tickAt(-SEEN_FROM_M[kind]), tickAt(GONE_M)];
    if (now < start || now >= end) return [];
    const front = (tick: number) => frontOf(traffic, vehicle, clockOf(outing, tick));
    const at = (x: number): Point => [roundedTo(x, 10), lanes[vehicle.lane]?.z as number];
    const slow = slowed[vehicle.id];
    const onwards = at(front(now) + (way * (slow ?? 0) * BRAKING_TICKS) / TICKS_PER_SECOND);
    const motion =
      slow === undefined
        ? { from: at(front(start)), to: at(front(end)), start, end }
        : { from: at(front(now)), to: onwards, start: slow && now, end: slow && now + BRAKING_TICKS };
    const data = { street, lane: vehicle.lane, braking: slow !== undefined };
    return [{ id: `vehicle:${street}:${vehicle.id}`, kind: "vehicle", audience, motion, data }];
  });
}
