import type { Conditions, Run } from "../../../../shared/games/home-energy/details.ts";
import { LOADS, type Load, type Totals } from "../../../../shared/games/home-energy/entities.ts";
import { mean, sum } from "../../../ai/range.ts";
import { hours, type Interval, minutes, secondOf, type View } from "../state.ts";
import type { Home } from "./home.ts";
import { carbonOf, priceAt } from "./prices.ts";

/** Prices change only between intervals, so a day can be priced again under another tariff. */
export const INTERVAL_SECONDS = minutes(30);

export const round = (value: number, decimals = 0): number => Number(value.toFixed(decimals)) + 0;

export const noTotals = (): Totals => ({
  kWh: 0,
  cost_eur: 0,
  carbon_g: 0,
  water_L: 0,
  peak_W: 0,
  discomfort_Kh: 0,
  stuffiness_ppmh: 0,
});

export function roundedTotals({
  kWh,
  cost_eur,
  carbon_g,
  water_L,
  peak_W,
  discomfort_Kh,
  stuffiness_ppmh,
}: Totals): Totals {
  return {
    kWh: round(kWh, 2),
    cost_eur: round(cost_eur, 2),
    carbon_g: round(carbon_g),
    water_L: round(water_L),
    peak_W: round(peak_W),
    discomfort_Kh: round(discomfort_Kh, 1),
    stuffiness_ppmh: round(stuffiness_ppmh),
  };
}

/** Meters what a load drew over the seconds that have just ended. */
export function charge(view: View, load: Load, power_W: number, seconds: number): void {
  if (power_W === 0) return;
  const { home, state } = view;
  const Wh = (power_W * seconds) / hours(1);
  const { Wh: open } = state.intervals.at(-1) as Interval;
  open[load] = (open[load] ?? 0) + Wh;
  const cost_eur = (Wh / 1_000) * priceAt(home, state.conditions, secondOf(view) - 1);
  state.totals.kWh += Wh / 1_000;
  state.totals.cost_eur += cost_eur;
  state.totals.carbon_g += (Wh / 1_000) * carbonOf(load);
  state.spending_eur_h += cost_eur;
}

/** Brings the open interval up to this moment. */
export function stamp(view: View): Interval {
  const { home, state } = view;
  const second = secondOf(view);
  const indoors_C = mean(state.rooms.filter((_, index) => home.plan.rooms[index]?.heated).map(({ air_C }) => air_C));
  return {
    Wh: state.intervals.at(-1)?.Wh ?? {},
    second,
    indoors_C,
    outdoors_C: home.outdoors(state.conditions, second).air_C,
  };
}

export function readMeter({ state }: View): void {
  state.reading = { totals: { ...state.totals }, Wh: { ...state.intervals.at(-1)?.Wh } };
}

/** What players are shown. Figures that moved at every tick would fill most of what a client may receive. */
export function lastReading({ home, state }: View): { totals: Totals; bill: Run["bill"] } {
  const { totals, Wh } = state.reading ?? { totals: state.totals, Wh: (state.intervals.at(-1) as Interval).Wh };
  const bill = priced(home, [...state.intervals.slice(0, -1), { Wh }], state.conditions);
  return { totals: roundedTotals(totals), bill: roundedBill(bill) };
}

/** By load, unrounded, under any tariff. */
export function billOf({ home, state }: View, conditions: Conditions = state.conditions): Run["bill"] {
  return priced(home, state.intervals, conditions);
}

function priced(home: Home, intervals: Pick<Interval, "Wh">[], conditions: Conditions): Run["bill"] {
  const bill: Run["bill"] = {};
  for (const load of LOADS) {
    const line = { kWh: 0, cost_eur: 0 };
    for (const [index, { Wh }] of intervals.entries()) {
      line.kWh += (Wh[load] ?? 0) / 1_000;
      line.cost_eur +=
        ((Wh[load] ?? 0) / 1_000) * priceAt(home, conditions, home.script.start + index * INTERVAL_SECONDS);
    }
    if (line.kWh > 0) bill[load] = line;
  }
  return bill;
}

/** To the cent, with the lines still adding up to their rounded sum: the largest remainders are rounded up. */
export function roundedBill(bill: Run["bill"]): Run["bill"] {
  const lines = Object.entries(bill).map(([load, { kWh, cost_eur }]) => ({ load, kWh, cents: 100 * cost_eur }));
  const spare =
    Math.round(100 * round(sum(lines.map(({ cents }) => cents)) / 100, 2)) -
    sum(lines.map(({ cents }) => Math.floor(cents)));
  const raised = lines.toSorted((a, b) => (b.cents % 1) - (a.cents % 1)).slice(0, spare);
  return Object.fromEntries(
    lines.map((line) => [
      line.load,
      { kWh: round(line.kWh, 2), cost_eur: (Math.floor(line.cents) + Number(raised.includes(line))) / 100 },
    ]),
  );
}
