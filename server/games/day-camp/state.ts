import type { Coping, Emotion } from "../../../shared/affect.ts";
import type { Point, Segment } from "../../../shared/entity.ts";
import type { Controller } from "../../../shared/event.ts";
import type { Errand } from "../../../shared/games/day-camp/actions.ts";
import type { Character, Toy } from "../../../shared/games/day-camp/backdrop.ts";
import type {
  Aim,
  Camp,
  Feeling,
  Group,
  Happening,
  Lesson,
  Need,
  Pose,
  Resource,
} from "../../../shared/games/day-camp/entities.ts";
import type { CampEvent, Clue } from "../../../shared/games/day-camp/events.ts";
import type { Played } from "../../../shared/games/day-camp/interludes.ts";
import type { Saying } from "../../../shared/games/day-camp/phrases/sayings.ts";
import type { DayReview, Moment } from "../../../shared/games/day-camp/review.ts";
import type { DeedKind, Signal } from "../../../shared/games/day-camp/vocabulary.ts";
import type { Json } from "../../../shared/json.ts";
import type { Localised } from "../../../shared/text.ts";
import type { Mind } from "../../ai/appraisal/mind.ts";
import type { Needs } from "../../ai/behaviour/needs.ts";
import type { Cursor } from "../../ai/behaviour/tree.ts";
import { Paths } from "../../ai/navigation/paths.ts";
import type { Random } from "../../ai/random.ts";
import type { Holder } from "../../ai/resources/holder.ts";
import type { Zone } from "../../ai/vignettes/vignette.ts";
import { zonesOf } from "../vignettes/placing.ts";
import type { DrillState } from "./drill/state.ts";
import type { Searching } from "./missing/missing.ts";
import type { Script } from "./script/script.ts";
import type { Vignettes } from "./vignettes/state.ts";

export type Body = {
  leg: Segment;
  /** The corners after this leg, the speed along them in metres a second, and where they lead. */
  route: Point[];
  speed: number;
  bound: string | null;
  /** Null on the paths. */
  place: string | null;
  /** The standing spot that they have taken in a place. */
  spot: { place: string; index: number } | null;
  pose: Pose;
  towards: string | null;
  says: { saying: Saying; until: number } | null;
};

/** What a child has set out to do to get a resource. */
export type Deed = { kind: DeedKind; resource: Resource; other: string | null; toy: Toy | null };

/** One child's day so far. */
export type Today = {
  moodTotal: number;
  samples: number;
  moods: number[];
  best: (Moment & { valence: number; clue: Clue | null }) | null;
  worst: (Moment & { valence: number; clue: Clue | null }) | null;
  outbursts: number;
  chapters: number;
  dessert: boolean;
};

/** Children and adults have the same minds. */
export type Person = {
  id: string;
  role: Character["role"];
  /** The counsellor whose group they are in. Null for the director, and for anyone who is not at the camp. */
  group: string | null;
  body: Body;
  random: Random;
  mind: Mind;
  needs: Needs<Need>;
  holder: Holder;
  /** The strongest recent episode. Its intensity fades. */
  lead: { intensity: number; shown: Feeling["data"]; clue: Clue | null } | null;
  urge: { coping: Coping; what: Happening; until: number } | null;

  goal: string | null;
  /** The group's plan that the goal in hand was begun under. */
  plan: number;
  cursor: Cursor;
  signals: Signal[];
  thwarted: string | null;
  astray: boolean;
  /** Ticks. */
  nextMoment: number;
  nextComplaint: number;
  nextWish: number;
  obedientUntil: number;
  frozenUntil: number;
  /** The last tick at which they stood in the lunch queue, rather than only having a place kept there. */
  queuedAt: number;

  deed: Deed | null;
  /** Those whose holdings the deed threatened when it began. */
  threatening: string[];
  /** The child who has this one's attention, and until when. */
  attends: { to: string; until: number } | null;
  quarrel: { with: string; over: Resource; since: number; opened: boolean } | null;
  grudge: string | null;
  conduct: { good: boolean; towards: string | null; until: number } | null;
  surge: number;
  /** By activity: the minutes of it that have not yet worn off. */
  surfeit: Record<string, number>;
  errands: Errand[];
  /** Whether the first errand has had its effect, so that an interruption cannot repeat it. */
  attended: boolean;
  watching: string | null;

  /** The tastes, the fear and the bonds that the week drew, and whether the notebook has each. */
  secrets: (Clue & { known: boolean })[];
  story: { told: number; opensOn: number; progress: number };
  stance: "expected" | "staying" | "wavering" | "withdrawn";
  today: Today;
};

