/** The figures of docs/arena.md, which `npm run evidence` prints. */

import { describe, expect, test } from "vitest";
import type { BuiltInBot } from "../../../shared/games/arena/backdrop.ts";
import { PATROLS, type Patrol, type Trait } from "../../../shared/games/arena/ruleset.ts";
import { best, mean, sum } from "../../ai/range.ts";
import { runs } from "../../testing/counts.ts";
import { atOnce, type Bot } from "./bots/bot.ts";
import { canned } from "./bots/canned.ts";
import { finished } from "./bots/duel.ts";
import { botsOf } from "./bots/roster.ts";
import { worthOf } from "./bots/worth.ts";
import { MAPS, MEADOW } from "./testing/scripts.ts";
import { meeting, seedsFrom, series } from "./testing/series.ts";
import { recruit } from "./testing/sketch.ts";

type Meeting = ReturnType<typeof meeting>;

const IS_EVIDENCE = import.meta.env.MODE === "evidence";
/** Tuning uses seeds below 1,000, and so does `npm test`. Never tune on these. */
const HELD_OUT = 700_000;
const seeds = (quick: number, full: number) => seedsFrom(IS_EVIDENCE ? HELD_OUT : 0, runs({ quick, full }));
/** What a share may miss its aim by, over the few matches of `npm test`. */
const LEEWAY = IS_EVIDENCE ? 0 : 0.15;

const PERSONALITIES = ["settler", "raider", "keeper"] as const;
type Personality = (typeof PERSONALITIES)[number];
const BOTS = {
  ...(botsOf(MEADOW) as Record<Personality | BuiltInBot, Bot>),
  /** A second script, which recruits only the default rules' best buy and so is less fitted to them. */
  "plain script": canned({ opening: [], cycle: ["fox"], from: 8, after: "chase" }),
};

const SEEDS = seeds(6, 200);
const played = new Map<string, Meeting[]>();
function matches(id: keyof typeof BOTS, rival: keyof typeof BOTS, way: "drawn" | "default" = "drawn"): Meeting[] {
  const key = [id, rival, way].join();
  if (!played.has(key)) played.set(key, series(BOTS[id], BOTS[rival], SEEDS, way));
  return played.get(key) as Meeting[];
}

