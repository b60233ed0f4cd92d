import type { Block, TownStreet } from "../../../../shared/games/day-camp/outing.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import { newCrowd, stepCrowd } from "../../../ai/crowd/crowd.ts";
import { type Group, newGroup } from "../../../ai/crowd/group.ts";
import { halt, newWalker, sendTo, TICK_S } from "../../../ai/crowd/walker.ts";
import { draw, randomStream, shuffled } from "../../../ai/random.ts";
import { childrenAt, type World } from "../state.ts";
import { frighten, goAcross, isSafeNow, lineUp, stepOff } from "./kerb.ts";
import { legOf } from "./legs.ts";
import { guidePassersBy, sendOut } from "./passers-by.ts";
import { bicker, hasStrayed, liveOn } from "./pupils.ts";
import { barring, drive, extendRoad, newRoad, type Pedestrian } from "./road.ts";
import type { StreetScript } from "./script.ts";
import {
  announce,
  clockOf,
  enter,
  LEADER,
  type Outing,
  type Pupil,
  phrase,
  streetAhead,
  WARM_UP_S,
  type Walk,
  walkerOf,
} from "./state.ts";
import { CROSSING_HALF_WIDTH_M, LINE_M, layoutOf } from "./town.ts";
import { verdictOn } from "./verdict.ts";

/** Two rows of eight fill the crossing. The rest of a larger camp stay with their counsellors. */
const MOST_PUPILS = 16;
const LEADERS_PACE_M_S = 1.3;
/** How long each phase waits for a leader who does nothing. */
export const PATIENCE_S = { ready: 30, halted: 30, kerb: 60, crossing: 30, arrived: 4 };
/** After stepping off, which is early in the next block. */
const BICKER_TICKS = ticksIn(14);
const HEAD_START_TICKS = ticksIn(6);
const SHORT_OF_THE_END_M = 7;

export function newWalk(world: World, now: number): Walk {
  const { seed, day } = world.state;
  const stream = (name: string | number) => randomStream(seed, "outing", day.number, name);
  const random = stream("walk");
  const children = shuffled(random, childrenAt(world)).slice(0, MOST_PUPILS);
  const pupil = (): Pupil => ({
    pace_m_s: 1.25 + 0.2 * draw(random),
    lapse: null,
    held: false,
    mindsUntil: 0,
    met: -1,
  });
  const play: Walk = {
    since: now,
    random,
    phase: "ready",
    phaseSince: now,
    street: 0,
    look: "ahead",
    glimpsed: { left: null, right: null },
    linedUp: null,
    crowd: newCrowd(stream("crowd")),
    pupils: Object.fromEntries(children.map(({ id }) => [id, pupil()])),
    parties: [],
    strangersMet: 0,
    roads: layoutOf(world.script).scripts.map((script, index) => newRoad(script, stream(index), WARM_UP_S)),
    legs: {},
    attempt: null,
    crossings: [],
    walked: { seconds: 0, together: 0 },
  };
  const { crowd } = play;
  crowd.walkers.push(newWalker(LEADER, [0, -2], LEADERS_PACE_M_S));
  for (const [rank, { id }] of children.entries())
    crowd.walkers.push(
      newWalker(id, [0.9 * (rank % 4) - 1.35, 0.9 * Math.floor(rank / 4) - 1], play.pupils[id]?.pace_m_s),
    );
  crowd.groups.push({ ...newGroup([LEADER], false), facing: [0, -1] });

  // The town was awake before the camp came.
  const outing: Outing = { world, play, now, tell: () => undefined };
  for (let tick = 0; tick < HEAD_START_TICKS; tick++) {
    if (tick % 4 === 0) sendOut(outing);
    stepCrowd(crowd, layoutOf(world.script).ground);
  }
  show(outing);
  return play;
}

export function setOff(outing: Outing): void {
  const { world, play } = outing;
  const end = (layoutOf(world.script).blocks.at(-1) as Block).to + SHORT_OF_THE_END_M;
  const street = streetAhead(outing);
  sendTo(walkerOf(play, LEADER), [0, street ? street.near + LINE_M.leader : end], 0.1);
  enter(outing, "walking");
}

export function stop(outing: Outing): void {
  halt(walkerOf(outing.play, LEADER));
  enter(outing, "halted");
}

