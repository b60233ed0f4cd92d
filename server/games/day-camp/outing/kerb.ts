import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { CLOSE_S, SAFE_S, type TownLane, type TownStreet } from "../../../../shared/games/day-camp/outing.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import { RADIUS_M, sendTo, TICK_S } from "../../../ai/crowd/walker.ts";
import { happen } from "../life/feelings.ts";
import { personOf } from "../state.ts";
import { rejoin } from "./pupils.ts";
import { barring } from "./road.ts";
import {
  type Attempt,
  announce,
  clockOf,
  enter,
  LEADER,
  type Outing,
  phrase,
  type Road,
  streetAhead,
  walkerOf,
} from "./state.ts";
import { CROSSING_M_S, LINE_M, RUNNING_M_S, timeToLeave } from "./town.ts";
import { isAboutToMeet } from "./verdict.ts";

const SHOULDER_TO_SHOULDER_M = 0.62;
/** Further than this from the kerb, a child is not in line. */
const IN_LINE_M = 2.5;
/** A look counts for this long. */
const GLIMPSE_TICKS = ticksIn(6);
/** Where the leader stops beyond the far kerb, which leaves room for both rows. */
const BEYOND_M = 2.8;

export const lookedBothWays = ({ play: { glimpsed }, now }: Outing) => ({
  left: glimpsed.left !== null && now - glimpsed.left <= GLIMPSE_TICKS,
  right: glimpsed.right !== null && now - glimpsed.right <= GLIMPSE_TICKS,
});

/** Two rows behind the leader, so that the group crosses as one wave. */
function placeInLine(rank: number, count: number, kerb: number): Point {
  const inRow = Math.ceil(count / 2);
  const row = rank < inRow ? 0 : 1;
  const column = (rank % inRow) - ((row === 0 ? inRow : count - inRow) - 1) / 2;
  return [column * SHOULDER_TO_SHOULDER_M + 0, kerb + LINE_M.rows[row]];
}

export const isInLine = ({ play }: Outing, { near }: TownStreet, id: string): boolean =>
  !play.pupils[id]?.lapse && walkerOf(play, id).at[1] < near + IN_LINE_M;

/** The first to come take the front row, each on the side where they already are. */
export function lineUp(outing: Outing, street: TownStreet): void {
  const { play, now } = outing;
  const ids = Object.keys(play.pupils);
  const walkers = ids.filter((id) => !play.pupils[id]?.lapse).map((id) => walkerOf(play, id));
  const inRow = Math.ceil(ids.length / 2);
  walkers.sort((a, b) => a.at[1] - b.at[1]);
  [walkers.slice(0, inRow), walkers.slice(inRow)].forEach((row, depth) => {
    for (const [column, walker] of row.sort((a, b) => a.at[0] - b.at[0]).entries()) {
      const place = placeInLine(depth * inRow + column, ids.length, street.near);
      if (distanceBetween(walker.at, place) > 0.3) sendTo(walker, place, 0.15);
    }
  });
  if (ids.every((id) => isInLine(outing, street, id))) play.linedUp ??= now;
}

/** The margin that a group in line would have, stepping off now. It is below 0 while a vehicle is passing. */
export function marginNow(outing: Outing, street: TownStreet): number {
  const now_s = clockOf(outing);
  const coming = (outing.play.roads[outing.play.street] as Road).traffic.vehicles.filter(
    ({ leaves_s }) => leaves_s > now_s,
  );
  return Math.min(
    ...coming.map(({ lane, arrives_s }) => arrives_s - now_s - timeToLeave(street, street.lanes[lane] as TownLane)),
  );
}

export const isSafeNow = (outing: Outing, street: TownStreet): boolean => marginNow(outing, street) >= SAFE_S;

/** Everyone goes straight across. Whoever is not in line runs after the others, without a look. */
export function stepOff(outing: Outing, street: TownStreet, helped: boolean): void {
  const { world, play, now } = outing;
  const ids = Object.keys(play.pupils);
  const leftBehind = ids.filter((id) => !isInLine(outing, street, id));
  const { left, right } = lookedBothWays(outing);
  play.attempt = {
    tick: now,
    waited_s: Math.round((now - play.phaseSince) / TICKS_PER_SECOND),
    looked: left && right,
    leftBehind,
    helped,
    vehicles: (play.roads[play.street] as Road).traffic.vehicles
      .map((vehicle) => ({ ...vehicle }))
      .sort((a, b) => a.arrives_s - b.arrives_s),
    tracks: Object.fromEntries([LEADER, ...ids].map((id) => [id, []])),
    frightened: false,
  };
  for (const id of leftBehind) {
    rejoin(outing, id);
    happen(world, { kind: "left-behind", patient: personOf(world, id), agent: personOf(world, LEADER) });
  }
  for (const id of [LEADER, ...ids]) {
    const walker = walkerOf(play, id);
    const [x, z] = walker.at;
    const back_m = Math.min(z - street.near - LINE_M.leader, BEYOND_M - 1);
    sendTo(walker, [Math.max(-2.4, Math.min(2.4, x)), street.far - BEYOND_M + back_m]);
  }
  enter(outing, "crossing");
}

/** One tick on the road. True once everyone is on the far pavement. */
export function goAcross(outing: Outing, street: TownStreet, attempt: Attempt): boolean {
  const { play, now } = outing;
  // Nobody has moved yet in this tick.
  const [road, now_s] = [play.roads[play.street] as Road, clockOf(outing) - TICK_S];
  let isOver = true;
  for (const [id, track] of Object.entries(attempt.tracks)) {
    const walker = walkerOf(play, id);
    const across_m = street.near - walker.at[1];
    const barred = barring(road, { across_m, heading: 1 }, now_s);
    walker.pace_m_s = barred ? 0 : attempt.leftBehind.includes(id) ? RUNNING_M_S : CROSSING_M_S;
    if ((now - attempt.tick) % 2 === 0) track.push({ at_s: now_s, across_m });
    if ((barred && barred.arrives_s > now_s) || isAboutToMeet(road, attempt, across_m, now_s, CLOSE_S))
      frighten(outing, attempt, id);
    isOver &&= (track.at(-1)?.across_m ?? 0) > street.near - street.far + 2 * RADIUS_M;
  }
  return isOver;
}

/** Each child appraises it: as a danger to themselves, and less so when it was another who was in the way. */
export function frighten(outing: Outing, attempt: Attempt, nearest: string): void {
  if (attempt.frightened) return;
  const { world, play } = outing;
  attempt.frightened = true;
  const { at } = walkerOf(play, nearest);
  for (const id of Object.keys(play.pupils)) {
    const safety = -Math.max(0.3, 0.9 - 0.2 * distanceBetween(at, walkerOf(play, id).at));
    happen(world, { kind: "close-call", patient: personOf(world, id), does: { safety } });
  }
  const text = phrase("log.close-call", { street: (streetAhead(outing) as TownStreet).name });
  announce(outing, { kind: "close-call", tone: "warning", text, data: { street: play.street } });
}
