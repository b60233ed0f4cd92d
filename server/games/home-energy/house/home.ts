import { VERBS } from "../../../../shared/games/home-energy/actions.ts";
import type { Conditions } from "../../../../shared/games/home-energy/details.ts";
import type { Kind, Plan, Room, Thing } from "../../../../shared/games/home-energy/plan.ts";
import { mean } from "../../../ai/range.ts";
import type { Zone } from "../../../ai/vignettes/vignette.ts";
import { zonesOf } from "../../vignettes/placing.ts";
import { alwaysOpen, buildingOf } from "../homes/envelope.ts";
import { Ways } from "../homes/ways.ts";
import type { Building, Surface } from "../physics/building.ts";
import { heatBalance, type ThermalState } from "../physics/heat-balance.ts";
import type { Simulator } from "../physics/simulator.ts";
import { SETTLING_DAYS } from "../script/forecasts.ts";
import type { Forecast, ResidentScript, Scenario, Script, Tariff } from "../script/script.ts";
import { HOURS_PER_DAY, SECONDS_PER_DAY, SECONDS_PER_HOUR } from "../weather/calendar.ts";
import { type Outdoors, weatherAt } from "../weather/weather.ts";

/** The heating is on when the days of the play are colder than this on average. */
const HEATING_BELOW_C = 15;

/** What never changes during a session, and ways to look it up. */
export class Home {
  readonly script: Script;
  readonly plan: Plan;
  readonly weathers: Scenario["weathers"];
  readonly ways: Ways;
  readonly archways: string[];
  readonly endSecond: number;
  /** The things that have a state. */
  readonly fittings: Thing[];
  readonly zones: Zone[];
  readonly #things: Map<string, Thing>;
  readonly #byKind = new Map<Kind, Thing[]>();
  readonly #roomIndices: Map<string, number>;
  readonly #simulators = new Map<string, Simulator<ThermalState>>();
  readonly #cold: Set<string>;

  constructor({ script, plan, weathers }: Scenario) {
    this.script = script;
    this.plan = plan;
    this.weathers = weathers;
    this.ways = new Ways(plan);
    this.archways = alwaysOpen(plan);
    this.endSecond = script.start + script.hours * SECONDS_PER_HOUR;
    this.fittings = plan.things.filter(({ kind }) => kind in VERBS || kind === "table" || kind === "basket");
    this.#things = new Map(this.fittings.map((thing) => [thing.id, thing]));
    for (const thing of this.fittings) this.#byKind.set(thing.kind, [...this.all(thing.kind), thing]);
    this.zones = zonesOf(script, (place) => this.the(place as Kind).stand);
    this.#roomIndices = new Map(plan.rooms.map(({ id }, index) => [id, index]));
    const isCold = ({ weather }: Forecast) =>
      mean(weather.hourly.air_C.slice(SETTLING_DAYS * HOURS_PER_DAY)) < HEATING_BELOW_C;
    this.#cold = new Set(Object.keys(weathers).filter((id) => isCold(weathers[id] as Forecast)));
  }

  get defaults(): Conditions {
    const { insulation, tariff } = this.script;
    return {
      weather: Object.keys(this.weathers)[0] as string,
      insulation: insulation[0] as string,
      tariff: tariff[0] as string,
    };
  }

  find(id: string): Thing | undefined {
    return this.#things.get(id);
  }

  thing(id: string): Thing {
    return this.#things.get(id) as Thing;
  }

  all(kind: Kind): readonly Thing[] {
    return this.#byKind.get(kind) ?? [];
  }

  /** The home's main fixture of a kind. Every plan has one. */
  the(kind: Kind): Thing {
    return this.all(kind)[0] as Thing;
  }

  in(room: string | null, kind: Kind): Thing[] {
    return this.all(kind).filter(
      (thing) => thing.room === room || (thing.beyond !== undefined && thing.beyond === room),
    );
  }

  indexOf(room: string): number {
    return this.#roomIndices.get(room) as number;
  }

  room(id: string): Room {
    return this.plan.rooms[this.indexOf(id)] as Room;
  }

  resident(seat: string): ResidentScript {
    return this.script.residents[seat] as ResidentScript;
  }

  /** In a plan that lacks their bedroom, residents take the beds in turn. */
  bedOf(seat: string): Thing {
    const beds = this.all("bed");
    return (
      this.in(this.resident(seat).bedroom, "bed")[0] ??
      (beds[Object.keys(this.script.residents).indexOf(seat) % beds.length] as Thing)
    );
  }

  /** The first time from the start that the clock shows a time of day. */
  next(timeOfDay: number, from = this.script.start): number {
    return from + ((((timeOfDay - from) % SECONDS_PER_DAY) + SECONDS_PER_DAY) % SECONDS_PER_DAY);
  }

  forecast({ weather }: Conditions): Forecast {
    return this.weathers[weather] as Forecast;
  }

  tariff({ tariff }: Conditions): Tariff {
    return this.script.tariffs[tariff] as Tariff;
  }

  outdoors(conditions: Conditions, second: number): Outdoors {
    return weatherAt(this.forecast(conditions).weather, SETTLING_DAYS * SECONDS_PER_DAY + second);
  }

  isHeatingSeason({ weather }: Conditions): boolean {
    return this.#cold.has(weather);
  }

  simulator(conditions: Conditions): Simulator<ThermalState> {
    const key = `${conditions.insulation} ${this.isHeatingSeason(conditions)}`;
    const simulator = this.#simulators.get(key) ?? heatBalance(this.#building(conditions));
    this.#simulators.set(key, simulator);
    return simulator;
  }

  /** In winter a flat's neighbours keep a steady temperature. In summer they are as hot as it is, so no heat crosses. */
  #building(conditions: Conditions): Building {
    const { home, dwelling } = this.script;
    const setting =
      dwelling ?? (home === "flat" || (home !== "house" && this.plan.levels.length === 1) ? "flat" : "house");
    const building = buildingOf(this.plan, conditions.insulation as "poor" | "good", setting);
    if (setting === "house" || this.isHeatingSeason(conditions)) return building;
    const surfaces = building.surfaces.map(
      (each): Surface => (typeof each.beyond === "object" ? { ...each, beyond: "nothing" } : each),
    );
    return { ...building, surfaces };
  }
}
