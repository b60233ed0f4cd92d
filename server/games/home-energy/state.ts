import type { Point, Segment } from "../../../shared/entity.ts";
import type { Controller } from "../../../shared/event.ts";
import type { Advice, Clothes, Period, Use } from "../../../shared/games/home-energy/actions.ts";
import { SECONDS_PER_TICK } from "../../../shared/games/home-energy/backdrop.ts";
import type { Conditions } from "../../../shared/games/home-energy/details.ts";
import type { Item, Load, Pose, Totals } from "../../../shared/games/home-energy/entities.ts";
import type { HomeEvent } from "../../../shared/games/home-energy/events.ts";
import type { Text } from "../../../shared/text.ts";
import type { Holder } from "../../ai/resources/holder.ts";
import type { Programme } from "../../ai/vignettes/programme.ts";
import type { Home } from "./house/home.ts";
import type { ThermalState } from "./physics/heat-balance.ts";
import type { Inputs, RoomOutputs } from "./physics/simulator.ts";
import type { Chore, Task } from "./script/script.ts";

/** The state of a thing. `mode` and `value` are as its entity documents them. */
export type Device = {
  mode: string;
  value: number;
  holds: Item[];
  until: number | null;
  power_W: number;
  /** The verb that a machine is running, or waiting to run. */
  programme: string | null;
};

export type Job = {
  use: Use;
  step: number /** The second at which the step ends, once they have got there. */;
  until: number | null;
};

/** Something of theirs that another has put at risk, by changing a thing from the value that it had. */
export type Grievance = { was: number; until: number };

export type Resident = {
  seat: string;
  leg: Segment;
  route: { to: Point; jump: boolean }[];
  /** Null while they are out, until `backAt`. */
  room: string | null;
  backAt: number;
  outings: number;
  pose: Pose;
  using: string | null;
  carries: Item | null;
  clothes: Clothes;
  says: { text: Text; until: number } | null;
  job: Job | null;
  queue: Use[];
  pmv: number;
  warmedUntil: number;

  holder: Holder;
  /** By thing. */
  grievances: Record<string, Grievance>;
  /** The seconds at which they last began each chore, and last touched each thing. */
  did: Partial<Record<Chore, number>>;
  touched: Record<string, number>;
  habits: Advice[];
  patience: number;
  advised: { advice: Advice; second: number }[];
  asked: { by: string; advice: Advice } | null;
  showered: boolean;
};

/** Half an hour of the meter, or what there has been of it. */
export type Interval = { second: number; Wh: Partial<Record<Load, number>>; indoors_C: number; outdoors_C: number };

export type State = {
  tick: number;
  conditions: Conditions;
  controllers: Record<string, Controller>;
  thermal: ThermalState;
  /** In the plan's order: each room's climate, and the heat given off in it since the last step of the physics. */
  rooms: RoomOutputs[];
  gains_J: number[];
  /** Once another program has taken over the physics. A step that awaits its answer holds our own model's. */
  external?: { awaited: { inputs: Inputs; rooms: RoomOutputs[] } | null };
  devices: Record<string, Device>;
  schedules: Record<string, Record<Period, number>>;
  tank_kWh: number;
  residents: Record<string, Resident>;
  power_W: Partial<Record<Load, number>>;
  /** Smoothed over about an hour. It is what makes residents mind the bill. */
  spending_eur_h: number;
  totals: Totals;
  /** The totals and the open interval at the last step of the physics. Absent before the first. */
  reading?: { totals: Totals; Wh: Interval["Wh"] };
  /** The last is still open. */
  intervals: Interval[];
  done: Partial<Record<Task, number>>;
  protests: number;
  /** The goals whose outcome has been announced. */
  announced: string[];
  cues: string[];
  vignettes: Programme;
  ending: string | null;
};

/** What one call into the rules works on. `events` collects what happens. */
export type World = { home: Home; state: State; events: HomeEvent[] };

export type View = Pick<World, "home" | "state">;

/** From the midnight before the start. */
export const secondOf = ({ home, state }: View): number => home.script.start + state.tick * SECONDS_PER_TICK;

export const deviceOf = ({ state }: View, id: string): Device => state.devices[id] as Device;

export const residentsAtHome = ({ state }: View): Resident[] =>
  Object.values(state.residents).filter(({ room }) => room !== null);

export const minutes = (count: number): number => 60 * count;
export const hours = (count: number): number => 3_600 * count;
