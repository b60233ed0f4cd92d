import type { Lens } from "../../observer/lens.ts";
import { curvesOf, type Gauge } from "../../observer/moments.ts";
import { echoesAt, sourceAt } from "../../observer/potentials.ts";
import { eventsOf, type MomentOf } from "../../observer/reading.ts";
import type { Backdrop } from "./backdrop.ts";
import { givingWay } from "./lens-interlude.ts";
import { OUTING, type OutingEntity, type OutingEvent, type OutingPicture, outingIn, type Town } from "./outing.ts";

type OutingMoment = MomentOf<OutingEntity, OutingEvent>;

/** The camera is the leader's, so the observer has only to say how much is going on. */
const HERE = [0, 0] as const;

/** In a week, one chapter holds all the streets. */
const TITLE = { en: "The outing", fr: "La sortie" };

const GAUGES: Gauge<OutingPicture>[] = [
  {
    id: "behind",
    name: { en: "Children out of line", fr: "Enfants hors du rang" },
    unit: "",
    of: ({ pupils }) => pupils.filter(({ data }) => data.behind || data.lapse).length,
  },
  {
    id: "heed",
    name: { en: "How well they follow", fr: "Façon de suivre" },
    unit: "%",
    of: ({ pupils }) => Math.round((25 * pupils.reduce((sum, { data }) => sum + data.heed, 0)) / pupils.length),
  },
];

/** The camp's lens, which reads the town instead during an outing. */
export function withOuting({ interludes, alone }: Backdrop, day: Lens): Lens {
  const town = interludes?.[OUTING] as Town | undefined;
  if (!town) return day;
  const outing: Lens = {
    bounds: day.bounds,
    sources: (moment: OutingMoment) => [
      sourceAt(HERE, { work: outingIn(moment.entities)?.phase === "crossing" ? 0.5 : 0.1 }),
      ...echoesAt(moment, ({ kind }) => {
        const tension = kind === "close-call" ? 4 : kind === "lapse" ? 0.4 : 0;
        return tension > 0 ? [HERE, { tension }] : undefined;
      }),
    ],
    progress: ({ entities }) => (outingIn(entities)?.street ?? 0) / town.streets.length,
    curves: (ticks, momentAt) => curvesOf(ticks, (tick) => outingIn(momentAt(tick).entities), GAUGES),
    turns: (events: OutingMoment["events"]) =>
      eventsOf(events, "crossed")
        .slice(0, -1)
        .map(({ tick }) => tick),
    titles: ({ peak }) => [town.streets[outingIn(peak.entities)?.street ?? 0]?.name ?? town.destination],
  };
  return alone === OUTING ? outing : givingWay(day, "outing", { ...outing, titles: () => [TITLE] });
}
