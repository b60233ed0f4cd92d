import { expect, test } from "vitest";
import { matchCount } from "../../shared/protocol/competitions.ts";
import { roundRobin } from "./fixtures.ts";
import { intervalOf, type Scored, tableOf } from "./table.ts";

test("every two bots play each seed from both sides, on every map, and no other two get that seed", () => {
  let seed = 0;
  const fixtures = roundRobin([3, 5, 8, 9], 3, 2, () => ++seed);
  expect(fixtures.map(({ number }) => number)).toEqual(Array.from({ length: matchCount(4, 3, 2) }, (_, at) => at + 1));
  for (const { seed, map, bots } of fixtures) {
    const others = fixtures.filter((other) => other.seed === seed && other.bots[0] !== bots[0]);
    expect(others).toMatchObject([{ map, bots: bots.toReversed() }]);
    expect(fixtures.filter((other) => other.map === map && `${other.bots}` === `${bots}`)).toHaveLength(2);
  }
});

test("each end of the interval is the rate that a score test over pairs would just reject", () => {
  for (const end of intervalOf(0.8, 20))
    expect(Math.abs(0.8 - end) / Math.sqrt((end * (1 - end)) / 10)).toBeCloseTo(1.96, 3);
  expect([intervalOf(0, 2)[0], intervalOf(1, 2)[1]]).toEqual([0, 1]);
});

test("the interval keeps its coverage when both sides of a seed always go the same way", () => {
  const pairs = 30;
  /** Exact, over the binomial distribution, and averaged over true rates. */
  function coverage(matches: number): number {
    const rates = Array.from({ length: 19 }, (_, at) => (at + 1) / 20);
    let sum = 0;
    for (const rate of rates)
      for (let won = 0, chance = (1 - rate) ** pairs; won <= pairs; won++) {
        const [low, high] = intervalOf(won / pairs, matches);
        if (low <= rate && rate <= high) sum += chance;
        chance *= ((pairs - won) / (won + 1)) * (rate / (1 - rate));
      }
    return sum / rates.length;
  }
  expect(coverage(2 * pairs)).toBeGreaterThan(0.945);
  // As if every match were a trial of its own.
  expect(coverage(4 * pairs)).toBeLessThan(0.87);
});

test("a draw counts half, and a void match for nobody", () => {
  const slow = { side: 1, turn: 1, reason: "slow", loses: "turn" } as const;
  const matches: Scored[] = [
    { bots: [1, 2], result: "second", lapses: [slow] },
    { bots: [2, 1], result: "draw", lapses: [] },
    { bots: [1, 3], result: "void", lapses: [] },
    { bots: [3, 1], result: null, lapses: [] },
  ];
  expect(tableOf([1, 2, 3], matches)).toMatchObject({
    ...{ matches: 4, played: 3, voided: 1 },
    standings: [
      { bot: 2, rate: 0.75, lostTurns: { slow: 1 }, against: { 1: { won: 1, drawn: 1, lost: 0 } } },
      { bot: 1, rate: 0.25, left: 1 },
      { bot: 3, rate: null, interval: null, left: 1 },
    ],
  });
});
