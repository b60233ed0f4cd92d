import { distanceBetween, positionAt } from "../../entity.ts";
import type { Lens } from "../../observer/lens.ts";
import { curvesOf, type Gauge } from "../../observer/moments.ts";
import { sourceAt } from "../../observer/potentials.ts";
import { eventsOf, type MomentOf, titled } from "../../observer/reading.ts";
import type { Backdrop } from "./backdrop.ts";
import { doubtOf, type Hedges, HIDE_AND_SEEK, type HuntEntity, type HuntEvent, huntIn } from "./hide-and-seek.ts";
import { givingWay } from "./lens-interlude.ts";

type HuntMoment = MomentOf<HuntEntity, HuntEvent>;

function searching({ entities }: HuntMoment) {
  const hunt = huntIn(entities);
  return hunt?.round.phase === "seeking" ? hunt : undefined;
}

const GAUGES: Gauge<NonNullable<ReturnType<typeof searching>>>[] = [
  {
    id: "doubt",
    name: { en: "The seeker’s doubt, in cells", fr: "Doute de qui cherche, en cases" },
    unit: "",
    of: ({ chances }) => doubtOf(chances),
  },
  {
    id: "suspected",
    name: { en: "Chance given to the real cell", fr: "Probabilité donnée à la vraie case" },
    unit: "%",
    of: ({ chances, hider }) => (chances[hider.cell] ?? 0) / 10,
  },
];

/** The camp's lens, which reads the maze instead while hide-and-seek is played. */
export function withHunt({ interludes, alone }: Backdrop, day: Lens): Lens {
  const hedges = interludes?.[HIDE_AND_SEEK] as Hedges | undefined;
  if (!hedges) return day;
  const hunt: Lens = {
    bounds: day.bounds,
    /** The maze is always shown whole, so all that matters is how near the seeker is. */
    sources({ entities, tick }: HuntMoment) {
      const seen = huntIn(entities);
      if (!seen) return [];
      const apart = distanceBetween(positionAt(seen.seeker.motion, tick), positionAt(seen.hider.motion, tick));
      return [sourceAt(hedges.at, seen.round.phase === "seeking" ? { tension: 2 / (1 + apart), work: 0.2 } : {})];
    },
    progress({ entities }: HuntMoment) {
      const round = huntIn(entities)?.round;
      if (!round) return 0;
      const share = { ready: 0, counting: 0, seeking: 1 - round.left / round.seconds, over: 1 }[round.phase];
      return (round.number - 1 + share) / round.of;
    },
    curves: (ticks, momentAt: (tick: number) => HuntMoment) =>
      curvesOf(ticks, (tick) => searching(momentAt(tick)), GAUGES),
    turns: (events: HuntMoment["events"]) =>
      eventsOf(events, "count")
        .filter(({ data }) => data.round > 1)
        .map(({ tick }) => tick),
    titles({ peak }) {
      const number = huntIn((peak as HuntMoment).entities)?.round.number ?? 1;
      return [titled(hedges.name, { en: `round ${number}`, fr: `manche ${number}` })];
    },
  };
  return alone === HIDE_AND_SEEK ? hunt : givingWay(day, "runner", hunt);
}
