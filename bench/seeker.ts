import { Seeker } from "../server/ai/hunt/seeker.ts";
import { afterMissing, firstSuspicion } from "../server/ai/hunt/suspicion.ts";
import { HIDERS, reasoning, scoreOf } from "../server/ai/hunt/testing/contest.ts";
import { ALLEYS, grown, HEDGES, loopsIn } from "../server/ai/hunt/testing/mazes.ts";
import { RIVALS } from "../server/ai/hunt/testing/rivals.ts";
import { upTo } from "../server/ai/pomdp/model.ts";
import { sum } from "../server/ai/range.ts";
import { MACHINE, median, milliseconds } from "./minds/timing.ts";

const STEPS = 200;
/** Enough hunts to tell a small lead from luck. */
const MANY = 4_000;

function timed<Result>(work: Generator<void, Result>): { result: Result; slices: number[] } {
  const slices: number[] = [];
  for (let next: IteratorResult<void, Result> | undefined; ; ) {
    slices.push(milliseconds(() => (next = work.next())));
    if (next?.done) return { result: next.value, slices };
  }
}

function inWords(slices: number[]): string {
  const sorted = slices.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(2);
  return `${slices.length} slices: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms`;
}

console.log(`${MACHINE}. Processor time, from a cold start.`);
for (const hider of ["wary", "settling"] as const) {
  const seeker = new Seeker({ maze: HEDGES, habits: HIDERS[hider] });
  const study = timed(seeker.study()).slices;
  console.log(`For a ${hider} hider, studying the camp's maze takes ${sum(study).toFixed(0)} ms, in ${inWords(study)}`);
  // The work repeats exactly, so the least of several timings of a slice leaves out the compiler and the collector.
  const again = upTo(2).map(() => timed(new Seeker(seeker.hunt).study()).slices);
  const least = study.map((first, at) => Math.min(first, ...again.map((slices) => slices[at] ?? first)));
  console.log(`  Taking each slice's least of three studies, ${sum(least).toFixed(0)} ms, in ${inWords(least)}`);
  let suspicion = firstSuspicion(HEDGES, 0);
  const steps = upTo(STEPS).map(() => {
    const { result, slices } = timed(seeker.step(suspicion));
    suspicion = afterMissing(seeker.hunt, suspicion, result);
    return slices;
  });
  console.log(`  A step takes ${median(steps.map(sum)).toFixed(2)} ms. ${STEPS} steps, in ${inWords(steps.flat())}`);
}

console.log(`\nMean entropy in nats over 200 hunts, and the seeker's over the walker's in ${MANY}:`);
const mazes = { hedges: HEDGES, alleys: ALLEYS, "grown 1": grown(1), "grown 2": grown(2), "grown 3": grown(3) };
const rows = Object.entries(mazes).flatMap(([name, maze]) =>
  Object.entries(HIDERS).map(([hider, habits]) => {
    const hunt = { maze, habits };
    const ours = reasoning(new Seeker(hunt));
    const scores = Object.entries({ seeker: ours, ...RIVALS }).map(([who, one]) => [
      who,
      scoreOf(hunt, one).toFixed(3),
    ]);
    const ratio = (scoreOf(hunt, ours, MANY) / scoreOf(hunt, RIVALS.walker, MANY)).toFixed(2);
    return { name, cells: maze.cells.length, loops: loopsIn(maze), hider, ...Object.fromEntries(scores), ratio };
  }),
);
console.table(rows);
