import { type Point, positionAt } from "../../entity.ts";
import type { Source } from "../../observer/lens.ts";
import { echoesAt, sourceAt } from "../../observer/potentials.ts";
import { allOf } from "../../observer/reading.ts";
import type { Phrase } from "../../text.ts";
import type { Goal, Pose, ThingState } from "./entities.ts";
import type { HomeMoment } from "./lens.ts";
import type { Kind, Plan, Thing } from "./plan.ts";

type Things = ReadonlyMap<string, Thing>;

/** Of the home's day: two seconds on screen. */
const SOON_SECONDS = 200;
const NEARLY_DRY_PERCENT = 98;
/** A kettle or a heater at full power. */
const STRIKING_W = 2000;
/** Within this of 0, a predicted mean vote is comfortable. */
const COMFORTABLE_PMV = 0.5;

const EFFORTS: Record<Pose, number> = {
  stand: 0.1,
  walk: 0.2,
  reach: 0.6,
  work: 0.5,
  shower: 0.6,
  eat: 0.5,
  sit: 0.1,
  sleep: 0.05,
};

/** What is done with these shows on the bill or in comfort. */
const WEIGHTY = new Set<Kind | undefined>([
  ...(["heater", "window", "wardrobe", "water-heater", "shower"] as const),
  ...(["hob", "oven", "sink", "dishwasher", "washer", "dryer", "line"] as const),
]);

const ENDS_OF_CHORES: Record<string, Kind[]> = {
  "goal.shopping": ["fridge"],
  "goal.meal": ["table"],
  "goal.dishes": ["sink", "dishwasher"],
  "goal.laundry": ["dryer", "line"],
  "goal.shower": ["shower"],
};

/** The kinds of thing at which a goal is met: none, unless it is a chore. One with a deadline wraps its task. */
function endsOf({ text }: Goal): Kind[] {
  const task = (text as Phrase).params?.task ?? text;
  return ENDS_OF_CHORES[(task as Phrase).key] ?? [];
}

export function sourcesIn(plan: Plan): (moment: HomeMoment) => Source[] {
  const things = new Map(plan.things.map((thing) => [thing.id, thing]));
  return (moment) => [...peopleAt(things, moment), ...machinesAt(things, moment), ...newsAt(plan, things, moment)];
}

function placeOf(seat: string | undefined, moment: HomeMoment): Point | undefined {
  const motion = allOf(moment, "figure").find(({ data }) => data.seat === seat)?.motion;
  return motion && positionAt(motion, moment.tick);
}

/** Each resident, and the thing that they are walking to. */
function peopleAt(things: Things, moment: HomeMoment): Source[] {
  const jobs = new Map(allOf(moment, "person").map(({ data }) => [data.seat, data.jobs[0]]));
  return allOf(moment, "figure").flatMap(({ motion, data: { seat, pose, pmv } }) => {
    if (!motion) return [];
    const discomfort = pose === "sleep" ? 0 : Math.max(0, Math.abs(pmv) - COMFORTABLE_PMV);
    const body = sourceAt(positionAt(motion, moment.tick), { tension: 0.03 * discomfort, work: EFFORTS[pose] });
    const aim = pose === "walk" && things.get(jobs.get(seat)?.thing ?? "");
    return aim ? [body, sourceAt(aim.at, { work: 0.5 })] : [body];
  });
}

/** Power drawn, a machine that is about to finish, and the last step of a chore that the mission asks for. */
function machinesAt(things: Things, moment: HomeMoment): Source[] {
  const second = allOf(moment, "meter")[0]?.data.second ?? 0;
  const inHand = allOf(moment, "figure").map(({ data }) => data.using);
  const goals = allOf(moment, "goals")[0]?.data.goals ?? [];
  const awaited = goals.filter(({ state }) => state === "open").flatMap(endsOf);
  const isEnding = (kind: Kind, { mode, until, value }: ThingState["data"]) =>
    mode === "on" && (until === null ? kind === "line" && value >= NEARLY_DRY_PERCENT : until - second < SOON_SECONDS);
  return allOf(moment, "thing").flatMap(({ data }) => {
    const thing = things.get(data.thing);
    if (!thing) return [];
    const ending = isEnding(thing.kind, data);
    const meetsGoal = awaited.includes(thing.kind) && (ending || inHand.includes(thing.id));
    const work = Number(meetsGoal) + 0.05 * Math.min(1, data.power_W / STRIKING_W);
    return work > 0 || ending ? [sourceAt(thing.at, { work, discovery: ending ? 0.5 : 0 })] : [];
  });
}

function newsAt({ rooms }: Plan, things: Things, moment: HomeMoment): Source[] {
  return echoesAt(moment, (event) => {
    switch (event.kind) {
      case "protest":
        return [placeOf(event.seat, moment), { tension: 1 }];
      case "use": {
        const thing = things.get(event.data.thing);
        return [thing?.at, { work: WEIGHTY.has(thing?.kind) ? 3 : 0.5 }];
      }
      case "schedule":
        return [rooms.find(({ id }) => id === event.data.room)?.middle, { work: 2 }];
      case "goal":
        return [choreIn(things, moment, event.data.goal)?.at, event.data.met ? { work: 5 } : { tension: 1 }];
      case "finished":
        return [things.get(event.data.thing)?.at, { discovery: 1 }];
      case "advice":
        return [placeOf(event.data.to, moment), { discovery: 2 }];
      case "answer":
        return [placeOf(event.seat, moment), event.data.accepted ? { discovery: 0.5 } : { tension: 0.5 }];
      default:
        return undefined;
    }
  });
}

/** Of the things that could meet a goal, the one last used. */
function choreIn(things: Things, moment: HomeMoment, id: string): Thing | undefined {
  const goal = allOf(moment, "goals")[0]?.data.goals.find((each) => each.id === id);
  const ends = goal ? [...things.values()].filter(({ kind }) => endsOf(goal).includes(kind)) : [];
  const lastUseOf = (thing: Thing) =>
    moment.events.findLastIndex((event) => event.kind === "use" && event.data.thing === thing.id);
  return ends.sort((a, b) => lastUseOf(b) - lastUseOf(a))[0];
}
