import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { best } from "../../range.ts";
import { sendTo } from "../walker.ts";
import { wallsAlong, wallsRound } from "../walls.ts";
import { Trial } from "./trial.ts";

const LIMIT_S = 600;
const BOTTLENECK = { people: 100, length_m: 1, uncounted: 10 };

/** People per metre and second from a full room through a passage, without the first and last ten. A clog gives 0. */
export function bottleneckFlow(width_m: number, seed: number) {
  const { people, length_m, uncounted } = BOTTLENECK;
  const walls = [1, -1].flatMap((side) =>
    wallsAlong([-8, 0], [-8, 3 * side], [0, 3 * side], [0, (side * width_m) / 2], [length_m, (side * width_m) / 2]),
  );
  const trial = new Trial(walls, "bottleneck", seed);
  for (const walker of trial.scatter(people, [-8, -3], [-1, 3])) sendTo(walker, [20, 0]);
  // They are counted 2 m on, so that nobody follows a person who has vanished.
  const times = trial.empty(LIMIT_S, ({ at: [x] }) => x > length_m + 2);
  const steady = times.slice(uncounted, -uncounted);
  const perSecond = (steady.length - 1) / ((steady.at(-1) as number) - (steady[0] as number));
  return { flow: times.length < people ? 0 : perSecond / width_m, throughWalls: trial.throughWalls };
}

/** After RiMEA's test 9, at a fifth of its size: 200 people leave a hall by the nearest of four doors of 1 m, or of two. */
export function hallEmptying(doors: 2 | 4, seed: number) {
  const [people, halfWidth, halfDepth, doorAt] = [200, 7, 4.5, 3.5];
  const withDoors = (z: number) => [
    ...wallsAlong([-halfWidth, z], [-doorAt - 0.5, z]),
    ...wallsAlong([-doorAt + 0.5, z], [doorAt - 0.5, z]),
    ...wallsAlong([doorAt + 0.5, z], [halfWidth, z]),
  ];
  const [back, right, , left] = wallsRound([-halfWidth, -halfDepth], [halfWidth, halfDepth]);
  const walls = [...withDoors(halfDepth), ...(doors === 4 ? withDoors(-halfDepth) : [back]), left, right];
  const trial = new Trial(
    walls.flatMap((wall) => (wall ? [wall] : [])),
    "hall",
    seed,
  );
  const outside = (doors === 4 ? [1, -1] : [1]).flatMap((side) =>
    [doorAt, -doorAt].map((x): Point => [x, side * (halfDepth + 3)]),
  );
  for (const walker of trial.scatter(people, [-halfWidth, -halfDepth], [halfWidth, halfDepth])) {
    sendTo(walker, best(outside, (exit) => -distanceBetween(exit, walker.at)) as Point);
  }
  const left_s = trial.empty(LIMIT_S, ({ at: [, z] }) => Math.abs(z) > halfDepth + 1);
  return { seconds: trial.seconds, stuck: people - left_s.length, throughWalls: trial.throughWalls };
}

/** Twenty people on each side of a door want to be on the other. */
export function doorBothWays(width_m: number, seed: number) {
  const walls = [1, -1].flatMap((side) => wallsAlong([0, (side * width_m) / 2], [0, side * 4]));
  const trial = new Trial([...walls, ...wallsRound([-12, -4], [12, 4])], "door", seed);
  for (const side of [1, -1]) {
    for (const walker of trial.scatter(20, [3 * side - 2, -3], [3 * side + 2, 3])) sendTo(walker, [-10 * side, 0], 3);
  }
  trial.empty(LIMIT_S);
  return { seconds: trial.seconds, stuck: trial.crowd.walkers.length, throughWalls: trial.throughWalls };
}
