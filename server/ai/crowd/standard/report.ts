import { sum } from "../../range.ts";
import { corridorSpeed } from "./corridor.ts";
import { bottleneckFlow, doorBothWays, hallEmptying } from "./doors.ts";
import { gapsAccepted, STREETS } from "./kerb.ts";
import { groupWalk, loneWalk, roundCorner } from "./walks.ts";

const DENSITIES = [0.5, 1, 2, 3];
const TWO_WAY_DENSITY = 1;
const DOOR_M = 1;
const GROUP_SIZES = [2, 3, 4, 13];

/** Weidmann's speed at so many people per m². It is shown beside what is measured, and no walker knows it. */
export const weidmann = (density: number): number => 1.34 * (1 - Math.exp(-1.913 * (1 / density - 1 / 5.4)));

/** Every standard test, once. */
export function standardReport(seed: number) {
  const corridors = DENSITIES.map((density) => ({ density, ...corridorSpeed({ density, seed }) }));
  const twoWay = corridorSpeed({ density: TWO_WAY_DENSITY, seed, twoWay: true });
  const bottleneck = bottleneckFlow(DOOR_M, seed);
  const door = doorBothWays(DOOR_M, seed);
  const [alone, corner] = [loneWalk(), roundCorner(seed)];
  const [four, two] = [hallEmptying(4, seed), hallEmptying(2, seed)];
  const groups = GROUP_SIZES.map((size) => groupWalk({ size, seed }));
  const all = [...corridors, twoWay, bottleneck, door, alone, corner, four, two, ...groups];
  return {
    seed,
    speedByDensity: corridors.map(({ density, speed }) => ({ density, speed, weidmann: weidmann(density) })),
    bottleneckFlow: bottleneck.flow,
    throughWalls: sum(all.map(({ throughWalls }) => throughWalls)),
    stuck: sum([door, corner, four, two, ...groups].map(({ stuck }) => stuck)),
    twoWay: { density: TWO_WAY_DENSITY, speed: twoWay.speed, door_s: door.seconds },
    rimea: { corridor_s: alone.seconds, corner_s: corner.seconds, fourExits_s: four.seconds, twoExits_s: two.seconds },
    groups: groups.map(({ size, meanSpread_m, widestSpread_m }) => ({ size, meanSpread_m, widestSpread_m })),
    crossings: STREETS.map((street) => gapsAccepted(street, seed)),
  };
}
