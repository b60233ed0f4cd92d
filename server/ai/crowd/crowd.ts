import { distanceBetween } from "../../../shared/entity.ts";
import { STILL } from "../plane.ts";
import type { Random } from "../random.ts";
import type { Ground } from "./ground.ts";
import { type Group, keepTogether } from "./group.ts";
import { Neighbours } from "./neighbours.ts";
import { stride } from "./stride.ts";
import { halt, type Walker } from "./walker.ts";
import { wishTowards } from "./wayfinding.ts";

/** Plain JSON. A game adds and removes walkers and groups between steps. */
export type Crowd = { tick: number; walkers: Walker[]; groups: Group[]; random: Random };

/** People take turns to look at the walls, which spreads the cost. */
const LOOK_EVERY_TICKS = 4;

export const newCrowd = (random: Random): Crowd => ({ tick: 0, walkers: [], groups: [], random });

/** One tick. Returns those who have reached their goal, and now stand. */
export function stepCrowd(crowd: Crowd, ground: Ground): Walker[] {
  const { walkers, groups, random } = crowd;
  const looks = (turn: number) => (crowd.tick + turn) % LOOK_EVERY_TICKS === 0;
  walkers.forEach((walker, turn) => {
    walker.wish = walker.goal ? wishTowards(walker.goal.at, walker, ground, looks(turn)) : STILL;
  });

  const neighbours = new Neighbours(walkers);
  const indices = new Map<string, number>();
  if (groups.length > 0) for (const [index, { id }] of walkers.entries()) indices.set(id, index);
  groups.forEach((group, turn) => {
    const present = group.members.flatMap((id) => indices.get(id) ?? []);
    if (present[0] === undefined) return;
    neighbours.noteGroup(present, turn);
    const members = present.map((index) => walkers[index] as Walker);
    keepTogether(group, members, { ground, random, near: neighbours.of(present[0]), look: looks(turn) });
    for (const index of present) neighbours.note(index);
  });

  // One after the other, so that two never step into the same free spot.
  walkers.forEach((walker, index) => {
    stride(walker, neighbours.of(index), ground.wallsNear(walker.at));
    neighbours.note(index);
  });
  crowd.tick++;
  const arrived = walkers.filter(
    ({ at, goal }) => goal && distanceBetween(at, goal.at) <= goal.within_m && ground.isClear(at, goal.at),
  );
  arrived.forEach(halt);
  return arrived;
}
