import { expect, test } from "vitest";
import { yawAlong } from "./bearing.ts";

const LANES = [{ z: -18 }, { z: -22 }];

test("from the middle of the road, the leader looks straight along it", () => {
  expect(yawAlong("left", LANES, -20)).toBeCloseTo(90);
  expect(yawAlong("right", LANES, -20)).toBeCloseTo(-90);
});

test("from the far pavement, the leader looks back at the road and not at the houses", () => {
  expect(yawAlong("left", LANES, -30)).toBeCloseTo(135);
  expect(yawAlong("right", LANES, -30)).toBeCloseTo(-135);
});
