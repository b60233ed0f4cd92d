import { stepCrowd } from "../server/ai/crowd/crowd.ts";
import { Neighbours } from "../server/ai/crowd/neighbours.ts";
import { errandsInTown } from "../server/ai/crowd/testing/town.ts";
import { mean } from "../server/ai/range.ts";
import { ticksIn } from "../shared/time.ts";
import { MACHINE, median, milliseconds } from "./minds/timing.ts";

const TARGET = { people: 2000, timesRealTime: 1, ratio: 1.5 };
/** Blocks along a side. The town grows with its people, so their density stays the same. */
const TOWNS = [
  { people: 500, blocks: 2 },
  { people: TARGET.people, blocks: 4 },
  { people: 8000, blocks: 8 },
];
const SETTLE_S = 10;
const ROUNDS = 5;
const ROUND_S = 4;

console.log(`${MACHINE}. Processor time, median of ${ROUNDS} rounds of ${ROUND_S} s, after ${SETTLE_S} s to settle.`);
const costs = TOWNS.map(({ people, blocks }) => {
  const { crowd, ground, sendOn } = errandsInTown(people, blocks, 1);
  const walk = (seconds: number) => {
    for (let tick = 0; tick < ticksIn(seconds); tick++) stepCrowd(crowd, ground).forEach(sendOn);
  };
  const firstMs = milliseconds(() => stepCrowd(crowd, ground));
  walk(SETTLE_S);
  const tickMs = median(Array.from({ length: ROUNDS }, () => milliseconds(() => walk(ROUND_S)))) / ticksIn(ROUND_S);
  const neighbours = new Neighbours(crowd.walkers);
  const inSight = mean(crowd.walkers.map((_, index) => neighbours.of(index).length));
  const timesRealTime = 1000 / (tickMs * ticksIn(1));
  const eachUs = (1000 * tickMs) / people;
  console.log(
    `${people} people, ${ground.walls.length} walls, ${inSight.toFixed(0)} neighbours each: ${tickMs.toFixed(1)} ms a tick, ${eachUs.toFixed(1)} µs each,`,
    `${timesRealTime.toFixed(1)} times real time (the first tick, when all seek a route: ${firstMs.toFixed(0)} ms)`,
  );
  if (people === TARGET.people && timesRealTime <= TARGET.timesRealTime) process.exitCode = 1;
  return eachUs;
});
const ratio = (costs.at(-1) as number) / (costs[0] as number);
console.log(`A person costs ${ratio.toFixed(2)} times as much in the largest town as in the smallest`);
console.log(`Targets: ${TARGET.people} people faster than real time, and a ratio of at most ${TARGET.ratio}`);
if (ratio > TARGET.ratio) process.exitCode = 1;
