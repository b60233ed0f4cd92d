import { CLOSE_S, type Crossing, SAFE_S, type TownStreet } from "../../../../shared/games/day-camp/outing.ts";
import { judgeCrossing, straightAcross, widthOf } from "../../../ai/crowd/crossing.ts";
import { gapsIn } from "../../../ai/crowd/traffic.ts";
import { best } from "../../../ai/range.ts";
import { type Attempt, clockOf, LEADER, type Outing, type Road } from "./state.ts";
import { CROSSING_M_S } from "./town.ts";

/** From the word to go until the leader is on the road. */
const FIRST_STEP_S = 0.4;
/** A shorter gap is no choice at all. */
const LEAST_GAP_S = 2;
/** A gap is ample with this to spare beyond a safe crossing. */
const AMPLE_S = 2;
/** Nothing further off is known, or matters. */
const LONGEST_S = 30;

const tenths = (seconds: number) => Math.floor(10 * Math.min(LONGEST_S, seconds)) / 10 + 0;

/** Whether somebody stands in a lane whose next vehicle was due within so many seconds. */
export function isAboutToMeet(
  { traffic }: Road,
  { vehicles }: Attempt,
  across_m: number,
  now_s: number,
  within_s: number,
) {
  const lane = traffic.street.findIndex((_, index) => across_m < widthOf(traffic.street.slice(0, index + 1)));
  return (
    across_m > 0 &&
    vehicles.some((each) => each.lane === lane && each.arrives_s > now_s && each.arrives_s < now_s + within_s)
  );
}

/** Judges everyone's track against the traffic as it was coming, so that a driver's braking earns the leader nothing. */
export function verdictOn(outing: Outing, street: TownStreet, attempt: Attempt): Crossing {
  const { play } = outing;
  const { tick, waited_s, looked, leftBehind, helped, vehicles, tracks } = attempt;
  const traffic = { ...(play.roads[play.street] as Road).traffic, vehicles };
  const off_s = clockOf(outing, tick) + FIRST_STEP_S;
  // Nor does having stopped short of a vehicle: the crossing that was meant is judged too.
  const meant = [LEADER, straightAcross(traffic.street, "first", off_s, CROSSING_M_S)] as const;
  const meetings = [meant, ...Object.entries(tracks)].flatMap(([who, track]) => {
    const { margin_s = null, closest = null } = judgeCrossing(traffic, track) ?? {};
    return margin_s === null || closest === null ? [] : [{ who, lane: closest.lane, margin_s }];
  });
  const closest = best(meetings, ({ margin_s }) => -margin_s);
  const margin_s = tenths(closest?.margin_s ?? LONGEST_S);

  const gaps = gapsIn(traffic);
  const last = { opens_s: vehicles.at(-1)?.leaves_s ?? off_s, closes_s: Number.POSITIVE_INFINITY };
  const taken = gaps.find(({ closes_s }) => closes_s > off_s) ?? last;
  const came_s = off_s - waited_s;
  const ready_s = play.linedUp === null ? Number.POSITIVE_INFINITY : clockOf(outing, play.linedUp);
  const refused = gaps
    .filter(({ opens_s, closes_s }) => closes_s <= off_s && closes_s - Math.max(opens_s, came_s) >= LEAST_GAP_S)
    .map(({ opens_s, closes_s }) => ({
      gap_s: tenths(closes_s - Math.max(opens_s, came_s)),
      missed: closes_s - Math.max(opens_s, ready_s) >= street.needs_s + SAFE_S + AMPLE_S,
    }));
  return {
    street: play.street,
    tick,
    waited_s,
    refused,
    gap_s: tenths(taken.closes_s - taken.opens_s),
    late_s: tenths(Math.max(0, off_s - FIRST_STEP_S - taken.opens_s)),
    margin_s,
    closest: closest ? { who: closest.who, lane: closest.lane } : null,
    grade: margin_s < CLOSE_S ? "close" : margin_s < SAFE_S ? "tight" : "safe",
    looked,
    leftBehind,
    helped,
  };
}
