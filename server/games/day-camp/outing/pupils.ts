import { isPleasant } from "../../../../shared/affect.ts";
import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import type { Happening } from "../../../../shared/games/day-camp/entities.ts";
import { type Lapse, REMEDIES } from "../../../../shared/games/day-camp/outing.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { leftAfter } from "../../../ai/appraisal/feeling.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import { halt, sendTo } from "../../../ai/crowd/walker.ts";
import { chance, draw, pick } from "../../../ai/random.ts";
import { unit } from "../../../ai/range.ts";
import { happen } from "../life/feelings.ts";
import { calmDown, SURGE_HALF_LIFE_SECONDS } from "../life/living.ts";
import { nameOf, type Person, personOf } from "../state.ts";
import { announce, LEADER, type Outing, type Pupil, phrase, streetAhead, walkerOf } from "./state.ts";

const LAPSE_TICKS = ticksIn(18);
const MINDING_TICKS = ticksIn(14);
/** Further than this from the leader, a child is behind. The back of a file of sixteen is not. */
const BEHIND_M = 8;
const NOTICED_FROM_M = 3;
const FEARS = { dog: "animals", busker: "noise", fountain: "water" };
/** For a child with no heed at all: the chance of going to a sight, and those of the other lapses each second. */
const TEMPTED = { drawn: 0.55, sulking: 0.25, restless: 0.012 };
const PATIENCE_TICKS = ticksIn(12);
/** With this many out of line already, a child stays in it. One adult could not see to more. */
const MOST_LAPSES: Record<Lapse, number> = { drawn: 3, restless: 2, sulking: 3, afraid: 4 };
const FRIGHTENED = 0.25;
const DOWNCAST = -0.2;
const RIVALRY = -0.3;

/** How well a child follows: by nature, and more or less so by mood. */
export function heedOf({ mind }: Person, { held, mindsUntil }: Pupil, now: number): number {
  return held || now < mindsUntil ? 1 : unit(0.45 + 0.4 * mind.personality.conscientiousness + 0.8 * mind.mood);
}

export function hasStrayed({ play }: Outing, id: string): boolean {
  return distanceBetween(walkerOf(play, id).at, walkerOf(play, LEADER).at) > BEHIND_M;
}

/** One second of a child's walk: what they meet, how it feels, and whether they drop out of line. */
export function liveOn(outing: Outing, id: string, pupil: Pupil): void {
  const { world, play, now } = outing;
  const [child, walker] = [personOf(world, id), walkerOf(play, id)];
  calmDown(world, child);
  child.surge *= leftAfter(1, SURGE_HALF_LIFE_SECONDS);
  if (pupil.lapse && now >= pupil.lapse.until) rejoin(outing, id);
  walker.heed = heedOf(child, pupil, now);
  if (play.phase !== "walking" && play.phase !== "halted" && play.phase !== "kerb") return;

  const { sight, practice } = streetAhead(outing) ?? {};
  const meets = sight && pupil.met < play.street && walker.at[1] < sight.at[1] + NOTICED_FROM_M;
  if (meets) {
    pupil.met = play.street;
    const { kind } = sight;
    if (kind !== "ices" && child.mind.fears[FEARS[kind]])
      happen(world, { kind: `${kind}-feared`, patient: child, features: [FEARS[kind]] });
  }
  const isKeptWaiting = !practice && play.phase !== "walking" && now - play.phaseSince > PATIENCE_TICKS;
  if (isKeptWaiting && chance(play.random, 0.1)) happen(world, { kind: "kept-waiting", patient: child });
  if (pupil.lapse || pupil.held || now < pupil.mindsUntil) return;

  const heedless = 1 - walker.heed;
  const { emotion } = child.lead?.shown ?? {};
  const [x, z] = walker.at;
  if ((emotion === "fear" || emotion === "anxiety") && (child.lead?.intensity ?? 0) > FRIGHTENED)
    lapse(outing, id, "afraid");
  else if (meets && chance(play.random, TEMPTED.drawn * heedless * (0.5 + child.mind.personality.openness))) {
    happen(world, { kind: sight.kind, patient: child });
    lapse(outing, id, "drawn", [sight.at[0] - Math.sign(sight.at[0]) * 1.2, sight.at[1] + 2 * draw(play.random) - 1]);
  } else if (child.mind.mood < DOWNCAST && chance(play.random, TEMPTED.sulking * heedless))
    lapse(outing, id, "sulking");
  else if (isKeptWaiting && chance(play.random, TEMPTED.restless * heedless)) lapse(outing, id, "restless", [x, z + 4]);
}

function lapse(outing: Outing, id: string, kind: Lapse, towards?: Point): void {
  const { world, play, now } = outing;
  if (Object.values(play.pupils).filter((pupil) => pupil.lapse).length >= MOST_LAPSES[kind]) return;
  (play.pupils[id] as Pupil).lapse = {
    kind,
    why: causeOf(outing, personOf(world, id), kind),
    until: now + LAPSE_TICKS,
  };
  if (towards) sendTo(walkerOf(play, id), towards, 0.5);
  else halt(walkerOf(play, id));
  const text = phrase(`log.${kind}`, { child: nameOf(world, id) });
  announce(outing, { kind: "lapse", text, data: { child: id, lapse: kind } });
}

function causeOf(outing: Outing, { id, lead, today }: Person, kind: Lapse): Happening | null {
  const met = kind === "drawn" ? streetAhead(outing)?.sight?.kind : kind === "restless" && "kept-waiting";
  if (met) return { kind: met, agent: null, patient: id, about: null };
  return lead && !isPleasant(lead.shown.emotion) ? lead.shown.what : (today.worst?.what ?? null);
}

export function rejoin({ play, now }: Outing, id: string): void {
  Object.assign(play.pupils[id] as Pupil, { lapse: null, mindsUntil: now + MINDING_TICKS });
  halt(walkerOf(play, id));
}

/** Between two streets, one child has a dig at a rival, unless an adult has either by the hand. */
export function bicker({ world, play }: Outing): void {
  const free = Object.keys(play.pupils).flatMap((id) => (play.pupils[id]?.held ? [] : [personOf(world, id)]));
  const pairs = free.flatMap((agent) =>
    free.filter(({ id }) => likingOf(agent.mind, id) <= RIVALRY).map((patient) => ({ agent, patient })),
  );
  const pair = pick(play.random, pairs);
  if (pair) happen(world, { kind: "tease", ...pair, onlookers: [] });
}

/** A call brings back the distracted and hurts the upset. Reassurance is for the upset, and is lost on the others. */
export function tend(outing: Outing, seat: string, id: string, care: "call" | "reassure"): void {
  const { world, play } = outing;
  const [child, adult] = [personOf(world, id), personOf(world, seat)];
  const trouble = play.pupils[id]?.lapse?.kind;
  const helped = care === (trouble ? REMEDIES[trouble] : "call");
  if (helped) rejoin(outing, id);
  if (helped && care === "reassure") {
    child.lead = null;
    happen(world, { kind: "comfort", patient: child, agent: adult, does: { comfort: 0.2 + unit(-child.mind.mood) } });
  } else if (!helped && care === "call") happen(world, { kind: "hurried", patient: child, agent: adult });
  const text = phrase(helped ? `log.${care}` : `log.${care}-fails`, { child: nameOf(world, id) });
  announce(outing, { kind: "tended", seat, text, data: { child: id, helped } });
}
