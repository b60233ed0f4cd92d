import { expect, test } from "vitest";
import { runs } from "../../testing/counts.ts";
import { upTo } from "../pomdp/model.ts";
import { finish } from "../pomdp/testing/finish.ts";
import type { Hunt } from "./hunt.ts";
import { distancesFrom, hiddenFrom, sees } from "./maze.ts";
import { Seeker } from "./seeker.ts";
import { afterMissing, firstSuspicion, type Suspicion } from "./suspicion.ts";
import { HIDERS, reasoning, scoreOf } from "./testing/contest.ts";
import { drawn, HEDGES } from "./testing/mazes.ts";
import { RIVALS } from "./testing/rivals.ts";

/** The seeker's cells, for as long as they do not see the cell `hideout`. */
function walk(seeker: Seeker, from: Suspicion, most: number, hideout = -1): number[] {
  const cells: number[] = [];
  for (let now = from; cells.length < most && !sees(seeker.hunt.maze, now.seeker, hideout); cells.push(now.seeker)) {
    now = afterMissing(seeker.hunt, JSON.parse(JSON.stringify(now)), finish(seeker.step(now)));
  }
  return cells;
}

const thorough = new Seeker({ maze: HEDGES, habits: HIDERS.settling });
const others = [HIDERS.wary, HIDERS.careless].map((habits) => new Seeker({ maze: HEDGES, habits }));
const seekers = [thorough, ...others.slice(0, runs({ quick: 0, full: 2 }))];

test.each(seekers)(
  "it is 30% less unsure than a random or a greedy rival, and no more than a walker (%#)",
  (seeker) => {
    const hunts = runs({ quick: 40, full: 200 });
    const ours = scoreOf(seeker.hunt, reasoning(seeker), hunts);
    for (const [name, rival] of Object.entries(RIVALS)) {
      expect(ours / scoreOf(seeker.hunt, rival, hunts), name).toBeLessThanOrEqual(name.startsWith("walker") ? 1 : 0.7);
    }
  },
);

test("a hider who never moves is found in any cell, by a seeker who allows that they may settle", () => {
  for (const start of upTo(runs({ quick: 2, full: HEDGES.cells.length }))) {
    const seen = [start, ...walk(thorough, firstSuspicion(HEDGES, start), 100)].flatMap((cell) => HEDGES.sight[cell]);
    expect(new Set(seen).size, `from cell ${start}`).toBe(HEDGES.cells.length);
  }
});

test("told where a lost child sits, it goes there without dawdling", () => {
  const searcher = new Seeker({ maze: HEDGES, habits: { restlessness: 0, isWary: false } });
  for (const start of upTo(runs({ quick: 1, full: HEDGES.cells.length }))) {
    const distances = distancesFrom(HEDGES, start);
    for (const hideout of hiddenFrom(HEDGES, start)) {
      const tip = HEDGES.cells.map((_, cell) => Number(cell === hideout));
      const { length } = walk(searcher, firstSuspicion(HEDGES, start, tip), 100, hideout);
      expect(length, `from ${start} to ${hideout}`).toBeLessThanOrEqual(distances[hideout] as number);
    }
  }
});

test("a seeker made anew takes the same steps, even if two hunts took turns at its study", () => {
  const hunt: Hunt = { maze: drawn("....#", ".#...", "...#."), habits: HIDERS.wary };
  const [first, second] = upTo(2).map(() => new Seeker(hunt, { backups: 200, depth: 2 })) as [Seeker, Seeker];
  const [one, other] = [second.study(), second.study()];
  for (let slice = 0; slice < 50; slice++) expect([one.next().done, other.next().done]).toEqual([false, false]);
  const start = firstSuspicion(hunt.maze, 0);
  expect(walk(second, start, 20)).toEqual(walk(first, start, 20));
});
