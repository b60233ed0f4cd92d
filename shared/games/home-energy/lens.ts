import { type Point, positionAt } from "../../entity.ts";
import type { Bounds, Source } from "../../observer/lens.ts";
import { curvesOf, type Gauge } from "../../observer/moments.ts";
import { echoesAt, sourceAt } from "../../observer/potentials.ts";
import { allOf, lensMaker, type MomentOf } from "../../observer/reading.ts";
import { ticksIn } from "../../time.ts";
import type { Backdrop } from "./backdrop.ts";
import type { HomeEntity, Pose } from "./entities.ts";
import type { HomeEvent } from "./events.ts";
import { titlesOf } from "./lens-titles.ts";
import type { Plan } from "./plan.ts";

export type HomeMoment = MomentOf<HomeEntity, HomeEvent>;

const ECHO_TICKS = ticksIn(3);
/** Of the home's day: two seconds on screen. */
const SOON_SECONDS = 200;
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

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

export const lens = lensMaker((backdrop: Backdrop) => {
  const { plan, startSecond, endSecond } = backdrop;
  const things = new Map(plan.things.map(({ id, at }) => [id, at]));
  return {
    bounds: boundsOf(plan),
    sources: (moment: HomeMoment) => sourcesOf(things, moment),
    progress: (moment: HomeMoment) =>
      Math.min(1, ((allOf(moment, "meter")[0]?.data.second ?? startSecond) - startSecond) / (endSecond - startSecond)),
    curves: (ticks, momentAt: (tick: number) => HomeMoment) => curvesOf(ticks, momentAt, gaugesOf(plan)),
    turns: (events: HomeMoment["events"]) => events.filter(({ kind }) => kind === "cue").map(({ tick }) => tick),
    titles: (stretch) => titlesOf(backdrop, stretch as never),
  };
});

/** Every storey, side by side as the stage draws them. */
function boundsOf({ rooms, things }: Plan): Bounds {
  // Windows and the entrance lie in the walls, outside every room.
  const corners = [...rooms.flatMap(({ outline }) => outline), ...things.map(({ at }) => at)];
  const [xs, zs] = [corners.map(([x]) => x), corners.map(([, z]) => z)];
  return { from: [Math.min(...xs), Math.min(...zs)], to: [Math.max(...xs), Math.max(...zs)] };
}

function gaugesOf({ rooms }: Plan): Gauge<HomeMoment>[] {
  const areas = new Map(rooms.filter(({ heated }) => heated).map(({ id, area_m2 }) => [id, area_m2]));
  const meterAt = (moment: HomeMoment) => allOf(moment, "meter")[0]?.data;
  return [
    {
      id: "indoors",
      name: { en: "Indoors", fr: "Intérieur" },
      unit: "°C",
      of(moment) {
        const heated = allOf(moment, "room").map(({ data }) => ({ ...data, area: areas.get(data.room) ?? 0 }));
        return total(heated.map(({ air_C, area }) => air_C * area)) / total(heated.map(({ area }) => area));
      },
    },
    {
      id: "power",
      name: { en: "Power", fr: "Puissance" },
      unit: "kW",
      of: (moment) => total(Object.values(meterAt(moment)?.power_W ?? {})) / 1000,
    },
    { id: "cost", name: { en: "Bill", fr: "Facture" }, unit: "€", of: (moment) => meterAt(moment)?.totals.cost_eur },
  ];
}

function sourcesOf(things: ReadonlyMap<string, Point>, moment: HomeMoment): Source[] {
  const places = new Map<string | undefined, Point>();
  const walking = new Set<string>();
  const people = allOf(moment, "figure").flatMap(({ motion, data: { seat, pose, pmv } }) => {
    if (!motion) return [];
    const at = positionAt(motion, moment.tick);
    places.set(seat, at);
    if (pose === "walk") walking.add(seat);
    const discomfort = pose === "sleep" ? 0 : Math.max(0, Math.abs(pmv) - COMFORTABLE_PMV);
    return [sourceAt(at, { tension: 0.03 * discomfort, work: EFFORTS[pose] })];
  });
  // Where someone is heading, and a machine that is about to finish, are where the next thing happens.
  const errands = allOf(moment, "person").flatMap(({ data: { seat, jobs } }) => {
    const at = things.get(jobs[0]?.thing ?? "");
    return at && walking.has(seat) ? [sourceAt(at, { work: 0.5 })] : [];
  });
  const second = allOf(moment, "meter")[0]?.data.second ?? 0;
  const loads = allOf(moment, "thing").flatMap(({ data: { thing, mode, power_W, until } }) => {
    const at = things.get(thing);
    const discovery = mode === "on" && until !== null && until - second < SOON_SECONDS ? 0.5 : 0;
    return at ? [sourceAt(at, { work: 0.05 * Math.min(1, power_W / STRIKING_W), discovery })] : [];
  });
  const echoes = echoesAt(moment, ECHO_TICKS, (event) => {
    switch (event.kind) {
      case "protest":
        return [places.get(event.seat), { tension: 1 }];
      case "use":
        return [things.get(event.data.thing), { work: 1 }];
      case "finished":
        return [things.get(event.data.thing), { discovery: 1 }];
      case "advice":
        return [places.get(event.data.to), { discovery: 1 }];
      case "answer":
        return [places.get(event.seat), event.data.accepted ? { discovery: 0.5 } : { tension: 0.5 }];
      default:
        return undefined;
    }
  });
  return [...people, ...errands, ...loads, ...echoes];
}
