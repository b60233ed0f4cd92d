import { expect, test } from "vitest";
import { runs } from "../../../testing/counts.ts";
import { mean } from "../../range.ts";
import { corridorSpeed } from "./corridor.ts";
import { bottleneckFlow, doorBothWays, hallEmptying } from "./doors.ts";
import { gapsAccepted, STREETS } from "./kerb.ts";
import { weidmann } from "./report.ts";
import { groupWalk } from "./walks.ts";

/** The parameters were fitted on seeds 1 to 3. */
const SEEDS = Array.from({ length: runs({ quick: 1, full: 10 }) }, (_, index) => 201 + index);
const isFull = SEEDS.length > 1;
/** `npm test` takes the first case only, since the command's own test runs the usual ones. */
const cases = <Case>(...all: Case[]) => (isFull ? all : all.slice(0, 1));

function expectWithin(name: string, [least, most]: [number, number], values: number[]): void {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  if (isFull) console.log(`${name}: ${mean(values).toFixed(2)} (${lowest.toFixed(2)} to ${highest.toFixed(2)})`);
  expect.soft(lowest).toBeGreaterThanOrEqual(least);
  expect.soft(highest).toBeLessThanOrEqual(most);
}

function onEachSeed<Result extends { throughWalls: number; stuck?: number }>(trial: (seed: number) => Result) {
  const results = SEEDS.map(trial);
  expect.soft(results.filter(({ throughWalls, stuck }) => throughWalls || stuck)).toEqual([]);
  return results;
}

test.each(cases(1.5, 0.5, 0.75, 1, 1.25, 2, 2.5, 3, 4))("at %d per m², the speed is Weidmann's", (density) => {
  const speeds = onEachSeed((seed) => corridorSpeed({ density, seed })).map(({ speed }) => speed);
  expectWithin(`Speed at ${density}`, [weidmann(density) - 0.15, weidmann(density) + 0.15], speeds);
});

test.each(cases(2, 1, 3))("at %d per m², opposite streams keep half the speed of one", (density) => {
  const speeds = onEachSeed((seed) => corridorSpeed({ density, seed, twoWay: true })).map(({ speed }) => speed);
  expectWithin(`Two-way speed at ${density}`, [weidmann(density) / 2, 1.34], speeds);
});

test.each(cases(0.8, 1, 1.2))("a door of %d m passes its flow, and does not lock when used both ways", (width_m) => {
  const flows = onEachSeed((seed) => bottleneckFlow(width_m, seed)).map(({ flow }) => flow);
  expectWithin(`Flow through ${width_m}`, [1.3, 2.1], flows);
  const times = onEachSeed((seed) => doorBothWays(width_m, seed)).map(({ seconds }) => seconds);
  expectWithin(`Both ways through ${width_m}`, [20, 120], times);
});

test.runIf(isFull)("closing half the exits about doubles the time", () => {
  const [four = [], two = []] = ([4, 2] as const).map((doors) => onEachSeed((seed) => hallEmptying(doors, seed)));
  const ratios = two.map(({ seconds }, index) => seconds / (four[index]?.seconds as number));
  expectWithin("Two exits over four", [1.6, 2.4], ratios);
});

test.each(cases(7, 2, 3, 4, 13))("a group of %d stays together in a busy street", (size) => {
  const walks = onEachSeed((seed) => groupWalk({ size, seed }));
  expectWithin(
    `Mean spread of ${size}`,
    [0.4, 1.5],
    walks.map(({ meanSpread_m }) => meanSpread_m),
  );
  expectWithin(
    `Widest spread of ${size}`,
    [0.4, 3.5],
    walks.map(({ widestSpread_m }) => widestSpread_m),
  );
});

test("adults take the gaps that Brewer saw, and longer ones for a wider road", () => {
  const means = STREETS.map((street) => {
    const gaps = SEEDS.map((seed) => gapsAccepted(street, seed).gap85_s);
    expectWithin(`Gap across ${street.length} lanes`, [5.3, 9.4], gaps);
    return mean(gaps);
  });
  expect(means).toEqual(means.toSorted((a, b) => a - b));
});
