import { expect, test } from "vitest";
import type { standardReport } from "../ai/crowd/standard/report.ts";
import { expectOneLineCause, jsonOf, understudy } from "./testing/command.ts";

const within = (least: number, most: number) => expect.toSatisfy((value: number) => value >= least && value <= most);
const about = (speed: number) => within(speed - 0.15, speed + 0.15);

test("the walking model meets the standard tests", async () => {
  const report = await jsonOf<ReturnType<typeof standardReport>>("validate", "crowd");
  expect(report).toMatchObject({
    speedByDensity: [
      { density: 0.5, speed: about(1.3) },
      { density: 1, speed: about(1.06) },
      { density: 2, speed: about(0.61) },
      { density: 3, speed: about(0.33) },
    ],
    bottleneckFlow: within(1.3, 2.1),
    throughWalls: 0,
    stuck: 0,
    twoWay: { speed: within(0.8, 1.2) },
    rimea: { corridor_s: within(26, 34) },
    groups: [2, 3, 4, 13].map((size) => ({ size, meanSpread_m: within(0.4, 1.5), widestSpread_m: within(0.4, 3.5) })),
    crossings: [3.5, 7, 8.5].map((width_m) => ({ width_m, gap85_s: within(5.3, 9.4), leastMargin_s: within(1, 3) })),
  });
  expect(report.rimea.twoExits_s / report.rimea.fourExits_s).toEqual(within(1.6, 2.4));
});

test("a seed that is no whole number is refused", async () => {
  expectOneLineCause(await understudy(["validate", "crowd", "--seed", "1.5"]), "--seed", "whole number");
});
