import type { Point } from "../../../../shared/entity.ts";
import { type Block, housesOf, type TownStreet, WAY_HALF_WIDTH_M } from "../../../../shared/games/day-camp/outing.ts";
import { acceptsGap, adultCrosser } from "../../../ai/crowd/crossing.ts";
import { newGroup } from "../../../ai/crowd/group.ts";
import { adultPace, newWalker, sendTo, type Walker } from "../../../ai/crowd/walker.ts";
import { chance, draw, pick, type Random } from "../../../ai/random.ts";
import { clockOf, LEADER, type Outing, type Party, type Road, walkerOf } from "./state.ts";
import { type Layout, layoutOf, SIDE_STREET_M } from "./town.ts";

/** About half of them walk in company. */
const SIZES = [1, 1, 1, 1, 2, 2, 3];
const CROSSES = 0.5;
const DOORSTEP_M = 0.5;
/** They wait beside the children's line, and a little back from the kerb. */
const WAITING = { aside_m: 3.1, back_m: 1 };
const OUT_OF_SIGHT_M = 14;

/** Along the way, and round the corners of the streets at either end. */
function doorsOf(block: Block, side: number): Point[] {
  const corners = [block.from + DOORSTEP_M, block.to - DOORSTEP_M].map((z): Point => [side * SIDE_STREET_M, z]);
  return [...housesOf(block).map(({ z }): Point => [side * (WAY_HALF_WIDTH_M - DOORSTEP_M), z]), ...corners];
}

function doorIn({ blocks, ground }: Layout, block: number, side: number, random: Random): Point {
  return pick(
    random,
    doorsOf(blocks[block] as Block, side).filter(
      (door) => ground.hasRoomAt(door) && ground.isClear(door, [door[0] - side * 1.5, door[1]]),
    ),
  ) as Point;
}

function kerbOf({ near, far }: TownStreet, kerb: "first" | "second", side: number): Point {
  return [side * WAITING.aside_m, kerb === "first" ? near + WAITING.back_m : far - WAITING.back_m];
}

/** Somebody comes out of a door near the group, alone or in company, with another door to go to. */
export function sendOut({ world, play }: Outing): void {
  const layout = layoutOf(world.script);
  const { random, crowd, parties, street } = play;
  if (parties.flatMap(({ members }) => members).length >= layout.passersBy) return;
  const block = Math.min(layout.streets.length, street + Number(chance(random, 0.55)));
  const side = chance(random, 0.5) ? 1 : -1;
  const [x, z] = doorIn(layout, block, side, random);
  const walkers = Array.from({ length: pick(random, SIZES) as number }, (_, rank) =>
    newWalker(`passer-by:${play.strangersMet++}`, [x - side * 0.45 * rank, z + 0.05 * draw(random)], adultPace(random)),
  ).reverse();
  const [first] = walkers as [Walker];
  const party: Party = { members: walkers.map(({ id }) => id), crossing: null };
  const ahead = layout.streets[street];
  if (walkers.length === 1 && ahead && chance(random, CROSSES)) {
    const from = block === street ? "first" : "second";
    party.crossing = { ...adultCrosser(random, first.pace_m_s), street, from, stage: "coming" };
    sendTo(first, kerbOf(ahead, from, side), 0.5);
  } else sendTo(first, doorIn(layout, block, -side, random), 0.6);
  crowd.walkers.push(...walkers);
  if (walkers.length > 1) crowd.groups.push(newGroup(party.members));
  parties.push(party);
}

/** They cross by their own judgement, in gaps that may be far too short for a class. At their door, they go in. */
export function guidePassersBy(outing: Outing): void {
  const { world, play } = outing;
  const layout = layoutOf(world.script);
  for (const party of [...play.parties]) {
    const first = walkerOf(play, party.members[0] as string);
    const { crossing } = party;
    if (first.at[1] > walkerOf(play, LEADER).at[1] + OUT_OF_SIGHT_M || (!first.goal && !crossing))
      dismiss(outing, party);
    if (!crossing) continue;
    const { street, from, stage } = crossing;
    const side = first.at[0] < 0 ? -1 : 1;
    if (stage === "across") {
      first.pace_m_s = crossing.pace_m_s;
      if (first.goal) continue;
      party.crossing = null;
      sendTo(first, doorIn(layout, street + Number(from === "first"), side, play.random), 0.6);
    } else if (!first.goal) {
      crossing.stage = "waiting";
      // They have a step to go before the kerb.
      const off_s = clockOf(outing) + WAITING.back_m / crossing.pace_m_s;
      const { traffic } = play.roads[street] as Road;
      if (!acceptsGap(traffic, crossing, from, off_s)) continue;
      crossing.stage = "across";
      sendTo(first, kerbOf(layout.streets[street] as TownStreet, from === "first" ? "second" : "first", side), 0.5);
    }
  }
}

function dismiss({ play }: Outing, party: Party): void {
  const { crowd } = play;
  play.parties = play.parties.filter((each) => each !== party);
  crowd.walkers = crowd.walkers.filter(({ id }) => !party.members.includes(id));
  crowd.groups = crowd.groups.filter(({ members }) => members[0] !== party.members[0]);
  for (const id of party.members) delete play.legs[id];
}
