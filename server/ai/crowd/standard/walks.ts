import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { draw } from "../../random.ts";
import { mean } from "../../range.ts";
import { newGroup } from "../group.ts";
import { sendTo, type Walker } from "../walker.ts";
import { wallsAlong, wallsRound } from "../walls.ts";
import { Trial } from "./trial.ts";

const LIMIT_S = 300;

/** RiMEA's test 1: one person, at 1.33 m/s, along 40 m of a corridor 2 m wide. */
export function loneWalk() {
  const trial = new Trial(wallsRound([-1, 0], [45, 2]), "alone");
  sendTo(trial.add([0, 1], 1.33), [44, 1]);
  trial.empty(LIMIT_S, ({ at: [x] }) => x >= 40);
  return { seconds: trial.seconds, throughWalls: trial.throughWalls };
}

/** RiMEA's test 6: twenty people round a corner, in a corridor 2 m wide. */
export function roundCorner(seed: number) {
  const walls = wallsAlong([0, 0], [12, 0], [12, 12], [10, 12], [10, 2], [0, 2], [0, 0]);
  const trial = new Trial(walls, "corner", seed);
  for (const walker of trial.scatter(20, [0, 0], [6, 2])) sendTo(walker, [11, 11], 1);
  trial.empty(LIMIT_S);
  return { seconds: trial.seconds, stuck: trial.crowd.walkers.length, throughWalls: trial.throughWalls };
}

export type Outing = { size: number; seed: number; passersBy?: number; heed?: number; waits?: boolean };

/**
 * A group walks 60 m of a street 5 m wide, round a kiosk and through a gate of 1.2 m, against and among passers-by.
 * Its spread is the longest link in the shortest chain that joins all its members, so any split shows in it.
 */
export function groupWalk({ size, seed, passersBy = 40, heed = 1, waits = true }: Outing) {
  const gate = [1, -1].flatMap((side) => wallsAlong([45, 0.6 * side], [45, 2.5 * side]));
  const trial = new Trial(
    [...wallsRound([-40, -2.5], [110, 2.5]), ...wallsRound([24, -1], [27, 0.8]), ...gate],
    "group",
    size,
    seed,
  );
  const members = trial.scatter(size, [-size / 3 - 1, -1], [0, 1]).sort((a, b) => b.at[0] - a.at[0]);
  const leader = members[0] as Walker;
  const group = newGroup(
    members.map(({ id }) => id),
    waits,
  );
  trial.crowd.groups.push(group);
  for (const member of members) member.heed = heed;
  sendTo(leader, [60, 0]);
  const strangers = [
    [2, 22],
    [48, 100],
  ].flatMap(([from = 0, to = 0]) => trial.scatter(passersBy / 2, [from, -2.5], [to, 2.5]));
  for (const stranger of strangers)
    sendTo(stranger, [draw(trial.random) < 0.5 ? -35 : 105, 4 * draw(trial.random) - 2], 4);

  const spreads: number[] = [];
  while (leader.goal && trial.seconds < LIMIT_S) {
    trial.step();
    spreads.push(longestLink(members.map(({ at }) => at)));
  }
  const { seconds, throughWalls } = trial;
  return {
    size,
    seconds,
    stuck: leader.goal ? size : 0,
    meanSpread_m: mean(spreads),
    widestSpread_m: Math.max(...spreads),
    throughWalls,
  };
}

/** Prim's algorithm. */
function longestLink(points: Point[]): number {
  let longest = 0;
  const links = new Map(points.map((point) => [point, distanceBetween(point, points[0] as Point)]));
  while (links.size > 0) {
    const [joined, length] = [...links].reduce((least, link) => (link[1] < least[1] ? link : least));
    longest = Math.max(longest, length);
    links.delete(joined);
    for (const [point, known] of links) links.set(point, Math.min(known, distanceBetween(point, joined)));
  }
  return longest;
}
