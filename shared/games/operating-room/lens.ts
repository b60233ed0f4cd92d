import { type Point, positionAt } from "../../entity.ts";
import type { Potentials, Source } from "../../observer/lens.ts";
import { curvesOf, type Gauge } from "../../observer/moments.ts";
import { echoesAt, freshnessAt, sourceAt } from "../../observer/potentials.ts";
import { allOf, eventsOf, lensMaker, type MomentOf } from "../../observer/reading.ts";
import type { Backdrop } from "./backdrop.ts";
import type { Figure, TheatreEntity } from "./entities.ts";
import type { TheatreEvent } from "./events.ts";
import { titlesOf } from "./lens-titles.ts";
import type { Vitals } from "./vitals.ts";

export type TheatreMoment = MomentOf<TheatreEntity, TheatreEvent>;

/** An act matters most as it ends. Even in a lull, the team and the patient are where the next thing will happen. */
const WORK = { present: 0.1, patient: 0.2, onTheWay: 0.15, underWay: 0.3, ending: 1.5, begun: 0.2, done: 2.5 };

const GAUGES: Gauge<Vitals>[] = [
  { id: "pulse", name: { en: "Pulse", fr: "Pouls" }, unit: "/min", of: ({ pulse }) => pulse },
  {
    id: "systolic",
    name: { en: "Systolic pressure", fr: "Pression systolique" },
    unit: "mmHg",
    of: ({ systolic }) => systolic,
  },
  { id: "saturation", name: { en: "Saturation", fr: "Saturation" }, unit: "%", of: ({ saturation }) => saturation },
  { id: "co2", name: { en: "End-tidal CO₂", fr: "CO₂ expiré" }, unit: "mmHg", of: ({ co2 }) => co2 },
];

/** For a case in which the monitor never comes on. */
const STEPS: Gauge<number> = {
  id: "steps",
  name: { en: "Steps done", fr: "Étapes faites" },
  unit: "",
  of: (steps) => steps,
};

export const lens = lensMaker((backdrop: Backdrop) => {
  const { width, depth } = backdrop.room;
  return {
    bounds: { from: [-width / 2, -depth / 2], to: [width / 2, depth / 2] },
    sources: (moment: TheatreMoment) => sourcesOf(backdrop, moment),
    progress(moment: TheatreMoment) {
      const [progress] = allOf(moment, "progress");
      return progress?.data.total ? progress.data.done / progress.data.total : 0;
    },
    curves(ticks, momentAt: (tick: number) => TheatreMoment) {
      const vitals = curvesOf(ticks, (tick) => allOf(momentAt(tick), "monitor")[0]?.data, GAUGES);
      const steps = (tick: number) => eventsOf(momentAt(tick).events, "did").filter(isInOrder).length;
      return vitals.length > 0 ? vitals : curvesOf(ticks, steps, [STEPS]);
    },
    turns: (events: TheatreMoment["events"]) =>
      (["troubled", "alarmed", "stabilised", "decided"] as const).flatMap((kind) =>
        eventsOf(events, kind)
          .slice(0, 1)
          .map(({ tick }) => tick),
      ),
    titles: (stretch) => titlesOf(backdrop, stretch as never),
  };
});

const isInOrder = ({ data }: { data: { standing: string } }) => data.standing !== "stray";

export function patientIn({ objects }: Backdrop): Point {
  return Object.values(objects).find(({ model }) => model === "operating-table")?.at ?? [0, 0];
}

function sourcesOf(backdrop: Backdrop, moment: TheatreMoment): Source[] {
  const places = new Map<string | undefined, Point>();
  const team = allOf(moment, "figure").flatMap(({ motion, data: { seat, doing, awaited } }) => {
    if (!motion) return [];
    const at = positionAt(motion, moment.tick);
    places.set(seat, at);
    const reading = doing && backdrop.acts[doing.act]?.reads;
    return [
      sourceAt(at, { tension: awaited ? 0.15 : 0, [reading ? "discovery" : "work"]: effortOf(doing, moment.tick) }),
    ];
  });
  const alarms = allOf(moment, "monitor")[0]?.data.alarms.length ?? 0;
  const echoes = echoesAt(moment, (event) => {
    const [seat, potentials] = echoOf(event, moment) ?? [];
    return potentials && [seat === undefined ? patientIn(backdrop) : places.get(seat), potentials];
  });
  return [
    ...team,
    sourceAt(patientIn(backdrop), { tension: Math.min(1, alarms * 0.5), work: team.length > 0 ? WORK.patient : 0 }),
    ...echoes,
  ];
}

function effortOf(doing: Figure["data"]["doing"], tick: number): number {
  if (!doing?.work) return WORK.present + (doing ? WORK.onTheWay : 0);
  // The end of an act is felt before it comes, as its echo is after.
  return WORK.present + WORK.underWay + WORK.ending * freshnessAt(Math.abs(doing.work.end - tick));
}

/** At whom an event is felt. Without a seat, at the patient. */
function echoOf(
  event: TheatreMoment["events"][number],
  { events }: TheatreMoment,
): [seat: string | undefined, Partial<Potentials>] | undefined {
  switch (event.kind) {
    case "began":
      return [event.seat, { tension: Number(!isInOrder(event)), work: WORK.begun }];
    case "did":
      return [event.seat, { tension: Number(!isInOrder(event)), work: WORK.done }];
    case "objected":
    case "prompted":
      return [event.data.to, { tension: 0.5 }];
    case "raised":
    case "declared":
    case "alarmed":
    case "troubled":
      return [event.seat, { tension: 2 }];
    case "looped":
      return [event.seat, { discovery: 1 }];
    case "voted": {
      const decides = events.findLast(({ kind }) => kind === "decided")?.tick === event.tick;
      return [event.seat, { discovery: decides ? 4 : 0.5 }];
    }
    case "read":
    case "noted":
    case "announced":
    case "asked":
    case "answered":
    case "hinted":
      return [event.seat, { discovery: 0.4 }];
    default:
      return undefined;
  }
}
