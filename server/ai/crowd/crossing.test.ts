import { expect, test } from "vitest";
import { randomStream } from "../random.ts";
import { acceptsGap, type Footprint, judgeCrossing, straightAcross } from "./crossing.ts";
import { extendTraffic, frontOf, gapsIn, type Lane, newTraffic, type Traffic, type Vehicle } from "./traffic.ts";

const CARS: Lane = { kind: "car", width_m: 3, way: 1, speed_m_s: 10, perHour: 600 };
const BICYCLES: Lane = { kind: "bicycle", width_m: 1, way: -1, speed_m_s: 5, perHour: 200 };
const STREET = [CARS, BICYCLES];

/** Vehicles that each take a second to pass. */
const passing = (...all: [lane: number, arrives_s: number][]): Traffic => ({
  street: STREET,
  lanes: [],
  vehicles: all.map(([lane, arrives_s], id) => ({ id, lane, arrives_s, leaves_s: arrives_s + 1 })),
});
const track = (...all: [number, number][]): Footprint[] => all.map(([at_s, across_m]) => ({ at_s, across_m }));
/** At 1 m/s from the first kerb, a body is out of the cars' lane after 3.4 s, and of the bicycles' after 4.4 s. */
const crossAt = (start_s: number) => straightAcross(STREET, "first", start_s, 1);

test("each lane carries its flow, and no vehicle runs into the one ahead", () => {
  const traffic = newTraffic(STREET, randomStream(1));
  extendTraffic(traffic, 20 * 3600);
  STREET.forEach(({ perHour }, index) => {
    const lane = traffic.vehicles.filter((vehicle) => vehicle.lane === index);
    expect(lane.length / 20 / perHour).toBeCloseTo(1, 1);
    expect(lane.slice(1).every(({ arrives_s }, at) => arrives_s > (lane[at] as Vehicle).leaves_s + 1)).toBe(true);
  });
});

test("the vehicles depend on the seed, and not on how the stream is extended or saved", () => {
  const madeAtOnce = (seed: number) => {
    const traffic = newTraffic(STREET, randomStream(seed));
    extendTraffic(traffic, 300, 200);
    return traffic;
  };
  let bitByBit = newTraffic(STREET, randomStream(1));
  for (let second = 0; second <= 300; second++) {
    extendTraffic(bitByBit, second, second - 100);
    bitByBit = JSON.parse(JSON.stringify(bitByBit));
  }
  expect(bitByBit).toEqual(madeAtOnce(1));
  expect(bitByBit.vehicles).not.toEqual(madeAtOnce(2).vehicles);
});

test.each([{ perHour: 3000 }, { perHour: 0 }, { speed_m_s: 0 }, { width_m: Number.NaN }])(
  "a lane with %o is refused",
  (fault) => {
    expect(() => newTraffic([BICYCLES, { ...CARS, ...fault }], randomStream(1))).toThrow("Lane 2");
  },
);

test("a vehicle comes from its own side", () => {
  const traffic = passing([0, 2], [1, 2]);
  expect(traffic.vehicles.map((vehicle) => frontOf(traffic, vehicle, 0))).toEqual([-20, 10]);
});

test("a gap needs every lane to be empty", () => {
  expect(gapsIn(passing([0, 0], [1, 0.5], [0, 4], [1, 9]))).toEqual([
    { opens_s: 1.5, closes_s: 4 },
    { opens_s: 5, closes_s: 9 },
  ]);
});

test("a far lane needs a longer gap than a near one, and nobody steps off while something passes", () => {
  const crosser = { pace_m_s: 1, caution_s: 2 };
  expect(acceptsGap(passing([0, 5.5]), crosser, "first", 0)).toBe(true);
  expect(acceptsGap(passing([0, 5.3]), crosser, "first", 0)).toBe(false);
  expect(acceptsGap(passing([0, 5.5]), crosser, "second", 0)).toBe(false);
  expect(acceptsGap(passing([1, 0]), crosser, "first", 0.5)).toBe(false);
  expect(acceptsGap(passing([1, 0]), crosser, "first", 1)).toBe(true);
});

test("a verdict has the gap taken, and the margin to the closest vehicle, which need not be the first", () => {
  const verdict = judgeCrossing(passing([0, 0], [0, 8], [1, 8.5]), crossAt(2));
  expect(verdict).toMatchObject({ gap_s: 7, margin_s: expect.closeTo(2.1), closest: { lane: 1 } });
});

test("the margin is negative for whoever is in a lane with a vehicle, however often their place was noted", () => {
  const traffic = passing([0, 0], [0, 4]);
  const everyTick = Array.from({ length: 45 }, (_, tick) => ({ at_s: 2 + tick / 10, across_m: tick / 10 - 0.2 }));
  for (const one of [crossAt(2), everyTick]) expect(judgeCrossing(traffic, one)?.margin_s).toBeCloseTo(-1.4);
  expect(judgeCrossing(traffic, crossAt(0.5))).toMatchObject({ gap_s: 0, closest: { id: 0 } });
});

test("somebody who steps out, freezes and turns back is judged on the lane that they were in", () => {
  const verdict = judgeCrossing(passing([0, 0], [1, 5], [0, 7]), track([0, -1], [2, -1], [4, 1], [5, 1], [7, -1]));
  expect(verdict).toMatchObject({ gap_s: 4, margin_s: expect.closeTo(0.8), closest: { lane: 0 } });
});

test("an empty street bounds nothing, and the pavement is no crossing", () => {
  expect(judgeCrossing(passing(), crossAt(0))).toEqual({ gap_s: null, margin_s: null, closest: null });
  expect(judgeCrossing(passing([0, 1]), track([0, -2], [5, -0.2]))).toBeUndefined();
});
