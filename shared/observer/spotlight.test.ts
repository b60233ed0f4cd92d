import { expect, test } from "vitest";
import { interestOf, Spotlight } from "./spotlight.ts";
import { FIELD, momentWith, thing } from "./testing/field.ts";

test("a room in trouble is more interesting than one at work", () => {
  const [trouble = 0, work = 0] = [{ tension: 1 }, { work: 1 }].map((potentials) =>
    interestOf(FIELD, momentWith([thing("a", [0, 0], potentials)])),
  );
  expect(trouble).toBeGreaterThan(work);
});

test("the spotlight keeps a room for ten seconds, unless the room goes", () => {
  const spotlight = new Spotlight();
  expect(spotlight.pick({ a: 2, b: 1 }, 0)).toBe("a");
  expect(spotlight.pick({ a: 0, b: 9 }, 9)).toBe("a");
  expect(spotlight.pick({ a: 0, b: 9 }, 10)).toBe("b");
  expect(spotlight.pick({ a: 0 }, 11)).toBe("a");
  expect(spotlight.pick({}, 12)).toBeNull();
});

test("weariness gives each of eight equal rooms a turn, but never takes it from a crisis", () => {
  const rooms = Object.fromEntries([..."abcdefgh"].map((room) => [room, 1]));
  const shown = (interests: Record<string, number>) => {
    const spotlight = new Spotlight();
    return new Set(Array.from({ length: 300 }, (_, second) => spotlight.pick(interests, second)));
  };
  expect(shown(rooms).size).toBe(8);
  expect(shown({ ...rooms, c: 5 })).toEqual(new Set(["c"]));
});
