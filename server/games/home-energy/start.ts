import { standingAt } from "../../../shared/entity.ts";
import type { Controller } from "../../../shared/event.ts";
import type { Conditions } from "../../../shared/games/home-energy/details.ts";
import type { Thing } from "../../../shared/games/home-energy/plan.ts";
import { newHolder } from "../../ai/resources/holder.ts";
import { newProgramme } from "../../ai/vignettes/programme.ts";
import { TANK_KWH } from "./house/appliances.ts";
import { isOpenAtFirst, settle } from "./house/climate.ts";
import type { Home } from "./house/home.ts";
import { noTotals } from "./house/meter.ts";
import { FULL_PATIENCE } from "./people/advice.ts";
import { voteOf } from "./people/comfort.ts";
import { PORTIONS_EACH } from "./people/recipes.ts";
import { HOLDINGS } from "./people/wants.ts";
import { type Device, type Resident, residentsAtHome, type State } from "./state.ts";

/** A household's usual spending, in euros an hour, before the meter has any of its own. */
const USUAL_SPENDING = 0.4;

export function startOf(home: Home, conditions: Conditions, controllers: Record<string, Controller>): State {
  const { script, plan } = home;
  const setPoint = home.isHeatingSeason(conditions) ? script.heating : 0;
  const schedule = () => ({ morning: setPoint, day: setPoint, evening: setPoint, night: setPoint });
  const state: State = {
    tick: 0,
    conditions,
    controllers,
    ...settle(home, conditions),
    gains_J: plan.rooms.map(() => 0),
    devices: Object.fromEntries(home.fittings.map((thing) => [thing.id, deviceAtFirst(home, thing, setPoint)])),
    schedules: Object.fromEntries(script.manager ? home.all("heater").map(({ room }) => [room, schedule()]) : []),
    tank_kWh: TANK_KWH,
    residents: Object.fromEntries(
      Object.keys(script.residents).map((seat, rank) => [seat, residentAtFirst(home, seat, rank)]),
    ),
    power_W: {},
    spending_eur_h: USUAL_SPENDING,
    totals: noTotals(),
    intervals: [{ second: script.start, Wh: {}, indoors_C: 0, outdoors_C: 0 }],
    done: {},
    protests: 0,
    announced: [],
    cues: [],
    vignettes: newProgramme(),
    ending: null,
  };
  for (const resident of residentsAtHome({ home, state })) resident.pmv = voteOf({ home, state }, resident);
  return state;
}

function deviceAtFirst(home: Home, thing: Thing, setPoint: number): Device {
  const { shopping, laundry, residents } = home.script;
  const device: Device = { mode: "off", value: 0, holds: [], until: null, power_W: 0, programme: null };
  const main = home.the(thing.kind) === thing;
  switch (thing.kind) {
    case "heater":
      return { ...device, mode: setPoint > 0 ? "on" : "off", value: setPoint };
    case "door":
      return { ...device, mode: isOpenAtFirst(home, thing.id) ? "open" : "close" };
    case "window":
    case "entrance":
    case "wardrobe":
      return { ...device, mode: "close" };
    case "fridge":
      return {
        ...device,
        mode: "close",
        ...(shopping || !main ? {} : { value: PORTIONS_EACH * Object.keys(residents).length, holds: ["food"] }),
      };
    case "water-heater":
      return { ...device, mode: "always", value: 100 };
    case "television":
      return { ...device, mode: "standby" };
    case "table":
      return { ...device, holds: shopping && main ? ["shopping"] : [] };
    case "basket":
      return { ...device, holds: laundry && main ? ["laundry"] : [] };
    default:
      return device;
  }
}

function residentAtFirst(home: Home, seat: string, rank: number): Resident {
  const { start, clothes } = home.script;
  const { away, outlook, altruism, habits } = home.resident(seat);
  const out = away.find(([from, to]) => home.next(to, start + 1) < home.next(from, start + 1));
  const rooms = [
    home.room(home.the("sofa").room),
    ...home.plan.rooms.filter(({ id, heated }) => heated && id !== home.the("sofa").room),
  ];
  const room = rooms[rank % rooms.length] as (typeof rooms)[number];
  return {
    seat,
    leg: standingAt(room.middle),
    route: [],
    room: out ? null : room.id,
    backAt: out ? home.next(out[1], start + 1) : 0,
    outings: 0,
    pose: "stand",
    using: null,
    carries: null,
    clothes: clothes ?? "normal",
    says: null,
    job: null,
    queue: [],
    pmv: 0,
    warmedUntil: 0,
    holder: newHolder(
      { warmth: 0, food: 1, quiet: 0, money: 2 },
      { outlook, altruism, acquired: Object.values(HOLDINGS) },
      start,
    ),
    grievances: {},
    did: {},
    touched: {},
    habits: [...habits],
    patience: FULL_PATIENCE,
    advised: [],
    asked: null,
    showered: false,
  };
}
