import fc from "fast-check";
import { expect, test } from "vitest";
import type { Point } from "../entity.ts";
import { ticksIn } from "../time.ts";
import { type Cell, cellsBetween, Grid, shows } from "./grid.ts";
import type { Moment } from "./lens.ts";
import { COMMITMENT_BEATS, Observer, PAN_CELLS, type Take } from "./observer.ts";
import { type Layer, sourceAt, totalOf } from "./potentials.ts";
import { Records } from "./records.ts";
import { FIELD, momentWith, thing } from "./testing/field.ts";
import { bestWithHindsight, type Target } from "./testing/hindsight.ts";

const [WEST, EAST] = [[4, 4] as const, [36, 24] as const];

function film(beats: number, entitiesAt: (beat: number) => Moment["entities"]): Take[] {
  const observer = new Observer(FIELD);
  return Array.from({ length: beats }, (_, beat) => observer.look(momentWith(entitiesAt(beat))));
}

test.each([
  [40, 28],
  [60, 5],
  [4, 30],
])("on a map of %d by %d, every shot is a quarter of it and lies within it", (width, depth) => {
  const grid = new Grid({ from: [0, 0], to: [width, depth] });
  for (const shot of grid.cells.map((cell) => grid.shotOn(cell))) {
    expect(shot.width * shot.depth).toBeCloseTo((width * depth) / 4);
    expect(Math.abs(shot.middle[0] - width / 2) + shot.width / 2).toBeLessThan(width / 2 + 1e-9);
    expect(Math.abs(shot.middle[1] - depth / 2) + shot.depth / 2).toBeLessThan(depth / 2 + 1e-9);
  }
});

test("the camera stands between two who face each other", () => {
  const [take] = film(1, () => [thing("a", [17.3, 14], { tension: 1 }), thing("b", [21, 14], { tension: 1 })]);
  expect(take?.shot.middle[0]).toBeCloseTo(19.1, 0);
});

test("one shot of two things far apart beats a close look at a greater one", () => {
  const pair: Point[] = [
    [3, 4],
    [16, 10],
  ];
  const [take] = film(1, () => [...pair.map((at) => thing("a", at, { work: 1 })), thing("b", EAST, { work: 1.3 })]);
  expect(pair.map((at) => shows((take as Take).shot, at))).toEqual([true, true]);
});

test("each potential has its own layer, which an outburst dims only for a while", () => {
  const takes = film(40, (beat) => [thing("a", WEST, { tension: beat === 0 ? 8 : 2, work: 0.5 })]);
  const peaks = (layer: Layer) => takes.map(({ heat }) => Math.max(...heat[layer]));
  expect(peaks("tension")[0]).toBe(1);
  expect(peaks("tension")[1]).toBeLessThan(0.3);
  expect(peaks("tension").at(-1)).toBe(1);
  expect(peaks("work")[0]).toBeCloseTo(0.5, 1);
  expect(Math.max(...peaks("discovery"))).toBe(0);
});

test("it follows someone who walks without a cut", () => {
  const takes = film(30, (beat) => [thing("a", [5 + beat, 14], { work: 1 })]);
  expect(takes.every(({ shot, cuts }, beat) => cuts === 0 && shows(shot, [5 + beat, 14]))).toBe(true);
});

test("someone who fidgets does not move the camera", () => {
  const takes = film(60, (beat) => [thing("a", [20 + (beat % 2) * 2, 14], { tension: 2 })]);
  expect(new Set(takes.map(({ cell }) => cell.join())).size).toBe(1);
});

test("routine work is panned to, which keeps the cut for the trouble that follows", () => {
  const takes = film(14, (beat) => [
    thing("a", beat === 0 ? WEST : EAST, { work: 0.5 }),
    thing("b", WEST, { tension: beat === 13 ? 2 : 0 }),
  ]);
  expect(takes.slice(-2).map(({ shot, cuts }) => [shows(shot, EAST), shows(shot, WEST), cuts])).toEqual([
    [true, false, 0],
    [false, true, 1],
  ]);
});

test("a contender shines when it beats its own record, and not when it lasts or comes back", () => {
  const records = new Records();
  const shine = (second: number, title: string, level: number) =>
    totalOf(records.shining(ticksIn(second), [{ ...sourceAt(WEST, { work: 1 }), title, level }])).work;
  expect([shine(0, "a", 5), shine(1.5, "a", 5), shine(3, "a", 5)]).toEqual([1, 0.5, 0]);
  expect([shine(10, "a", 4), shine(20, "a", 5), shine(30, "b", 1), shine(40, "a", 6)]).toEqual([0, 0, 1, 1]);
});

test("commitment: however fast the action jumps about, cuts are five seconds apart and pans are slow", () => {
  const takes = film(120, (beat) => [thing("a", beat % 6 < 3 ? WEST : EAST, { tension: 1 })]);
  const moves = takes.slice(1).map((take, beat) => ({ beat, take, before: takes[beat] as Take }));
  const cuts = moves.filter(({ take, before }) => take.cuts > before.cuts).map(({ beat }) => beat);
  expect(cuts.length).toBeGreaterThan(8);
  for (const [index, beat] of cuts.slice(1).entries())
    expect(beat - (cuts[index] as number)).toBeGreaterThanOrEqual(COMMITMENT_BEATS);
  for (const { take, before } of moves.filter(({ beat }) => !cuts.includes(beat)))
    expect(cellsBetween(take.cell, before.cell)).toBeLessThanOrEqual(PAN_CELLS);
});

test("weariness: two scenes as lively as each other take turns", () => {
  const takes = film(400, () => [thing("a", WEST, { tension: 1 }), thing("b", EAST, { tension: 1 })]);
  for (const place of [WEST, EAST]) expect(takes.filter(({ shot }) => shows(shot, place)).length).toBeGreaterThan(120);
});

test("the camera with hindsight catches as much as a plain search of every move", () => {
  const grid = new Grid({ from: [0, 0], to: [40, 1] });
  const { cells } = grid;
  function searched(targets: Target[]): number {
    const known = new Map<string, number>();
    function from(beat: number, cell: Cell, wait: number): number {
      if (targets.every((target) => target.beat < beat)) return 0;
      const key = [beat, cell, wait].join();
      if (!known.has(key)) {
        const pans = cells.filter((next) => cellsBetween(next, cell) <= PAN_CELLS);
        const later = [
          ...pans.map((next) => from(beat + 1, next, Math.max(0, wait - 1))),
          ...(wait === 0 ? cells.map((next) => from(beat + 1, next, COMMITMENT_BEATS - 1)) : []),
        ];
        const caught = targets.filter((target) => target.beat === beat && shows(grid.shotOn(cell), target.at));
        known.set(key, caught.length + Math.max(...later));
      }
      return known.get(key) as number;
    }
    return Math.max(...cells.map((cell) => from(0, cell, 0)));
  }
  const target = fc.record({ beat: fc.nat(26), at: fc.tuple(fc.nat(40), fc.constant(0.5)) });
  fc.assert(
    fc.property(fc.array(target, { minLength: 2, maxLength: 10 }), (targets) => {
      expect(bestWithHindsight(grid, targets)).toBe(searched(targets));
    }),
    { numRuns: 4 },
  );
});
