import type { Conditions } from "../../../../shared/games/home-energy/details.ts";
import type { Room } from "../../../../shared/games/home-energy/plan.ts";
import { mean, sum, unit } from "../../../ai/range.ts";
import { remembered } from "../../../ai/remembered.ts";
import type { Inputs, OpeningInputs, Outputs, RoomInputs } from "../physics/simulator.ts";
import { SETTLING_DAYS } from "../script/forecasts.ts";
import { deviceOf, hours, minutes, residentsAtHome, type State, secondOf, type View } from "../state.ts";
import { SECONDS_PER_DAY } from "../weather/calendar.ts";
import type { Home } from "./home.ts";
import { charge } from "./meter.ts";

export const STEP_SECONDS = minutes(2);
const SETTLING_STEP_SECONDS = hours(1);

/** Electric panel heaters, sized to the room and its insulation. Our estimates. */
const HEATER = { W_m2: { poor: 130, good: 60 } as Record<string, number>, step_W: 250, radiantShare: 0.3 };
/** The French minimum for one to five main rooms. Only an insulated home has a fan: a poor one has its leaks. */
const VENTILATION_M3_H = [35, 60, 75, 90, 105];
const OPEN_SHARES: Record<string, number> = { open: 1, tilt: 0.1, close: 0 };
/** An adult's dry heat and CO2, for one met. */
const PERSON = { heat_W: 65, co2_L_s: 0.0039 };
export const MET = { awake: 1.2, asleep: 0.8 };
const RADIANT_GAIN_SHARE = 0.4;
/** What a home that is lived in gives off, while its walls settle. */
const USUAL_GAINS_W_M2 = 4;

const isMain = ({ use }: Room) => use === "living" || use === "bedroom";

/** What a room has whatever people do: its heater's size and its share of the ventilation. */
function fittingsOf({ plan, script }: Home, { insulation }: Conditions, room: Room): RoomInputs {
  const main = plan.rooms.filter(isMain);
  const fan_m3_h =
    insulation === "good" && script.vents
      ? (VENTILATION_M3_H[Math.min(main.length, VENTILATION_M3_H.length) - 1] ?? 0)
      : 0;
  return {
    heaterLimit_W: HEATER.step_W * Math.ceil((room.area_m2 * (HEATER.W_m2[insulation] as number)) / HEATER.step_W),
    heaterRadiantShare: HEATER.radiantShare,
    ventilation_m3_h: isMain(room) ? (fan_m3_h * room.area_m2) / sum(main.map(({ area_m2 }) => area_m2)) : 0,
  };
}

/** What the physics needs for the step that has just ended. */
export function inputsOf(view: View): Inputs {
  const { home, state } = view;
  const rooms = home.plan.rooms.map((room) => fittingsOf(home, state.conditions, room));
  const gains_W = state.gains_J.map((joules) => joules / STEP_SECONDS);
  for (const { room, pose } of residentsAtHome(view)) {
    const index = home.indexOf(room as string);
    const met = pose === "sleep" ? MET.asleep : MET.awake;
    const inputs = rooms[index] as RoomInputs;
    (gains_W[index] as number) += PERSON.heat_W * met;
    inputs.co2_L_s = (inputs.co2_L_s ?? 0) + PERSON.co2_L_s * met;
  }
  for (const [index, inputs] of rooms.entries()) {
    inputs.radiantGain_W = RADIANT_GAIN_SHARE * Math.max(0, gains_W[index] as number);
    inputs.convectiveGain_W = (gains_W[index] as number) - inputs.radiantGain_W;
  }
  for (const { id, room } of home.all("heater")) {
    const { value } = deviceOf(view, id);
    if (value > 0) (rooms[home.indexOf(room)] as RoomInputs).heatTo_C = value;
  }
  const openings: Record<string, OpeningInputs> = {};
  for (const id of home.archways) openings[id] = { open: 1 };
  for (const { id } of home.all("door")) openings[id] = { open: OPEN_SHARES[deviceOf(view, id).mode] ?? 0 };
  for (const { id } of home.all("window"))
    openings[id] = { open: OPEN_SHARES[deviceOf(view, id).mode] ?? 0, shutter: deviceOf(view, id).value };
  return { outdoors: home.outdoors(state.conditions, secondOf(view) - STEP_SECONDS / 2), rooms, openings };
}

