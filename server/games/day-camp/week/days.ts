import { TOYS } from "../../../../shared/games/day-camp/backdrop.ts";
import { LESSONS } from "../../../../shared/games/day-camp/entities.ts";
import { sleepOn } from "../../../ai/appraisal/feeling.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import { atTheRoot } from "../../../ai/behaviour/tree.ts";
import { draw, pick, type Random, randomStream, shuffled } from "../../../ai/random.ts";
import { best } from "../../../ai/range.ts";
import { holds, newHolder } from "../../../ai/resources/holder.ts";
import { endDrill } from "../drill/drill.ts";
import { join, leaveGroup, newGroup } from "../life/groups.ts";
import { GOOD_NAME, PRIDE, toyThing } from "../life/things.ts";
import { halt, putAt, spotIn } from "../life/walking.ts";
import { endSearch } from "../missing/missing.ts";
import {
  type Band,
  childrenAt,
  type Day,
  nameOf,
  type Person,
  personOf,
  type Setting,
  type State,
  type World,
} from "../state.ts";
import { stopScenes } from "../vignettes/company.ts";
import { newVignettes } from "../vignettes/state.ts";
import { drawWishes } from "./aims.ts";
import { castOf, newToday } from "./casting.ts";
import { dayOf } from "./clock.ts";
import { announceChoice, settleDilemma } from "./dilemma.ts";
import { note } from "./notebook.ts";
import { reviewOf } from "./verdicts.ts";

/** Desserts for each child, and what is left of a surfeit after a night. */
const DESSERT_SHARE = 0.66;
const SURFEIT_OVERNIGHT = 0.5;
/** A newcomer comes by this day, to leave time for their story. Others' stories open over this many days. */
const LATEST_ARRIVAL = 4;
const OPENING_DAYS = 3;

export function startWeek(setting: Setting, seed: number, seats: readonly string[]): State {
  const { script } = setting;
  const random = randomStream(seed, "week");
  const week = orderOfDays(setting, random);
  const state: State = {
    seed,
    tick: 0,
    stood: 0,
    interlude: null,
    played: [],
    search: null,
    lost: [],
    random: randomStream(seed, "camp"),
    controllers: Object.fromEntries(seats.map((seat) => [seat, "npc"])),
    week,
    day: newDay(1, week[0] as string, 0),
    money: script.money,
    bought: [],
    people: castOf(script, seed),
    groups: {},
    spots: {},
    queue: [],
    servedAt: 0,
    looseToys: [],
    lessons: [...LESSONS],
    reviews: [],
    felt: {},
    ending: null,
  };
  const world: World = { ...setting, state, events: [] };
  for (const [id, { price }] of Object.entries(script.counsellors)) if (price === 0) employ(world, id);
  const enrolled = shuffled(
    random,
    Object.keys(script.children).filter((id) => !script.children[id]?.newcomer),
  );
  for (const [rank, id] of enrolled.entries())
    enrol(world, personOf(world, id), 1 + Math.floor((OPENING_DAYS * rank) / enrolled.length));
  wake(world);
  return state;
}

function orderOfDays({ script: { days } }: Setting, random: Random): string[] {
  const [first, ...rest] = Object.keys(days) as [string, ...string[]];
  const last = rest.splice(-1);
  const middle = shuffled(random, rest);
  const arrival = middle.findIndex((id) => days[id]?.occasion === "newcomer");
  if (arrival > LATEST_ARRIVAL - 2)
    middle.splice(Math.floor(draw(random) * (LATEST_ARRIVAL - 1)), 0, ...middle.splice(arrival, 1));
  return [first, ...middle, ...last];
}

function newDay(number: number, id: string, since: number): Day {
  return {
    number,
    id,
    phase: "morning",
    since,
    star: null,
    other: null,
    chosen: null,
    wishes: [],
    desserts: 0,
    wrecked: {},
    stormUntil: 0,
    vignettes: newVignettes(),
    cues: [],
    drill: null,
  };
}

export function employ(world: World, id: string): void {
  const counsellor = personOf(world, id);
  world.state.groups[id] = newGroup(world, id);
  counsellor.group = id;
  putAt(counsellor, spotIn(world, counsellor, "green"));
}

function enrol(world: World, child: Person, storyOpensOn: number): void {
  join(world, child, best(Object.values(world.state.groups), ({ children }) => -children.length) as Band);
  child.stance = "staying";
  child.story.opensOn = storyOpensOn;
}

/** Sets the morning's scene: everyone fresh, and the day's occasion and wishes drawn. */
function wake(world: World): void {
  const { state } = world;
  const random = randomStream(state.seed, "day", state.day.number);
  Object.assign(state, { spots: {}, queue: [], looseToys: [] });
  markOccasion(world, random);
  for (const person of Object.values(state.people)) {
    person.body.spot = null;
    if (person.group !== null || person.role === "director") refresh(world, person, random);
  }
  for (const group of Object.values(state.groups))
    Object.assign(group, { ...newGroup(world, group.counsellor), children: group.children });
  const children = shuffled(random, childrenAt(world));
  for (const [rank, toy] of TOYS.entries()) {
    const owner = rank % 2 === 0 ? children[rank] : undefined;
    if (owner) owner.holder.acquired.push(toyThing(toy));
    else state.looseToys.push(toy);
  }
  state.day.desserts = Math.round(DESSERT_SHARE * children.length);
  state.day.wishes = drawWishes(world, random);
  announcePhase(world);
}

