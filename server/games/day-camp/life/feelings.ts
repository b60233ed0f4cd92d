import { CHECKS, EMOTIONS, type Emotion } from "../../../../shared/affect.ts";
import type { Feeling, Happening } from "../../../../shared/games/day-camp/entities.ts";
import type { Clue } from "../../../../shared/games/day-camp/events.ts";
import type { HappeningKind } from "../../../../shared/games/day-camp/phrases/happenings.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { type Episode, feel } from "../../../ai/appraisal/feeling.ts";
import type { Stimulus } from "../../../ai/appraisal/stimulus.ts";
import { decisiveChecks } from "../../../ai/appraisal/vector.ts";
import { unit } from "../../../ai/range.ts";
import { lackOf } from "../../../ai/resources/holder.ts";
import { matesOf, type Person, type World } from "../state.ts";
import { dayOf, minuteOf, sessionTick } from "../week/clock.ts";
import { type Facts, HAPPENINGS, ORDINARY, type Stake } from "./happenings.ts";

/** A weaker episode still takes the lead, since it is fresher. */
const FRESHNESS = 1.5;
/** Weaker than this, an emotion is not named. From the second, it changes what a character does. */
export const NOTICEABLE = 0.12;
/** Mild contentment and mild boredom are just calm, up to this. */
const CALM = 0.2;
const COMPELLING = 0.4;
const URGE_TICKS = ticksIn(20);
const MOST_ONLOOKERS = 5;
const SURGE_GAIN = 0.52;

export type Occurrence = Pick<Facts, "does"> & {
  kind: HappeningKind;
  patient: Person;
  /** Nature, if there is none. */
  agent?: Person | undefined;
  about?: string | null;
  features?: readonly string[];
  /** Those nearby in the patient's group, unless given. */
  onlookers?: readonly Person[];
};

function effectsOn(person: Person | undefined, amounts: Facts["does"]): Stimulus["effects"] {
  if (!person || !amounts) return [];
  return Object.entries(amounts).map(([goal, amount]) => ({ on: person.id, goal, amount }));
}

export function stimulusOf(occurrence: Occurrence, present: readonly Person[]): Stimulus {
  const { kind, patient, agent, about, features = [] } = occurrence;
  const facts = HAPPENINGS[kind];
  return {
    kind: about ? `${kind}:${about}` : kind,
    agent: agent?.id ?? null,
    intent: facts.intent ?? ORDINARY.intent,
    suddenness: facts.suddenness ?? ORDINARY.suddenness,
    probability: facts.probability ?? ORDINARY.probability,
    imminence: facts.imminence ?? ORDINARY.imminence,
    controllability: facts.controllability ?? ORDINARY.controllability,
    force: facts.force ?? agent?.mind.strength ?? ORDINARY.force,
    features,
    effects: [...effectsOn(patient, occurrence.does ?? facts.does), ...effectsOn(agent, facts.gains)],
    conduct: facts.conduct ? Object.entries(facts.conduct).map(([norm, merit]) => ({ norm, merit })) : [],
    present: present.map(({ id }) => id),
  };
}

/** The patient appraises it. So does an agent with something to gain, and the onlookers if it is seen. */
export function happen(world: World, occurrence: Occurrence): Episode {
  const { kind, patient, agent, about = null } = occurrence;
  const nearby = (occurrence.onlookers ?? matesOf(world, patient))
    .filter((each) => each !== agent)
    .slice(0, MOST_ONLOOKERS);
  const stimulus = stimulusOf(occurrence, nearby);
  const what = { kind, agent: agent?.id ?? null, patient: patient.id, about };
  const { gains, seen } = HAPPENINGS[kind];
  if (agent && agent !== patient && gains) live(world, agent, stimulus, what);
  if (seen) for (const onlooker of nearby) live(world, onlooker, stimulus, what);
  return live(world, patient, stimulus, what);
}