export function tickWalk(outing: Outing): void {
  const { world, play, now } = outing;
  const ids = Object.keys(play.pupils);
  for (const [turn, id] of ids.entries())
    if ((now + turn) % TICKS_PER_SECOND === 0) liveOn(outing, id, play.pupils[id] as Pupil);
  if (now % TICKS_PER_SECOND === 0) {
    extendRoads(outing);
    sendOut(outing);
    if (play.phase === "walking" || play.phase === "halted") {
      play.walked.seconds++;
      if (!ids.some((id) => hasStrayed(outing, id))) play.walked.together++;
    }
  }
  if (play.look === "left" || play.look === "right") play.glimpsed[play.look] = now;
  guidePassersBy(outing);
  lead(outing);
  mindTheRoads(outing);

  // Those who hold the leader's hands walk beside them. At a kerb, each child has a place of their own.
  const isFollowing = play.phase === "walking" || play.phase === "halted" || play.phase === "arrived";
  const followers = isFollowing ? ids.filter((id) => !play.pupils[id]?.lapse) : [];
  followers.sort((a, b) => Number(play.pupils[b]?.held) - Number(play.pupils[a]?.held));
  (play.crowd.groups[0] as Group).members = [LEADER, ...followers];
  stepCrowd(play.crowd, layoutOf(world.script).ground);
  show(outing);
}

function lead(outing: Outing): void {
  const { play, now } = outing;
  const { phase, attempt } = play;
  const street = streetAhead(outing);
  const elapsed = now - play.phaseSince;
  const isOverdue = phase !== "walking" && elapsed >= ticksIn(PATIENCE_S[phase]);
  if (phase === "walking") {
    if (!walkerOf(play, LEADER).goal) enter(outing, street ? "kerb" : "arrived");
  } else if ((phase === "ready" || phase === "halted") && isOverdue) setOff(outing);
  else if (phase === "kerb" && street) {
    if (elapsed % TICKS_PER_SECOND === 1) lineUp(outing, street);
    if (isOverdue && isSafeNow(outing, street)) stepOff(outing, street, true);
  } else if (attempt && street && (goAcross(outing, street, attempt) || isOverdue)) finishCrossing(outing, street);
  const last = play.crossings.at(-1);
  if (last && street && now === last.tick + BICKER_TICKS) bicker(outing);
}

function finishCrossing(outing: Outing, street: TownStreet): void {
  const { play } = outing;
  if (!play.attempt) return;
  const crossing = verdictOn(outing, street, play.attempt);
  const { grade, helped, margin_s, closest } = crossing;
  if (grade === "close") frighten(outing, play.attempt, closest?.who ?? LEADER);
  const text = phrase(`log.${helped ? "helped" : grade}`, { street: street.name, margin: margin_s });
  announce(outing, { kind: "crossed", text, data: { street: play.street } });
  play.crossings.push(crossing);
  Object.assign(play, { attempt: null, street: play.street + 1, linedUp: null, look: "ahead" } satisfies Partial<Walk>);
  for (const id of [LEADER, ...Object.keys(play.pupils)]) {
    halt(walkerOf(play, id));
    walkerOf(play, id).pace_m_s = play.pupils[id]?.pace_m_s ?? LEADERS_PACE_M_S;
  }
  setOff(outing);
}

/** The street ahead keeps its past for as long as anyone could have waited there. */
function extendRoads(outing: Outing): void {
  const { world, play } = outing;
  const now_s = clockOf(outing);
  play.roads.forEach((road, index) => {
    const kept_s = index === play.street ? 2 * PATIENCE_S.kerb : 30;
    extendRoad(road, layoutOf(world.script).scripts[index] as StreetScript, now_s, now_s - kept_s);
  });
}

/** Passers-by stop short of vehicles, as the group does, and drivers brake for anyone. */
function mindTheRoads(outing: Outing): void {
  const { world, play } = outing;
  const before_s = clockOf(outing) - TICK_S;
  layoutOf(world.script).streets.forEach(({ near, far }, index) => {
    const road = play.roads[index] as Walk["roads"][number];
    const pedestrians = play.crowd.walkers.flatMap((walker): Pedestrian[] => {
      const [x, z] = walker.at;
      if (z > near + 0.5 || z < far - 0.5 || Math.abs(x) > 2 * CROSSING_HALF_WIDTH_M) return [];
      const { crossing } = play.parties.find(({ members }) => members[0] === walker.id) ?? {};
      const own = crossing?.stage === "across" ? (crossing.from === "first" ? 1 : -1) : 0;
      const pedestrian: Pedestrian = { across_m: near - z, heading: play.attempt?.tracks[walker.id] ? 1 : own };
      if (own !== 0 && barring(road, pedestrian, before_s)) walker.pace_m_s = 0;
      return [pedestrian];
    });
    drive(road, pedestrians, before_s);
  });
}

function show({ play, now }: Outing): void {
  for (const walker of play.crowd.walkers) play.legs[walker.id] = legOf(walker, play.legs[walker.id], now);
}
