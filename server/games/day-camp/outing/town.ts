import type { Point } from "../../../../shared/entity.ts";
import { metresPerSecond } from "../../../../shared/games/day-camp/oncoming.ts";
import {
  type Block,
  LANE_WIDTH_M,
  PAVEMENT_M,
  type Town,
  type TownLane,
  type TownStreet,
  WAY_HALF_WIDTH_M,
} from "../../../../shared/games/day-camp/outing.ts";
import { Ground } from "../../../ai/crowd/ground.ts";
import type { Street } from "../../../ai/crowd/traffic.ts";
import { wallsAlong, wallsRound } from "../../../ai/crowd/walls.ts";
import { roundedTo } from "../../../ai/range.ts";
import type { Script } from "../script/script.ts";
import type { StreetScript, TownScript } from "./script.ts";

/** A brisk walk, which the smallest child can keep up. */
export const CROSSING_M_S = 1.5;
/** Of a child who was left behind. */
export const RUNNING_M_S = 2.4;
/** How far behind the kerb the leader stands, and each of the two rows of children. */
export const LINE_M = { leader: 0.45, rows: [1.15, 1.8] as const };
/** People cross within this of the middle of the way, and vehicles stop short of it. */
export const CROSSING_HALF_WIDTH_M = 3.6;
/** Until the back row has got going. */
const SETTING_OFF_S = 0.9;
const FIRST_BLOCK_EXTRA_M = 10;
const LAST_BLOCK_M = 14;
/** How far the walls run along each street, which is as far as anybody walks. */
export const SIDE_STREET_M = 16;
const CLEARANCE_M = 0.1;
const SIGHT = { aside_m: 4.2, half_m: 0.6 };

/** From the word to go until the last child has left the lane that ends this far from the kerb. */
export const timeToClear = (across_m: number): number => SETTING_OFF_S + (LINE_M.rows[1] + across_m) / CROSSING_M_S;

export const timeToLeave = ({ near }: TownStreet, { z, kind }: TownLane): number =>
  timeToClear(near - z + LANE_WIDTH_M[kind] / 2);

export const lanesOf = ({ lanes }: StreetScript): Street =>
  lanes.map(({ kind, from, kmh, perHour }) => ({
    kind,
    width_m: LANE_WIDTH_M[kind],
    way: from === "left" ? 1 : -1,
    speed_m_s: metresPerSecond(kmh),
    perHour,
  }));

const tenths = (value: number) => roundedTo(value, 10);

/** Lays the streets out one after the other, from z = 0. */
export function planOf({ destination, streets: scripts }: TownScript): Town {
  const blocks: Block[] = [];
  let z = 0;
  const streets = Object.values(scripts).map(({ name, practice, walk, sight, lanes }, index): TownStreet => {
    blocks.push({ from: index === 0 ? FIRST_BLOCK_EXTRA_M : z, to: tenths(z - walk) });
    const at: Point = [index % 2 ? SIGHT.aside_m : -SIGHT.aside_m, tenths(z - 0.6 * walk)];
    const near = tenths(z - walk - PAVEMENT_M);
    let far = near;
    const laid = lanes.map(({ kind, from, kmh }) => {
      far = tenths(far - LANE_WIDTH_M[kind]);
      return { kind, from, kmh, z: far + LANE_WIDTH_M[kind] / 2 };
    });
    z = tenths(far - PAVEMENT_M);
    const needs_s = tenths(timeToClear(near - far));
    return { name, practice, near, far, lanes: laid, needs_s, sight: sight && { kind: sight, at } };
  });
  return { destination, streets, blocks: [...blocks, { from: z, to: tenths(z - LAST_BLOCK_M) }] };
}

/** The walls that leave only the middle of the way open, between two depths. */
const passage = (halfWidth_m: number, from: number, to: number) =>
  [1, -1].flatMap((side) => {
    const [corner, end] = [side * halfWidth_m, side * (SIDE_STREET_M + 2)];
    return wallsAlong([end, from], [corner, from], [corner, to], [end, to]);
  });

export type Layout = Town & { ground: Ground; scripts: StreetScript[]; passersBy: number };

const layouts = new WeakMap<TownScript, Layout>();

/** Of a script that has a town. It is made when first walked through. */
export function layoutOf({ town }: Pick<Script, "town">): Layout {
  const script = town as TownScript;
  const known = layouts.get(script);
  if (known) return known;
  const plan = planOf(script);
  const fronts = plan.blocks.flatMap(({ from, to }) => passage(WAY_HALF_WIDTH_M, from, to));
  // Whoever cut the corner of a crossing would walk into the vehicles that have stopped for it.
  const kerbs = plan.streets.flatMap(({ near, far }) => passage(CROSSING_HALF_WIDTH_M - CLEARANCE_M, near, far));
  const { half_m } = SIGHT;
  const sights = plan.streets.flatMap(({ sight }) =>
    sight ? wallsRound([sight.at[0] - half_m, sight.at[1] - half_m], [sight.at[0] + half_m, sight.at[1] + half_m]) : [],
  );
  const ground = new Ground([...fronts, ...kerbs, ...sights]);
  const layout = { ...plan, ground, scripts: Object.values(script.streets), passersBy: script.passersBy };
  layouts.set(script, layout);
  return layout;
}
