import type { Bounds } from "../../observer/lens.ts";
import { curvesOf, type Gauge } from "../../observer/moments.ts";
import { allOf, lensMaker, type MomentOf } from "../../observer/reading.ts";
import type { Backdrop } from "./backdrop.ts";
import type { HomeEntity } from "./entities.ts";
import type { HomeEvent } from "./events.ts";
import { sourcesIn } from "./lens-sources.ts";
import { titlesOf } from "./lens-titles.ts";
import type { Plan } from "./plan.ts";

export type HomeMoment = MomentOf<HomeEntity, HomeEvent>;

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

export const lens = lensMaker((backdrop: Backdrop) => {
  const { plan, startSecond, endSecond } = backdrop;
  return {
    bounds: boundsOf(plan),
    sources: sourcesIn(plan),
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
