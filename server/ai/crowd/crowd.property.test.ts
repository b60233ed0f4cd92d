import fc from "fast-check";
import { expect, test } from "vitest";
import type { Point } from "../../../shared/entity.ts";
import { runs } from "../../testing/counts.ts";
import { distanceTo, moved } from "../plane.ts";
import { Trial } from "./standard/trial.ts";
import { RADIUS_M, sendTo } from "./walker.ts";
import { type Wall, wallsRound } from "./walls.ts";

const metres = (least: number, most: number) => fc.integer({ min: least * 20, max: most * 20 }).map((n) => n / 20);
const point = fc.tuple(metres(0, 12), metres(0, 12));
const wall = fc.tuple(point, metres(-4, 4), metres(-4, 4)).map(([from, x, z]): Wall => [from, moved(from, [x, z])]);
const walk = fc.record({ from: point, to: point, pace: metres(0.5, 4) });
const some = <Item>(item: fc.Arbitrary<Item>, maxLength: number) => fc.array(item, { maxLength, size: "max" });
const options = { seed: 1, numRuns: runs({ quick: 40, full: 1500 }) };

function among(walls: Wall[], walks: { from: Point; to: Point; pace: number }[]): Trial {
  const trial = new Trial([...wallsRound([-1, -1], [13, 13]), ...walls]);
  for (const { from, to, pace } of walks) {
    if (trial.ground.hasRoomAt(from) && trial.ground.hasRoomAt(to)) sendTo(trial.add(from, pace), to);
  }
  return trial;
}

test("among any walls, at any pace up to a run, no body enters a wall", () => {
  fc.assert(
    fc.property(some(wall, 12), some(walk, 25), (walls, walks) => {
      const trial = among(walls, walks);
      let nearest_m = RADIUS_M;
      while (trial.seconds < 10) {
        trial.step();
        for (const { at } of trial.crowd.walkers)
          nearest_m = Math.min(nearest_m, ...walls.map((one) => distanceTo(one, at)));
      }
      expect(trial.throughWalls).toBe(0);
      expect(nearest_m).toBeCloseTo(RADIUS_M, 5);
    }),
    options,
  );
});

test("among any walls, all who have a way arrive", () => {
  fc.assert(
    fc.property(some(wall, 12), some(walk, 10), (walls, walks) => {
      const trial = among(walls, walks);
      trial.empty(180, ({ goal, route }) => !goal || (trial.crowd.tick === 1 && route?.length === 0));
      expect(trial.crowd.walkers).toEqual([]);
    }),
    options,
  );
});
