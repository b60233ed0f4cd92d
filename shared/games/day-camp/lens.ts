import { isPleasant } from "../../affect.ts";
import { type Point, positionAt } from "../../entity.ts";
import type { Lens, Potentials, Source } from "../../observer/lens.ts";
import { curvesOf, type Gauge } from "../../observer/moments.ts";
import { echoesAt, sourceAt } from "../../observer/potentials.ts";
import { allOf, eventsOf, lensMaker, type MomentOf } from "../../observer/reading.ts";
import type { Backdrop } from "./backdrop.ts";
import { type CampEntity, CLOSES, type Figure, OPENS, type Pose } from "./entities.ts";
import type { CampEvent } from "./events.ts";
import { feelingsOf } from "./lens-feelings.ts";
import { withHunt } from "./lens-hunt.ts";
import { withOuting } from "./lens-outing.ts";
import { titlesOf } from "./lens-titles.ts";

export type CampMoment = MomentOf<CampEntity, CampEvent>;

/** What lasts counts for less than what has just happened, or a crowd would always outweigh one child. */
const LASTING_SHARE = 0.5;

const POSES: Partial<Record<Pose, Partial<Potentials>>> = {
  activity: { work: 0.06 },
  lead: { work: 0.06 },
  play: { work: 0.04 },
  eat: { work: 0.04 },
  catch: { work: 0.15 },
  clap: { work: 0.15 },
  cheer: { work: 0.3 },
  comfort: { work: 0.4 },
  scold: { tension: 0.2 },
  tease: { tension: 0.2 },
  quarrel: { tension: 0.3 },
};

const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const moods = (moment: CampMoment) => allOf(moment, "mind").map(({ data }) => data.mood);

const GAUGES: Gauge<CampMoment>[] = [
  { id: "mood", name: { en: "Mean mood", fr: "Humeur moyenne" }, unit: "", of: (moment) => meanOf(moods(moment)) },
  {
    id: "lowest-mood",
    name: { en: "Lowest mood", fr: "Humeur la plus basse" },
    unit: "",
    of: (moment) => Math.min(...moods(moment)),
  },
  {
    id: "score",
    name: { en: "The day’s score", fr: "Score du jour" },
    unit: "",
    of: (moment) => allOf(moment, "camp").find(({ data }) => data.phase !== "morning")?.data.score,
  },
];

export const lens = lensMaker((backdrop: Backdrop) => withHunt(backdrop, withOuting(backdrop, dayLens(backdrop))));

function dayLens(backdrop: Backdrop): Lens {
  const [width, depth] = backdrop.size;
  const children = new Set(backdrop.characters.filter(({ role }) => role === "child").map(({ id }) => id));
  return {
    bounds: { from: [-width / 2, -depth / 2], to: [width / 2, depth / 2] },
    sources: sourcesOf,
    contenders: (moment: CampMoment) => feelingsOf(children, moment),
    progress(moment: CampMoment) {
      const camp = allOf(moment, "camp")[0]?.data;
      if (!camp) return 0;
      const today = { morning: 0, day: (camp.minute - OPENS) / (CLOSES - OPENS), evening: 1 }[camp.phase];
      return Math.min(1, (camp.day - 1 + today) / backdrop.days);
    },
    curves: (ticks, momentAt: (tick: number) => CampMoment) => curvesOf(ticks, momentAt, GAUGES),
    turns: (events: CampMoment["events"]) =>
      eventsOf(events, "phase")
        .filter(({ data }) => data.phase === "morning")
        .map(({ tick }) => tick),
    titles: (stretch) => titlesOf(backdrop, stretch as never),
  };
}

function sourcesOf(moment: CampMoment): Source[] {
  const places = new Map<string, Point>();
  const people = allOf(moment, "figure").flatMap(({ motion, data }) => {
    if (!motion) return [];
    const at = positionAt(motion, moment.tick);
    places.set(data.who, at);
    return [sourceAt(at, potentialsOf(data), LASTING_SHARE)];
  });
  const echoes = echoesAt(moment, (event) => {
    switch (event.kind) {
      case "outburst":
        return [event.data.at, { tension: 4 }];
      case "quarrel":
        return [event.data.at, { tension: 0.5 }];
      case "missing":
        return [event.data.at, { tension: 1 }];
      case "recovered":
        return [places.get(event.data.child), { discovery: 1 }];
      case "queue-jump":
      case "turned-back":
        return [places.get(event.data.child), { tension: 0.3 }];
      case "vignette":
        return [event.data.at, { work: event.data.stage === "begun" ? 0.5 : 0 }];
      case "care":
      case "wish":
        return [places.get(event.data.child), { work: 0.5 }];
      case "discovery":
      case "chapter":
        return [places.get(event.data.child), { discovery: 0.5 }];
      default:
        return undefined;
    }
  });
  return [...people, ...echoes];
}

/** A power that is building up announces its outburst, as two armies that close in announce a battle. */
function potentialsOf({ pose, emotion, strength, surge }: Figure["data"]): Potentials {
  const { tension = 0, work = 0 } = POSES[pose] ?? {};
  const felt = (strength * strength * strength) / 40;
  const glad = emotion !== null && isPleasant(emotion);
  return {
    tension: tension + (glad ? 0 : felt) + (surge * surge) / 20,
    work: work + (glad ? 2 * felt : 0),
    discovery: 0,
  };
}