export type Band = Omit<Group["data"], "colour"> & {
  /** Goes up whenever the group is given something else to do. */
  plan: number;
  /** The ticks at which the break began, and of the next contest. */
  breakSince: number;
  nextContest: number;
};

export type Wish = { child: string; aim: Aim; progress: number; state: "open" | "met" | "broken" };

export type Day = {
  /** From 1. */
  number: number;
  id: string;
  phase: Camp["data"]["phase"];
  /** The tick at which the phase began. */
  since: number;
  star: string | null;
  other: string | null;
  chosen: string | null;
  wishes: Wish[];
  desserts: number;
  /** By activity: the tick at which it is mended. */
  wrecked: Record<string, number>;
  /** Until this tick, an instructor's storm replaces the day's weather. */
  stormUntil: number;
  vignettes: Vignettes;
  cues: string[];
  drill: DrillState | null;
};

export type State = {
  seed: number;
  /** The camp's own clock, and the ticks for which it has stood still during interludes. See `sessionTick`. */
  tick: number;
  stood: number;
  /** The interlude under way, with the session's tick at its start, and those that are over. */
  interlude: { id: string; since: number; play: Json } | null;
  played: Played[];
  /** For a child who is missing now, and those who have been. */
  search: Searching | null;
  lost: { day: number; child: string; minutes: number }[];
  random: Random;
  controllers: Record<string, Controller>;
  /** The days' ids, in this week's order. */
  week: string[];
  day: Day;
  money: number;
  bought: string[];
  people: Record<string, Person>;
  /** By counsellor. */
  groups: Record<string, Band>;
  /** By place: who has each standing spot. */
  spots: Record<string, (string | null)[]>;
  queue: string[];
  /** The tick at which the head of the queue will have been served. */
  servedAt: number;
  looseToys: Toy[];
  /** Those of the first day that are still to do. */
  lessons: Lesson[];
  reviews: DayReview[];
  felt: Partial<Record<Emotion, number>>;
  ending: string | null;
};

/** What never changes during a week. */
export type Setting = {
  script: Script;
  paths: Paths;
  zones: Zone[];
  goals: readonly (Script["goals"][string] & { id: string })[];
};

export const settingOf = (script: Script): Setting => ({
  script,
  paths: new Paths(Object.values(script.paths)),
  zones: zonesOf(script, (place) => script.places[place]?.at as Point),
  goals: Object.entries(script.goals).map(([id, goal]) => ({ id, ...goal })),
});

/** What one call into the rules works on. `events` collects what happens. */
export type World = Setting & { state: State; events: CampEvent[] };

export const worldOf = (setting: Setting, state: State): World => ({ ...setting, state, events: [] });

export const personOf = ({ state }: Pick<World, "state">, id: string): Person => state.people[id] as Person;

export const groupOf = ({ state }: Pick<World, "state">, { group }: Person): Band | undefined =>
  group === null ? undefined : state.groups[group];

export const childrenAt = ({ state }: Pick<World, "state">): Person[] =>
  Object.values(state.people).filter(({ role, group }) => role === "child" && group !== null);

export const isMissing = ({ state }: Pick<World, "state">, { id }: Person): boolean => state.search?.child === id;

/** The other children of someone's group who are in the same place. */
export function matesOf(world: World, person: Person): Person[] {
  const { place } = person.body;
  const children = place === null ? [] : (groupOf(world, person)?.children ?? []);
  return children.map((id) => personOf(world, id)).filter((mate) => mate !== person && mate.body.place === place);
}

export function nameOf({ script }: Setting, id: string): Localised {
  return (script.children[id] ?? script.counsellors[id] ?? script.activities[id] ?? script.director).name;
}
