import type { Point } from "../../../../shared/entity.ts";
import { moved } from "../../plane.ts";
import { draw } from "../../random.ts";
import { newGroup } from "../group.ts";
import { Trial } from "../standard/trial.ts";
import { sendTo, type Walker } from "../walker.ts";
import { wallsRound } from "../walls.ts";

const BLOCK_M = 20;
const BUILDING_M = { from: 4, to: 16 };
const ERRAND_M = 25;
/** Of every ten people, three walk together. */
const GROUPS = { every: 10, size: 3 };

/** A square town whose streets are 8 m wide. `sendOn` gives somebody a new errand nearby. */
export function errandsInTown(people: number, blocks: number, seed: number) {
  const side_m = blocks * BLOCK_M;
  const buildings = Array.from({ length: blocks * blocks }, (_, index) => {
    const corner: Point = [(index % blocks) * BLOCK_M, Math.floor(index / blocks) * BLOCK_M];
    return wallsRound(moved(corner, [1, 1], BUILDING_M.from), moved(corner, [1, 1], BUILDING_M.to));
  });
  const trial = new Trial([...wallsRound([0, 0], [side_m, side_m]), ...buildings.flat()], "town", seed);
  const { crowd, ground, random } = trial;
  const isBuiltOn = (metres: number) => metres % BLOCK_M > BUILDING_M.from && metres % BLOCK_M < BUILDING_M.to;
  const spotNear = (middle: Point, reach_m: number): Point => {
    const spot = moved(middle, [2 * draw(random) - 1, 2 * draw(random) - 1], reach_m);
    const isInTown = spot.every((metres) => metres > 0 && metres < side_m);
    return isInTown && !spot.every(isBuiltOn) && ground.hasRoomAt(spot) ? spot : spotNear(middle, reach_m);
  };
  const sendOn = (walker: Walker) => sendTo(walker, spotNear(walker.at, ERRAND_M), 1);

  for (let count = 0; count < people; count++) {
    const rank = count % GROUPS.every;
    const leader = rank > 0 && rank < GROUPS.size ? crowd.walkers[count - rank] : undefined;
    const walker = trial.add(leader ? spotNear(leader.at, 1) : spotNear([side_m / 2, side_m / 2], side_m / 2));
    if (rank === 0) crowd.groups.push(newGroup([walker.id]));
    if (leader) crowd.groups.at(-1)?.members.push(walker.id);
    else sendOn(walker);
  }
  return { trial, crowd, ground, sendOn };
}