/** Takes the rooms' new climate, and meters their heaters. */
export function absorb(view: View, { rooms }: Outputs): void {
  const { home, state } = view;
  state.rooms = rooms;
  state.gains_J.fill(0);
  for (const { id, room } of home.all("heater")) deviceOf(view, id).power_W = rooms[home.indexOf(room)]?.heating_W ?? 0;
  state.power_W.heating = sum(rooms.map(({ heating_W }) => heating_W));
  charge(view, "heating", state.power_W.heating, STEP_SECONDS);
}

export function stepClimate(view: View): void {
  const { home, state } = view;
  absorb(view, home.simulator(state.conditions).step(state.thermal, inputsOf(view), STEP_SECONDS));
}

type Settled = Pick<State, "thermal" | "rooms">;

const settled = new WeakMap<Home, Map<string, Settled>>();

/** Worked out once, as it cannot be sliced and every rerun of a debrief starts from it. */
export function settle(home: Home, conditions: Conditions): Settled {
  const known = remembered(settled, home, () => new Map<string, Settled>());
  const key = `${conditions.insulation} ${conditions.weather}`;
  const climate = known.get(key) ?? liveTheDaysBefore(home, conditions);
  known.set(key, climate);
  return structuredClone(climate);
}

/** In the ordinary way: heated in winter, and in summer shaded and aired at night. */
function liveTheDaysBefore(home: Home, conditions: Conditions): Settled {
  const { plan, script } = home;
  const simulator = home.simulator(conditions);
  const winter = home.isHeatingSeason(conditions);
  const heated = winter && script.heating > 0;
  const thermal = simulator.start(
    heated ? script.heating - 2 : Math.max(12, mean(home.forecast(conditions).weather.hourly.air_C) + 2),
  );
  const rooms = plan.rooms.map((room) => ({
    ...fittingsOf(home, conditions, room),
    ...(heated && room.heated ? { heatTo_C: script.heating } : {}),
    convectiveGain_W: USUAL_GAINS_W_M2 * room.area_m2,
  }));
  const doors = [
    ...home.archways,
    ...home
      .all("door")
      .filter(({ id }) => isOpenAtFirst(home, id))
      .map(({ id }) => id),
  ];
  let outputs: Outputs = { rooms: [] };
  const first = (script.start % SETTLING_STEP_SECONDS) - SETTLING_DAYS * SECONDS_PER_DAY;
  for (let second = first; second < script.start; second += SETTLING_STEP_SECONDS) {
    const outdoors = home.outdoors(conditions, second + SETTLING_STEP_SECONDS / 2);
    const airing = !winter && outdoors.sun.up <= 0 && mean(thermal.air_C) > 22;
    const window = { open: Number(airing), shutter: winter || airing ? 0 : 0.9 };
    const openings = Object.fromEntries([
      ...doors.map((id) => [id, { open: 1 }]),
      ...home.all("window").map(({ id }) => [id, window]),
    ]);
    outputs = simulator.step(thermal, { outdoors, rooms, openings }, SETTLING_STEP_SECONDS);
  }
  return { thermal, rooms: outputs.rooms };
}

/** Doors start open, but for those to unheated rooms and those that the script shuts. */
export function isOpenAtFirst(home: Home, door: string): boolean {
  const { room, beyond = room } = home.thing(door);
  return !home.script.shut.includes(door) && home.room(room).heated === home.room(beyond).heated;
}

/** A room is fully lit by day when its bare windows are this share of its floor, under this much sunshine. */
const FULL_DAYLIGHT = { glazed: 0.1, sunshine_W_m2: 80 };

export function daylightIn(view: View, room: string): number {
  const { home, state } = view;
  const { sun, directNormal_W_m2, diffuseHorizontal_W_m2 } = home.outdoors(state.conditions, secondOf(view));
  const glass_m2 = sum(
    home.in(room, "window").map(({ id, size_m }) => size_m[0] * size_m[1] * (deviceOf(view, id).value ? 0.2 : 1)),
  );
  const sunshine = unit(
    (diffuseHorizontal_W_m2 + directNormal_W_m2 * Math.max(0, sun.up)) / FULL_DAYLIGHT.sunshine_W_m2,
  );
  return sunshine * unit(glass_m2 / (FULL_DAYLIGHT.glazed * home.room(room).area_m2));
}
