import { expect, test } from "vitest";
import { distanceBetween } from "../../../shared/entity.ts";
import { newGroup } from "./group.ts";
import { Trial } from "./standard/trial.ts";
import { groupWalk } from "./standard/walks.ts";
import { sendTo, type Walker } from "./walker.ts";
import { type Wall, wallsAlong, wallsRound } from "./walls.ts";

/** They start in file behind a leader at the origin, who heads east. */
function setOff(size: number, walls: Wall[] = []) {
  const trial = new Trial(walls);
  const members = Array.from({ length: size }, (_, rank) => trial.add([-0.6 * rank, 0], 1.34));
  const [leader, group] = [members[0] as Walker, newGroup(members.map(({ id }) => id))];
  trial.crowd.groups.push(group);
  sendTo(leader, [90, 0]);
  const until = (seconds: number) => {
    while (trial.seconds < seconds) trial.step();
  };
  const extent = (axis: 0 | 1) => {
    const all = members.map(({ at }) => at[axis]);
    return Math.max(...all) - Math.min(...all);
  };
  return { trial, members, leader, group, until, extent };
}

test.each([2, 3, 4])("with room, %i walk abreast at the pace that Moussaïd saw", (size) => {
  const { members, until, extent } = setOff(size);
  until(20);
  expect(extent(0)).toBeLessThan(0.3);
  expect(extent(1)).toBeGreaterThan(0.6 * (size - 1));
  for (const { speed_m_s } of members) expect(speed_m_s).toBeCloseTo(1.26 - 0.04 * size, 1);
});

test("three close up into a V on a narrow pavement, and into a file in an alley", () => {
  const between = (width_m: number) => setOff(3, wallsRound([-5, -width_m / 2], [99, width_m / 2]));
  const [pavement, alley] = [between(1.6), between(1)];
  pavement.until(20);
  alley.until(20);
  expect([pavement.group.formation, alley.group.formation]).toEqual(["V", "file"]);
  for (const wing of pavement.members.slice(1)) expect(wing.at[0]).toBeGreaterThan(pavement.leader.at[0]);
  expect(alley.extent(1)).toBeLessThan(0.3);
});

test("a class gathers round a leader who stops, and stands still", () => {
  const { members, leader, until } = setOff(13);
  sendTo(leader, [15, 0]);
  until(45);
  expect(members.map(({ speed_m_s }) => speed_m_s)).toEqual(members.map(() => 0));
  expect(Math.max(...members.map(({ at }) => distanceBetween(at, leader.at)))).toBeLessThan(3.5);
});

test("a leader can turn back through their own class", () => {
  const { members, leader, until } = setOff(13, wallsRound([-30, -1.5], [99, 1.5]));
  until(10);
  sendTo(leader, [-15, 0]);
  until(70);
  expect(leader.goal).toBeNull();
  expect(Math.max(...members.map(({ at }) => distanceBetween(at, leader.at)))).toBeLessThan(4);
});

test("a member with a goal of their own leaves, and afterwards finds the way back round a wall", () => {
  const { members, leader, until } = setOff(2, wallsAlong([-6, 3], [6, 3]));
  const child = members[1] as Walker;
  sendTo(leader, [0, 0]);
  sendTo(child, [0, 5]);
  for (let seconds = 0; child.goal && seconds < 30; seconds += 0.1) until(seconds);
  expect(child.at[1]).toBeGreaterThan(4);
  until(40);
  expect(distanceBetween(child.at, leader.at)).toBeLessThan(1.2);
});

test("when the leader has left the crowd, the next member leads", () => {
  const { trial, members, until, extent } = setOff(3);
  trial.crowd.walkers.shift();
  members.shift();
  sendTo(members[0] as Walker, [20, 0]);
  until(30);
  expect(members[0]?.goal).toBeNull();
  expect(extent(0)).toBeLessThan(1);
});

test("the less they heed, the further they straggle, or the longer a leader waits", () => {
  const walks = (waits: boolean) =>
    [1, 0.5, 0].map((heed) => groupWalk({ size: 6, seed: 1, passersBy: 0, heed, waits }));
  const rises = (values: number[]) => values.slice(1).every((value, at) => value > 1.15 * (values[at] as number));
  const [waiting, striding] = [walks(true), walks(false)];
  expect(striding.map(({ meanSpread_m }) => meanSpread_m)).toSatisfy(rises);
  expect(waiting.map(({ seconds }) => seconds)).toSatisfy(rises);
  for (const { widestSpread_m } of waiting) expect(widestSpread_m).toBeLessThan(4);
});
