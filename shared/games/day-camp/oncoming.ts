import { positionAt } from "../../entity.ts";
import type { OutingPicture, TownLane, TownStreet } from "./outing.ts";

export const metresPerSecond = (kmh: number): number => kmh / 3.6;

/** A vehicle counts as passing until its front is this far beyond the crossing. */
const PASSING_M = 6;

/** `away_m` is below 0 for one that is passing. */
export type Oncoming = { id: string; lane: TownLane; away_m: number };

/** What can be seen coming along the street ahead, the nearest first. */
export function oncoming({ street, vehicles }: OutingPicture, { lanes }: TownStreet, tick: number): Oncoming[] {
  return vehicles
    .flatMap(({ id, data, motion }) => {
      const lane = lanes[data.lane];
      if (data.street !== street || !motion || !lane) return [];
      const [x] = positionAt(motion, tick);
      return [{ id, lane, away_m: lane.from === "left" ? -x : x }];
    })
    .filter(({ away_m }) => away_m > -PASSING_M)
    .sort((a, b) => a.away_m - b.away_m);
}
