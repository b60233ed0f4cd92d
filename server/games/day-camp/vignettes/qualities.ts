import type { CampState, Quality } from "../../../../shared/games/day-camp/phrases/vignettes.ts";
import type { Pull } from "../../../../shared/vignettes.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import { PRESSING } from "../../../ai/behaviour/needs.ts";
import type { Part } from "../../../ai/vignettes/programme.ts";
import { SATED } from "../life/groups.ts";
import { isSearching } from "../missing/searching.ts";
import { groupOf, type Person, type World } from "../state.ts";
import { dayOf, minuteOf, weatherOf } from "../week/clock.ts";

const UPSET_MOOD = -0.2;
const FRIEND_LIKING = 0.25;
/** The conscientious see a role through with a need this much above the pressing level. */
const STAYING_POWER = 0.2;
/** During a rest, someone more tired than this would rather sleep. */
const SLEEPY = 0.4;

type Rating = (person: Person, lead: Person | undefined, world: World) => number | boolean;

const trait =
  (name: keyof Person["mind"]["personality"]): Rating =>
  ({ mind }) =>
    mind.personality[name];

export const QUALITIES: Record<Quality, Rating> = {
  child: ({ role }) => role === "child",
  "grown-up": ({ role }) => role !== "child",
  counsellor: ({ role }) => role === "counsellor",
  star: ({ id }, _, { state }) => state.day.star === id,
  "at-leisure"(person, _, world) {
    const group = groupOf(world, person);
    return group !== undefined && (group.break !== null || group.activity === null || person.body.pose === "play");
  },
  upset: ({ role, mind, body }) => role === "child" && mind.mood < UPSET_MOOD && body.place !== null,
  tired: ({ needs }) => needs.rest,
  quarrelling: ({ quarrel }) => quarrel !== null,
  opponent: ({ quarrel }, lead) => quarrel !== null && quarrel.with === lead?.id,
  friend: ({ mind, grudge }, lead) => !!lead && grudge !== lead.id && likingOf(mind, lead.id) >= FRIEND_LIKING,
  groupmate: ({ group }, lead) => group !== null && group === lead?.group,
  fondness: ({ mind, grudge }, lead) => (lead ? (grudge === lead.id ? 0 : (1 + likingOf(mind, lead.id)) / 2) : 0.5),
  strength: ({ mind }) => mind.strength,
  openness: trait("openness"),
  conscientiousness: trait("conscientiousness"),
  extraversion: trait("extraversion"),
  agreeableness: trait("agreeableness"),
  neuroticism: trait("neuroticism"),
};

const isWet = (world: World) => weatherOf(world) === "rain" || weatherOf(world) === "storm";

export const holds = (world: World, state: CampState): boolean =>
  state === "dry" || state === "wet" ? isWet(world) === (state === "wet") : dayOf(world).occasion === state;

/** Showing off and staring are urges that a scene satisfies. */
export const isPassing = ({ urge }: Person): boolean => urge?.coping === "display" || urge?.coping === "orient";

/** What would make someone refuse a role or, once they have a `part`, leave it. The most pressing comes first. */
export function pullsOn(world: World, person: Person, part: Part | undefined): Pull[] {
  const { needs, body, goal, mind } = person;
  const group = groupOf(world, person);
  const bearable = PRESSING + STAYING_POWER * mind.personality.conscientiousness;
  const after = world.script.goals[goal ?? ""]?.need;
  const isDining = !part && (body.pose === "eat" || (group?.break === "meal" && needs.food >= SATED));
  const pulls: Record<Pull, unknown> = {
    danger: false,
    quarrel: person.quarrel,
    duty: person.errands.length > 0 || isSearching(world, person),
    order: part && hasNewOrder(world, person, part),
    feeling: person.urge && !isPassing(person),
    discomfort: world.state.tick < person.frozenUntil,
    hunger: needs.food > bearable || after === "food" || isDining,
    tiredness: needs.rest > bearable || after === "rest" || (!part && group?.break === "rest" && needs.rest > SLEEPY),
  };
  return (Object.keys(pulls) as Pull[]).filter((pull) => pulls[pull]);
}

/** They were moved, or their group was called or given another activity. The mere end of a break lets them finish. */
function hasNewOrder(world: World, person: Person, { since }: Part): boolean {
  const group = groupOf(world, person);
  if (!group || group.plan === person.plan) return false;
  const castAt = minuteOf(world, since);
  return person.plan < 0 || group.breakSince >= since || (!group.break && group.since >= castAt);
}
