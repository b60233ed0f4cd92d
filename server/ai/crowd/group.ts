import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { directionOf, lengthOf, moved, rightOf, STILL, scaled } from "../plane.ts";
import { chance, draw, type Random } from "../random.ts";
import { unit } from "../range.ts";
import { type Formation, formationFor, leaningOf, placesOf } from "./formation.ts";
import type { Ground } from "./ground.ts";
import type { Neighbour } from "./neighbours.ts";
import { TICK_S, type Walker } from "./walker.ts";
import { wishTowards } from "./wayfinding.ts";

/** Plain JSON. The first member leads, and each of the others follows unless they have a goal of their own. */
export type Group = {
  members: string[];
  /** Whether the leader and the others slow down for stragglers. A player who must notice them does not. */
  waits: boolean;
  formation: Formation;
  facing: Point;
};

const TURN_S = 1;
const CATCH_UP = { within_s: 1, hurry: 0.4 };
const IN_PLACE_M = 0.25;
const STANDING_M_S = 0.1;
/** The leader slows from the first lag on, and has stopped at the second. */
const WAITS_FOR_LAG_M = { from: 0.8, to: 3 };
/** A step from one member to the next that is no lag at all. */
const UNBROKEN_M = 0.4;
/** For a member with no heed at all. */
const DAWDLES = { every_s: 5, atMost_s: 5 };

export const newGroup = (members: string[], waits = true): Group => ({
  members,
  waits,
  formation: "abreast",
  facing: [1, 0],
});

/** Moussaïd et al. (2010), who saw groups of up to four. Larger ones go no slower than six would. */
const paceOf = (size: number) => 1.26 - 0.04 * Math.min(size, 6);

export type Outlook = { ground: Ground; near: Neighbour[]; random: Random; look: boolean };

/** Sets the followers' wishes from the leader's, and slows the leader to the group's pace. */
export function keepTogether(group: Group, members: readonly Walker[], outlook: Outlook): void {
  const [leader, ...others] = members;
  const followers = others.filter(({ goal }) => !goal);
  if (!leader || followers.length === 0) return;
  const way = directionOf(leader.wish);
  if (lengthOf(way) > 0) group.facing = turned(group.facing, way);
  const { ground, near, look } = outlook;
  const size = followers.length + 1;
  if (look) group.formation = formationFor(group.facing, leader, size, near, ground);

  const places = placesOf(group.formation, group.facing, leader, size);
  const lags = followers.map(
    ({ at }, rank) => distanceBetween(at, leader.at) - distanceBetween(places[rank] as Point, leader.at),
  );
  const share = group.waits ? shareOfPace(Math.max(...lags)) : 1;
  const leaning = directionOf(moved(way, rightOf(way), leaningOf(leader, size, ground)));
  leader.wish = scaled(leaning, share * Math.min(lengthOf(leader.wish), paceOf(size)));
  followers.forEach((follower, rank) => {
    follower.wish = dawdles(follower, outlook.random)
      ? STILL
      : follow(follower, leader, places[rank] as Point, outlook);
  });
  if (group.waits) waitForEachOther(leader, followers);
}

const shareOfPace = (lag_m: number) => unit((WAITS_FOR_LAG_M.to - lag_m) / (WAITS_FOR_LAG_M.to - WAITS_FOR_LAG_M.from));

/** Everyone ahead of a break in the file waits. Otherwise they would close up on the leader, and leave the slowest alone. */
function waitForEachOther(leader: Walker, followers: readonly Walker[]): void {
  const file = [leader, ...followers]
    .map((walker) => ({ walker, reach_m: distanceBetween(walker.at, leader.at) }))
    .sort((a, b) => b.reach_m - a.reach_m);
  let break_m = 0;
  file.forEach(({ walker, reach_m }, rank) => {
    break_m = Math.max(break_m, (file[rank - 1]?.reach_m ?? reach_m) - reach_m);
    walker.wish = scaled(walker.wish, shareOfPace(break_m - UNBROKEN_M));
  });
}

function turned(facing: Point, way: Point): Point {
  // Half a turn has no shorter side, so it starts to the right.
  const isOpposite = lengthOf(moved(facing, way)) < 0.1;
  return directionOf(moved(facing, isOpposite ? rightOf(facing) : way, TICK_S / TURN_S));
}

function dawdles(follower: Walker, random: Random): boolean {
  const heedless = 1 - unit(follower.heed);
  if (follower.dawdling_s > 0) follower.dawdling_s = Math.max(0, follower.dawdling_s - TICK_S);
  else if (chance(random, (heedless * TICK_S) / DAWDLES.every_s)) follower.dawdling_s = draw(random) * DAWDLES.atMost_s;
  return follower.dawdling_s > 0;
}

/** They match the leader's velocity and make up the way to their place. With a wall between, they go after the leader. */
function follow(follower: Walker, leader: Walker, place: Point, { ground, look }: Outlook): Point {
  const fastest = follower.pace_m_s * (1 + CATCH_UP.hurry * unit(follower.heed));
  if (!ground.isClear(follower.at, leader.at)) {
    if (look) follower.route = null;
    return scaled(directionOf(wishTowards(leader.at, follower, ground, look)), fastest);
  }
  follower.route = null;
  const isOpen = ground.hasRoomAt(place) && ground.isClear(leader.at, place) && ground.isClear(follower.at, place);
  const offset = moved(isOpen ? place : leader.at, follower.at, -1);
  // Whoever's place is in a wall keeps its distance from the leader instead, and never presses nearer.
  const short_m = lengthOf(offset) - (isOpen ? 0 : distanceBetween(leader.at, place));
  const matched_m_s = Math.min(leader.speed_m_s, lengthOf(leader.wish));
  if (matched_m_s < STANDING_M_S && short_m < IN_PLACE_M) return STILL;
  const closing_m_s = short_m / CATCH_UP.within_s;
  const wish = isOpen
    ? moved(scaled(directionOf(leader.wish), matched_m_s), directionOf(offset), closing_m_s)
    : scaled(directionOf(offset), Math.max(0, matched_m_s + closing_m_s));
  return scaled(directionOf(wish), Math.min(lengthOf(wish), fastest));
}
