import { expect, test } from "vitest";
import type { Point } from "../../../shared/entity.ts";
import { shows } from "../../../shared/observer/grid.ts";
import { FIELD, momentWith, thing } from "../../../shared/observer/testing/field.ts";
import { Operator } from "./operator.ts";

const [WEST, EAST] = [[4, 4] as const, [36, 24] as const];
const at = (place: Point, tick: number) => momentWith([thing("a", place, { tension: 1 })], tick);

/** How far the shot moves in each frame of a minute, at ten frames a second. */
function moves(placeAt: (frame: number) => Point, speed: number, calm: boolean): number[] {
  const operator = new Operator(FIELD);
  const xs = Array.from(
    { length: 600 },
    (_, frame) => operator.sightOf(at(placeAt(frame), frame * speed), frame / 10, calm).shot.middle[0],
  );
  return xs.slice(1).map((x, frame) => Math.abs(x - (xs[frame] as number)));
}

test.each([1, 8])("at speed %d it cuts at most twelve times in a real minute", (speed) => {
  const cuts = moves((frame) => (frame % 30 < 15 ? WEST : EAST), speed, false).filter((move) => move > 5);
  expect(cuts.length).toBeGreaterThan(5);
  expect(cuts.length).toBeLessThanOrEqual(12);
});

test("with reduced motion it never glides", () => {
  const pacing = (frame: number): Point => [20 + 9 * Math.sin(frame / 50), 14];
  expect(moves(pacing, 1, false).filter(Boolean).length).toBeGreaterThan(100);
  expect(moves(pacing, 1, true).filter(Boolean).length).toBeLessThanOrEqual(12);
});

test.each([100, 5000])("a seek to tick %d finds the action at once", (tick) => {
  const operator = new Operator(FIELD);
  for (const frame of [0, 1, 2]) operator.sightOf(at(WEST, 1000 + frame), frame / 10, false);
  expect(shows(operator.sightOf(at(EAST, tick), 0.3, false).shot, EAST)).toBe(true);
});

test("a pause gives the stage nothing to redraw", () => {
  const [operator, moment] = [new Operator(FIELD), at(WEST, 5)];
  const first = operator.sightOf(moment, 0, false);
  const later = operator.sightOf(moment, 60, false);
  expect(later.heat).toBe(first.heat);
  expect(later.shot).toEqual(first.shot);
});