/** A goal matters more as its need or its lack grows. On a birthday, everything does. */
export function weighGoals(world: World, { id, mind, needs, holder }: Person): void {
  const wanted = (resource: string) => 0.55 + 0.09 * lackOf(holder, resource);
  const goals: Record<Stake, number> = {
    food: 0.15 + needs.food,
    rest: 0.15 + needs.rest,
    fun: 0.7 + 0.3 * needs.fun,
    company: 0.6 + 0.3 * mind.personality.extraversion,
    comfort: 0.8,
    safety: 1,
    toy: wanted("toy") + 0.1,
    attention: wanted("attention"),
    esteem: wanted("esteem") + 0.1,
    reputation: wanted("reputation"),
    place: wanted("place"),
  };
  const heightened = world.state.day.star === id && dayOf(world).occasion === "birthday" ? 1.5 : 1;
  for (const goal in goals) goals[goal as Stake] = unit(goals[goal as Stake] * heightened);
  mind.goals = goals;
}

function live(world: World, person: Person, stimulus: Stimulus, what: Happening): Episode {
  const { state, script } = world;
  weighGoals(world, person);
  const episode = feel(person.mind, stimulus, script.norms);
  const { emotion, intensity, valence, coping } = episode;
  if (intensity < (emotion === "happiness" || emotion === "boredom" ? CALM : NOTICEABLE)) return episode;
  const clue = clueIn(person, episode, what);
  if (intensity * FRESHNESS >= (person.lead?.intensity ?? 0)) {
    person.lead = { intensity, shown: feelingOf(person, episode, what), clue };
    if (person.role === "child") state.felt[emotion] = (state.felt[emotion] ?? 0) + 1;
  }
  if (person.role !== "child") return episode;

  const compelled = intensity >= (coping === "avoid" || coping === "sanction" ? COMPELLING - 0.1 : COMPELLING);
  // A way of coping that no goal carries out is just carrying on, and must not stand in the way of the next urge.
  if (compelled && !person.urge && world.goals.some((goal) => goal.coping === coping)) {
    person.urge = { coping, what, until: state.tick + URGE_TICKS };
  }
  if (valence < 0) person.surge += SURGE_GAIN * -valence * intensity * (1 + person.mind.personality.neuroticism);
  const end = valence > 0 ? "best" : "worst";
  if (Math.abs(valence) > Math.abs(person.today[end]?.valence ?? 0)) {
    person.today[end] = { emotion, what, minute: minuteOf(world), tick: sessionTick(state), valence, clue };
  }
  return episode;
}

/** A feeling gives away the taste or fear that coloured it, or the bond with whoever it was about. */
function clueIn(
  { secrets }: Person,
  { appraisal: { pleasantness } }: Episode,
  { agent, patient }: Happening,
): Clue | null {
  const secret =
    secrets.find(({ about }) => about === pleasantness.about) ??
    secrets.find(({ about }) => about === agent || about === patient);
  return secret ? { type: secret.type, about: secret.about } : null;
}

const SIGNED = new Set(["pleasantness", "conduciveness", "internal", "external"]);
const LEAST_IN_BLEND = 12;

function feelingOf({ id }: Person, { appraisal, emotion, vector, coping }: Episode, what: Happening): Feeling["data"] {
  return {
    who: id,
    emotion,
    blend: vector
      .map((share, at): [Emotion, number] => [EMOTIONS[at] as Emotion, Math.round(100 * share)])
      .filter(([, percent]) => percent >= LEAST_IN_BLEND)
      .sort((a, b) => b[1] - a[1]),
    coping,
    what,
    checks: CHECKS.map((check) => {
      const { value, reason, about } = appraisal[check];
      const result = Math.round(SIGNED.has(check) ? 50 + 50 * value : 100 * value);
      return about === null ? [result, reason] : [result, reason, about];
    }),
    decisive: decisiveChecks(appraisal, emotion),
  };
}