/** Yesterday's worst quarrel carries over on the day of the feud. After a peaceful day, two rivals fall out. */
function markOccasion(world: World, random: Random): void {
  const { day, people } = world.state;
  const { occasion } = dayOf(world);
  if (occasion === "newcomer") {
    const newcomers = Object.values(people).filter(({ role, stance }) => role === "child" && stance === "expected");
    for (const child of newcomers) enrol(world, child, day.number);
    day.star = (newcomers[0] ?? pick(random, childrenAt(world)))?.id ?? null;
  } else if (occasion === "birthday") day.star = pick(random, childrenAt(world))?.id ?? null;
  else if (occasion === "feud") {
    const pairs = childrenAt(world).flatMap((child) =>
      Object.keys(child.mind.relations).map((id) => [child, personOf(world, id)] as const),
    );
    const present = pairs.filter(([, other]) => other.role === "child" && other.group !== null);
    const [star, other] =
      best(present, ([child, { id }]) => Number(child.grudge === id) - likingOf(child.mind, id)) ?? [];
    if (!star || !other) return;
    [day.star, day.other, star.grudge, other.grudge] = [star.id, other.id, other.id, star.id];
    note(world, star, { about: other.id });
  }
}

/** Relations, memories and grudges last. So does a lost good name, until it is won back. */
function refresh(world: World, person: Person, random: Random): void {
  const { tick } = world.state;
  sleepOn(person.mind);
  const { outlook, egoism, altruism, barred, lost } = person.holder;
  const unforgotten = lost.filter(({ until, thing }) => until === null && thing.id === GOOD_NAME.id);
  const disgraced = unforgotten.length > 0 && !holds(person.holder, GOOD_NAME.id);
  const lack = () => Math.floor(3 * draw(random));
  const levels: Record<string, number> =
    person.role === "child" ? { toy: lack(), attention: lack(), esteem: lack(), reputation: disgraced ? 3 : 0 } : {};
  const acquired = disgraced ? [PRIDE] : [PRIDE, GOOD_NAME];
  Object.assign(person, {
    holder: newHolder(levels, { outlook, egoism, altruism, barred, lost: unforgotten, acquired }, tick),
    needs: { food: 0.2 + 0.08 * draw(random), rest: 0.05 + 0.25 * person.needs.rest, fun: 0.3 },
    today: newToday(),
    lead: null,
    surge: 0,
    frozenUntil: 0,
    obedientUntil: 0,
    attends: null,
    conduct: null,
  } satisfies Partial<Person>);
  for (const activity in person.surfeit) (person.surfeit[activity] as number) *= SURFEIT_OVERNIGHT;
  putAt(person, spotIn(world, person, person.role === "child" ? "gate" : "green"));
}

/** With the dilemma unsettled, the first choice that costs nothing is taken. */
export function openGates(world: World): void {
  const { state } = world;
  const free = Object.entries(dayOf(world).choices).find(([, { money }]) => money >= 0);
  if (state.day.chosen === null && free) settleDilemma(world, free[0]);
  Object.assign(state.day, { phase: "day", since: state.tick });
  for (const { holder } of childrenAt(world)) for (const lack of Object.values(holder.lacks)) lack.since = state.tick;
  announceChoice(world);
  announcePhase(world);
}

export function closeGates(world: World): void {
  const { state } = world;
  stopScenes(world);
  endSearch(world, null);
  endDrill(world);
  Object.assign(state.day, { phase: "evening", since: state.tick });
  for (const person of Object.values(state.people)) {
    if (person.quarrel) person.grudge = person.quarrel.with;
    halt(world, person);
    const idle = {
      goal: null,
      cursor: atTheRoot(),
      signals: [],
      thwarted: null,
      astray: false,
      deed: null,
      threatening: [],
      quarrel: null,
      urge: null,
      errands: [],
      attended: false,
    };
    Object.assign(person, idle satisfies Partial<Person>);
    Object.assign(person.body, { pose: "idle", towards: null, says: null });
    person.holder.threatened = [];
  }
  for (const group of Object.values(state.groups)) group.proposal = null;
  const review = reviewOf(world);
  state.reviews.push(review);
  state.money += review.earned;
  state.lessons = [];
  for (const { child: id, verdict } of review.days) {
    const child = personOf(world, id);
    child.stance = verdict.stance;
    // What a child talks about at home goes into the notebook.
    for (const moment of [child.today.best, child.today.worst]) if (moment?.clue) note(world, child, moment.clue);
    if (verdict.stance !== "withdrawn") continue;
    const text = { key: "log.withdrawal", params: { child: nameOf(world, id) } };
    world.events.push({ kind: "withdrawal", audience: "everyone", tone: "warning", text, data: { child: id } });
  }
  announcePhase(world);
}

/** The camp closes early once it has lost more than half of its children. */
export function leaveReview(world: World): void {
  const { state } = world;
  const withdrawn = Object.values(state.people).filter(({ stance }) => stance === "withdrawn");
  for (const child of withdrawn) leaveGroup(world, child);
  for (const person of Object.values(state.people)) {
    if (withdrawn.some(({ id }) => id === person.grudge)) person.grudge = null;
    if (withdrawn.some(({ id }) => id === person.watching)) person.watching = null;
  }
  const next = state.week[state.day.number];
  if (withdrawn.length > childrenAt(world).length) state.ending = "closed";
  else if (next === undefined) state.ending = "finished";
  else {
    state.day = newDay(state.day.number + 1, next, state.tick);
    wake(world);
  }
}

function announcePhase({ state: { day, reviews }, events }: World): void {
  const { score = 0, target = 0 } = reviews.at(-1) ?? {};
  const text = { key: `log.${day.phase}`, params: { day: day.number, score, target } };
  events.push({ kind: "phase", audience: "everyone", text, data: { day: day.number, phase: day.phase } });
}
