import { randomStream } from "../../random.ts";
import { acceptsGap, adultCrosser, judgeCrossing, straightAcross, widthOf } from "../crossing.ts";
import { extendTraffic, gapsIn, type Lane, newTraffic, type Street, type Traffic } from "../traffic.ts";

const cars = (way: 1 | -1, width_m: number): Lane => ({ kind: "car", width_m, way, speed_m_s: 11, perHour: 400 });
const BICYCLES: Lane = { kind: "bicycle", width_m: 1.5, way: 1, speed_m_s: 5, perHour: 120 };
export const STREETS: Street[] = [
  [cars(1, 3.5)],
  [cars(1, 3.5), cars(-1, 3.5)],
  [BICYCLES, cars(1, 3.5), cars(-1, 3.5)],
];

const HOURS = 20;
const AHEAD_S = 30;
const SHARE = 0.85;

/** Each gap in many hours of traffic is offered to a new adult, at either kerb in turn. */
export function gapsAccepted(street: Street, seed: number) {
  const random = randomStream("kerb", seed);
  const [whole, inSight] = [1, 2].map(() => newTraffic(street, randomStream("traffic", seed))) as [Traffic, Traffic];
  extendTraffic(whole, HOURS * 3600);
  let leastMargin_s = Number.POSITIVE_INFINITY;
  const offers = gapsIn(whole).map(({ opens_s, closes_s }, count): Offer => {
    extendTraffic(inSight, opens_s + AHEAD_S, opens_s);
    const adult = adultCrosser(random);
    const kerb = count % 2 ? "first" : "second";
    const isTaken = acceptsGap(inSight, adult, kerb, opens_s);
    const verdict = isTaken ? judgeCrossing(inSight, straightAcross(street, kerb, opens_s, adult.pace_m_s)) : undefined;
    leastMargin_s = Math.min(leastMargin_s, verdict?.margin_s ?? leastMargin_s);
    return { gap_s: closes_s - opens_s, isTaken };
  });
  return { width_m: widthOf(street), gap85_s: mostlyTaken(offers), leastMargin_s };
}

type Offer = { gap_s: number; isTaken: boolean };

/** The length of gap that is taken 85% of the time: the cut that errs least, if a refusal above it weighs 85 to 15. */
function mostlyTaken(offers: Offer[]): number {
  let [errors, least, cut_s] = [0, 0, 0];
  for (const { gap_s, isTaken } of offers.toSorted((a, b) => a.gap_s - b.gap_s)) {
    errors += isTaken ? 1 - SHARE : -SHARE;
    if (errors < least) [least, cut_s] = [errors, gap_s];
  }
  return cut_s;
}
