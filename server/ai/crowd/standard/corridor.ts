import { ticksIn } from "../../../../shared/time.ts";
import { moved } from "../../plane.ts";
import { mean } from "../../range.ts";
import { SIGHT_M } from "../neighbours.ts";
import { sendTo, TICK_S } from "../walker.ts";
import { wallsAlong } from "../walls.ts";
import { Trial } from "./trial.ts";

const WIDTH_M = 3;
const PEOPLE = 120;
const FAR_M = 1e6;

export type Corridor = { density: number; seed: number; twoWay?: boolean; settle_s?: number; measure_s?: number };

/**
 * The mean speed towards their goal of people in a corridor whose ends join. Its length sets the density. For each
 * step, those near one end are copied beyond the other, so the model needs to know nothing of the join.
 */
export function corridorSpeed({ density, seed, twoWay = false, settle_s = 30, measure_s = 30 }: Corridor) {
  const length = PEOPLE / density / WIDTH_M;
  const sides = [0, WIDTH_M].flatMap((z) => wallsAlong([-2 * SIGHT_M, z], [length + 2 * SIGHT_M, z]));
  const trial = new Trial(sides, "corridor", density, seed);
  const people = trial.scatter(PEOPLE, [0, 0], [length, WIDTH_M]);
  const wayOf = (index: number) => (twoWay && index % 2 ? -1 : 1);
  for (const [index, walker] of people.entries()) sendTo(walker, [wayOf(index) * FAR_M, WIDTH_M / 2]);

  const speeds: number[] = [];
  while (trial.crowd.tick < ticksIn(settle_s + measure_s)) {
    const copies = people
      .filter(({ at: [x] }) => x < SIGHT_M || x > length - SIGHT_M)
      .map((walker) => ({
        ...walker,
        at: moved(walker.at, [walker.at[0] < SIGHT_M ? length : -length, 0]),
        route: walker.route && [...walker.route],
      }));
    const before = people.map(({ at: [x] }) => x);
    trial.crowd.walkers = [...people, ...copies];
    trial.step();
    speeds.push(mean(people.map(({ at: [x] }, index) => (wayOf(index) * (x - (before[index] as number))) / TICK_S)));
    for (const walker of people) walker.at = moved(walker.at, [length, 0], -Math.floor(walker.at[0] / length));
  }
  return { speed: mean(speeds.slice(ticksIn(settle_s))), throughWalls: trial.throughWalls };
}