/** A mean, and half the width of its 95% interval. */
function estimateOf(values: number[]) {
  const middle = mean(values);
  const variance = sum(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
  return { mean: middle, margin: 1.96 * Math.sqrt(variance / values.length) };
}

/** Both sides of a seed share its rules, so they make one sample. */
const bySeed = (all: Meeting[], of: (one: Meeting) => number) =>
  all.flatMap((one, at) => (at % 2 === 0 ? [mean([of(one), of(all[at + 1] as Meeting)])] : []));

const shareOf = (all: Meeting[], holds: (one: Meeting) => boolean) => mean(all.map((one) => Number(holds(one))));
const isWon = ({ score }: Meeting) => score === 1;
const isByFlag = ({ position }: Meeting) => position.result?.by === "flag";

function report(claim: string, figures: Record<string, number>): void {
  const listed = Object.entries(figures).map(([name, value]) => `${name} ${Number(value.toFixed(3))}`);
  if (IS_EVIDENCE) console.log(`${claim}: ${listed.join(", ")}`);
}

/** Reports a series, and gives its score. */
function scored(claim: string, all: Meeting[]): number {
  const { mean: score, margin } = estimateOf(bySeed(all, (one) => one.score));
  report(claim, { matches: all.length, score, margin, won: shareOf(all, isWon), byFlag: shareOf(all, isByFlag) });
  return score;
}

describe("generated strategies", () => {
  test.each(PERSONALITIES)("beat the random bot at least 95% of the time, as the %s", (id) => {
    scored(`${id} against random`, matches(id, "random"));
    expect(shareOf(matches(id, "random"), isWon)).toBeGreaterThanOrEqual(0.95);
  });

  function against(script: "script" | "plain script", way: "drawn" | "default"): number {
    const each = PERSONALITIES.map((id) => {
      scored(`${id} against the ${script}, ${way} rules`, matches(id, script, way));
      return bySeed(matches(id, script, way), ({ score }) => score);
    });
    const { mean: score, margin } = estimateOf(SEEDS.map((_, at) => mean(each.map((scores) => scores[at] as number))));
    report(`all three against the ${script}, ${way} rules`, { score, margin });
    return score;
  }

  test("score 65% under drawn rules against the script, which holds them to 50% at most under the default", () => {
    expect(against("script", "default")).toBeLessThanOrEqual(0.5 + LEEWAY);
    expect(against("script", "drawn")).toBeGreaterThanOrEqual(0.65 - LEEWAY);
  });

  test.runIf(IS_EVIDENCE)("and against a plain script, which is about their equal under the default rules", () => {
    expect(against("plain script", "default")).toBeLessThanOrEqual(0.6);
    expect(against("plain script", "drawn")).toBeGreaterThanOrEqual(0.65);
  });
});

describe("the personalities, against the same script under the same rules", () => {
  /** A trait of the average recruit. */
  const bought =
    (trait: Trait) =>
    ({ account: { patrols }, position: { rules } }: Meeting) =>
      sum(PATROLS.map((patrol) => patrols[patrol].recruited * rules.patrols[patrol][trait])) /
      sum(PATROLS.map((patrol) => patrols[patrol].recruited));
  const MEASURES = {
    cost: bought("cost"),
    move: bought("move"),
    range: bought("range"),
    strength: bought("strength"),
    "first attack": ({ account, position }: Meeting) => account.firstAttack ?? position.round + 1,
  };

  test.each<[keyof typeof MEASURES, Personality, Personality]>([
    ["cost", "raider", "settler"],
    ["cost", "keeper", "settler"],
    ["move", "raider", "settler"],
    ["move", "raider", "keeper"],
    ["range", "keeper", "raider"],
    ["strength", "keeper", "settler"],
    ["first attack", "settler", "raider"],
    ["first attack", "keeper", "settler"],
  ])("differ in %s, which is higher for the %s than for the %s", (measure, higher, lower) => {
    const [high, low] = [higher, lower].map((id) => bySeed(matches(id, "script"), MEASURES[measure])) as [
      number[],
      number[],
    ];
    const { mean: gap, margin } = estimateOf(high.map((value, at) => value - (low[at] as number)));
    report(measure, { [higher]: mean(high), [lower]: mean(low), gap, margin });
    expect(gap).toBeGreaterThan(IS_EVIDENCE ? margin : 0);
  });
});

test("the first player wins 40% to 60% of mirror matches", () => {
  const mirrors = PERSONALITIES.map((id) => {
    const all = seeds(12, 400).map((seed) => meeting(BOTS[id], BOTS[id], "red", seed, "drawn"));
    const drawn = shareOf(all, ({ score }) => score === 0.5);
    report(`red in the ${id}'s mirror`, { matches: all.length, won: shareOf(all, isWon), drawn });
    return all;
  });
  const onMap = (map: string[]) => mirrors.flat().filter(({ position }) => position.field.rows === map);
  report("red's wins by map", Object.fromEntries(MAPS.map(({ id, map }) => [id, shareOf(onMap(map), isWon)])));
  for (const all of IS_EVIDENCE ? mirrors : [mirrors.flat()])
    expect(Math.abs(shareOf(all, isWon) - 0.5)).toBeLessThanOrEqual(0.1 + LEEWAY);
});

describe("a match", () => {
  test("between two personalities ends with the flag brought home at least one time in five", () => {
    const all = PERSONALITIES.flatMap((id, at) =>
      PERSONALITIES.slice(at + 1).flatMap((rival) => {
        scored(`${id} against ${rival}`, matches(id, rival));
        return matches(id, rival);
      }),
    );
    report("between personalities", { matches: all.length, byFlag: shareOf(all, isByFlag) });
    expect(shareOf(all, isByFlag)).toBeGreaterThanOrEqual(0.2);
  });

  test("is not won by reading the draw alone: whoever recruits only the best buy, and walks at random, loses", () => {
    const shopper = atOnce((view, mind, random) => {
      const worth = worthOf(view.rules);
      const bestBuy = recruit(best(PATROLS, (each) => worth[each]) as Patrol);
      const walks = finished(BOTS.random(view, mind, random)).orders.filter(({ type }) => type !== "recruit");
      return { orders: [...walks, ...Array(view.rules.mostChildren).fill(bestBuy)] };
    });
    const all = series(shopper, BOTS.settler, SEEDS, "drawn");
    expect(scored("best buys and random walks against the settler", all)).toBeLessThan(0.25);
  });
});

test.each(IS_EVIDENCE ? (["random", "script", ...PERSONALITIES] as const) : (["random"] as const))(
  "the tree search beats the %s",
  (rival) => {
    expect(scored(`mcts against ${rival}`, series(BOTS.mcts, BOTS[rival], seeds(1, 30), "drawn"))).toBeGreaterThan(0.5);
  },
);
