import { expect, test } from "vitest";
import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { type Crowd, stepCrowd } from "./crowd.ts";
import { Ground } from "./ground.ts";
import { Trial } from "./standard/trial.ts";
import { errandsInTown } from "./testing/town.ts";
import { newWalker, sendTo } from "./walker.ts";
import { wallsAlong, wallsRound } from "./walls.ts";

function run(trial: Trial, seconds: number, each = () => {}): void {
  for (const end = trial.seconds + seconds; trial.seconds < end; each()) trial.step();
}

test("a crowd that is saved and restored at every tick, on new ground, goes on as its twin does", () => {
  const { crowd, ground } = errandsInTown(40, 1, 1);
  for (const walker of crowd.walkers) walker.heed = 0.5;
  let twin: Crowd = JSON.parse(JSON.stringify(crowd));
  for (let tick = 0; tick < 150; tick++) {
    stepCrowd(crowd, ground);
    stepCrowd(twin, new Ground(ground.walls));
    twin = JSON.parse(JSON.stringify(twin));
  }
  expect(twin).toStrictEqual(crowd);
});

test("somebody sets off at the next tick, and their arrival is told once", () => {
  const trial = new Trial([]);
  const walker = trial.add([0, 0]);
  trial.step();
  sendTo(walker, [-3, 0]);
  trial.step();
  expect(walker.at[0]).toBeLessThan(0);
  expect(Array.from({ length: 60 }, () => trial.step()).flat()).toEqual([walker]);
  expect(distanceBetween(walker.at, [-3, 0])).toBeLessThanOrEqual(0.3);
});

test("two who meet head on pass on their right, without touching", () => {
  const trial = new Trial([]);
  const [east, west] = [trial.add([-5, 0], 1.3), trial.add([5, 0], 1.3)];
  sendTo(east, [5, 0]);
  sendTo(west, [-5, 0]);
  let closest = { apart: 10, east: east.at };
  run(trial, 9, () => {
    const apart = distanceBetween(east.at, west.at);
    if (apart < closest.apart) closest = { apart, east: east.at };
  });
  expect([east.goal, west.goal]).toEqual([null, null]);
  expect(closest.apart).toBeGreaterThan(0.45);
  expect(closest.east[1]).toBeGreaterThan(0);
});

test("a brisk walker overtakes a slow one, on the side that has room", () => {
  const trial = new Trial(wallsRound([-1, 0], [40, 2]));
  const [brisk, slow] = [trial.add([0, 1.7], 1.6), trial.add([3, 1.6], 0.8)];
  for (const walker of [brisk, slow]) sendTo(walker, [39, 1.6]);
  run(trial, 10);
  expect(brisk.at[0]).toBeGreaterThan(slow.at[0] + 2);
});

test("somebody who stands in a doorway makes way", () => {
  const trial = new Trial([1, -1].flatMap((side) => wallsAlong([0, 0.3 * side], [0, 9 * side])));
  trial.add([0, 0]);
  const walker = trial.add([-3, 0]);
  sendTo(walker, [3, 0]);
  run(trial, 15);
  expect(walker.goal).toBeNull();
});

test("people who start on one spot come apart", () => {
  const trial = new Trial([]);
  const people = [1, 2, 3, 4].map(() => trial.add([0, 0], 1.3));
  for (const walker of people) sendTo(walker, [50, 0]);
  run(trial, 5);
  for (const walker of people) {
    expect(walker.at[0]).toBeGreaterThan(2);
    expect(people.filter(({ at }) => distanceBetween(at, walker.at) < 0.4)).toEqual([walker]);
  }
});

test("with no way to the goal they stand, even beside it, and go when a door opens", () => {
  const room = wallsRound([0, 0], [4, 4]);
  const trial = new Trial(room);
  const walker = trial.add([-0.3, 2]);
  sendTo(walker, [0.3, 2], 1);
  run(trial, 2);
  expect(walker).toMatchObject({ at: [-0.3, 2], route: [], goal: { at: [0.3, 2] } });
  const opened = new Ground(room.slice(1));
  for (let tick = 0; tick < 100; tick++) stepCrowd(trial.crowd, opened);
  expect(walker.goal).toBeNull();
  expect(walker.at[0]).toBeGreaterThan(0);
});

test("a route takes the shorter side, and no slit that is narrower than a body", () => {
  const ground = new Ground([...wallsAlong([0, -2], [0, -0.1]), ...wallsAlong([0, 0.1], [0, 6])]);
  expect(ground.route([-3, 0], [3, 0])).toEqual([
    [expect.closeTo(-0.3), -2.3],
    [expect.closeTo(0.3), -2.3],
    [3, 0],
  ]);
});

test("what is not a number is refused before it can spread", () => {
  const nowhere: Point = [Number.NaN, 0];
  expect(() => newWalker("a", nowhere)).toThrow("Walker a");
  expect(() => sendTo(newWalker("a", [0, 0]), nowhere)).toThrow("finite goal");
  expect(() => new Ground(wallsAlong([0, 0], [Number.POSITIVE_INFINITY, 0]))).toThrow("finite ends");
});

test("the watch on walls counts a step through one", () => {
  const trial = new Trial(wallsAlong([1, -1], [1, 1]));
  sendTo(trial.add([0, 0]), [2, 0]);
  Object.assign(trial.ground, { wallsNear: () => [], isClear: () => true });
  run(trial, 3);
  expect(trial.throughWalls).toBe(1);
});
