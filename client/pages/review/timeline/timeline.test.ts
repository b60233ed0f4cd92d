import { expect, test } from "vitest";
import { lineOf, rangeOf, stintsOf, strokesOf } from "./drawing.ts";
import { COLUMNS, deepestZoom, nearest, spanAround, tickAt } from "./scale.ts";

const at = (...ticks: number[]) => ticks.map((tick) => ({ tick }));

test("zooming keeps the playhead in the middle, and stays inside the recording", () => {
  expect(spanAround(700, 1600, 0)).toEqual({ from: 0, to: 1600 });
  expect(spanAround(700, 1600, 1)).toEqual({ from: 500, to: 900 });
  expect(spanAround(1590, 1600, 2)).toEqual({ from: 1500, to: 1600 });
  expect([0, 700, 42_000].map(deepestZoom)).toEqual([0, 0, 3]);
});

test("a click beside a mark lands on it, and one further away stays where it is", () => {
  const span = { from: 1000, to: 2000 };
  expect([-1, 0.25, 2].map((share) => tickAt(span, share))).toEqual([1000, 1250, 2000]);
  expect(nearest(at(1240, 1255, 1300), span, 1250, 0.01)).toEqual({ tick: 1255 });
  expect(nearest(at(999, 1300), span, 1002, 0.01)).toBeUndefined();
});

test("a lane has at most a stroke for each column, however many events there are", () => {
  const crowd = Array.from({ length: 42_000 }, (_, tick) => ({ tick }));
  expect(strokesOf(crowd, { from: 0, to: 42_000 }, 0, 9).match(/M/g)).toHaveLength(COLUMNS + 1);
  expect(strokesOf(at(5, 150, 999), { from: 100, to: 200 }, 0, 9)).toBe("M250 0V9");
});

test("a zoomed curve runs from edge to edge", () => {
  const points = [0, 10, 20, 30, 40].map((tick): [number, number] => [tick, tick]);
  expect(lineOf(points, { from: 15, to: 25 }, rangeOf(points))).toBe("M-250.0 72.5L250.0 50.0L750.0 27.5");
  expect(lineOf([[0, 7]], { from: 0, to: 10 }, { least: 7, most: 7 })).toBe("M0.0 50.0");
});

test("an NPC holds a seat whenever no person does", () => {
  const player = { number: 1, name: "Pat" };
  const tenures = [
    { tick: 0, seat: "blue", player },
    { tick: 20, seat: "red", player },
    { tick: 50, seat: "red", player: null },
  ];
  expect(stintsOf(tenures, "blue", 90)).toEqual([{ from: 0, to: 90, player }]);
  expect(stintsOf(tenures, "red", 90)).toEqual([
    { from: 0, to: 20, player: null },
    { from: 20, to: 50, player },
    { from: 50, to: 90, player: null },
  ]);
});
