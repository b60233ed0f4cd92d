import type { Conditions } from "../../../shared/games/home-energy/details.ts";
import {
  type Figure,
  type HomeEntity,
  type Menu,
  type Meter,
  type Outlook,
  type Person,
  RESOURCES,
  type Resource,
} from "../../../shared/games/home-energy/entities.ts";
import { unit } from "../../ai/range.ts";
import { remembered } from "../../ai/remembered.ts";
import { lackOf } from "../../ai/resources/holder.ts";
import { INSULATION_NAMES } from "./backdrop.ts";
import { daylightIn } from "./house/climate.ts";
import { cuesOf } from "./house/cues.ts";
import { lastReading, round } from "./house/meter.ts";
import { priceAt } from "./house/prices.ts";
import { goalsOf } from "./mission.ts";
import { refusalOf } from "./orders.ts";
import { vignetteEntities } from "./people/company.ts";
import { jobsOf, verbsOf } from "./people/offers.ts";
import type { RoomOutputs } from "./physics/simulator.ts";
import { deviceOf, hours, minutes, type Resident, secondOf, type View } from "./state.ts";
import { isSkipping, usualVoteIn } from "./tick.ts";

const FULL_SUNSHINE_W_M2 = 700;
const ROUTINE_SHOWN = 3;
const audience = "everyone";

export function sceneOf(view: View): HomeEntity[] {
  const { home, state } = view;
  const residents = Object.values(state.residents);
  return [
    meterOf(view),
    remembered(outlooks, state.conditions, () => outlookOf(view)),
    ...(home.script.mission
      ? [{ id: "goals", kind: "goals", audience, data: goalsOf(view, state.reading?.totals) } as const]
      : []),
    ...home.plan.rooms.map(({ id }, index): HomeEntity => {
      const { air_C, co2_ppm } = state.rooms[index] as RoomOutputs;
      const schedule = state.schedules[id];
      const climate = {
        air_C: round(air_C, 1),
        co2_ppm: 10 * round(co2_ppm / 10),
        pmv: round(usualVoteIn(view, id), 1),
      };
      return {
        id: `room:${id}`,
        kind: "room",
        audience,
        data: {
          room: id,
          ...climate,
          daylight: round(daylightIn(view, id), 1),
          schedule: schedule ? { ...schedule } : null,
        },
      };
    }),
    ...home.fittings.map(({ id }): HomeEntity => {
      const { mode, value, power_W, holds, until } = deviceOf(view, id);
      const power = power_W > 100 ? 10 * round(power_W / 10) : round(power_W);
      return {
        id: `thing:${id}`,
        kind: "thing",
        audience,
        data: { thing: id, mode, value: round(value), power_W: power, holds: [...holds], until },
      };
    }),
    ...residents.filter(({ room }) => room !== null).map((resident) => figureOf(view, resident)),
    ...residents.flatMap((resident) => [personOf(view, resident), menuOf(view, resident)]),
    ...vignetteEntities(view),
    { id: "cues", kind: "cues", audience: "instructor", data: { cues: cuesOf(view) } },
  ];
}

const readings = new WeakMap<object, ReturnType<typeof lastReading>>();
const outlooks = new WeakMap<Conditions, Outlook>();

function meterOf(view: View): Meter {
  const { home, state } = view;
  const second = secondOf(view) - (secondOf(view) % minutes(1));
  const { air_C, sun, directNormal_W_m2 } = home.outdoors(state.conditions, second);
  const bearing = (home.plan.bearing_deg * Math.PI) / 180;
  const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
  return {
    id: "meter",
    kind: "meter",
    audience,
    data: {
      second,
      skipping: state.ending === null && isSkipping(view),
      outdoors_C: round(air_C, 1),
      sun: [round(sun.east * cos - sun.north * sin, 2), round(sun.up, 2), round(-sun.east * sin - sun.north * cos, 2)],
      sunshine: round(unit(directNormal_W_m2 / FULL_SUNSHINE_W_M2), 1),
      power_W: Object.fromEntries(
        Object.entries(state.power_W).flatMap(([load, watts]) => (watts >= 1 ? [[load, round(watts)]] : [])),
      ),
      price_eur_kWh: round(priceAt(home, state.conditions, second), 4),
      ...(state.reading ? remembered(readings, state.reading, () => lastReading(view)) : lastReading(view)),
    },
  };
}

function outlookOf({ home, state: { conditions } }: View): Outlook {
  const first = Math.floor(home.script.start / hours(1));
  const seconds = Array.from({ length: Math.ceil(home.endSecond / hours(1)) - first }, (_, index) =>
    hours(first + index),
  );
  return {
    id: "outlook",
    kind: "outlook",
    audience,
    data: {
      weather: home.forecast(conditions).name,
      insulation: INSULATION_NAMES[conditions.insulation as "poor" | "good"].name,
      tariff: home.tariff(conditions).name,
      hours: seconds.map((second) => ({
        second,
        outdoors_C: round(home.outdoors(conditions, second).air_C, 1),
        price_eur_kWh: round(priceAt(home, conditions, second), 4),
      })),
    },
  };
}

function figureOf(view: View, resident: Resident): Figure {
  const { seat, leg, pose, using, carries, clothes, pmv, says } = resident;
  const sharers = Object.values(view.state.residents).filter((each) => using !== null && each.using === using);
  return {
    id: `figure:${seat}`,
    kind: "figure",
    audience,
    motion: leg,
    data: {
      seat,
      pose,
      using,
      slot: Math.max(0, sharers.indexOf(resident)),
      carries,
      clothes,
      pmv: round(pmv, 1),
      says: says && secondOf(view) < says.until ? says.text : null,
    },
  };
}

function personOf(view: View, resident: Resident): Person {
  const { home } = view;
  const { seat, room, pose, holder, habits, patience, asked } = resident;
  const { routine, away } = home.resident(seat);
  const coming = [...routine, ...away.flatMap(([from, to]) => [[from, "leave"] as const, [to, "return"] as const])]
    .map(([time, chore]) => ({ second: home.next(time, secondOf(view)), text: { key: `chore.${chore}` } }))
    .filter(({ second }) => second < home.endSecond)
    .sort((a, b) => a.second - b.second);
  return {
    id: `person:${seat}`,
    kind: "person",
    audience,
    data: {
      seat,
      room,
      asleep: pose === "sleep",
      jobs: jobsOf(resident),
      lacks: Object.fromEntries(RESOURCES.map((resource) => [resource, lackOf(holder, resource)])) as Record<
        Resource,
        number
      >,
      defends: [...new Set(holder.threatened.flatMap(({ thing }) => Object.keys(thing.compensations) as Resource[]))],
      habits: [...habits],
      patience,
      asked,
      routine: coming.slice(0, ROUTINE_SHOWN),
    },
  };
}

/** A verb that would change nothing is left out. */
function menuOf(view: View, { seat }: Resident): Menu {
  const offers = view.home.fittings.map((thing) => {
    const verbs = verbsOf(thing).flatMap((verb) => {
      const refusal = refusalOf(view, seat, {
        type: "use",
        thing: thing.id,
        verb,
        ...(verb === "set" ? { value: 0 } : {}),
      });
      return refusal === "already" || refusal === "out"
        ? []
        : [refusal ? { verb, refusal: { key: `refusal.${refusal}` } } : { verb }];
    });
    return [thing.id, verbs] as const;
  });
  return {
    id: `menu:${seat}`,
    kind: "menu",
    audience: [seat],
    data: { seat, offers: Object.fromEntries(offers.filter(([, verbs]) => verbs.length > 0)) },
  };
}
