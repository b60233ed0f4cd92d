import type { Cues } from "../../cue.ts";
import type { Entity } from "../../entity.ts";
import type { Localised, Text } from "../../text.ts";
import type { Advice, Clothes, Period, Use, Verb } from "./actions.ts";

/** The lines of the bill. */
export const LOADS = [
  "heating",
  "hot-water",
  "hob",
  "oven",
  "kettle",
  "fridge",
  "washer",
  "dryer",
  "dishwasher",
  "television",
  "standby",
  "lights",
] as const;
export type Load = (typeof LOADS)[number];

/** What housemates want and defend. */
export const RESOURCES = ["warmth", "food", "quiet", "money"] as const;
export type Resource = (typeof RESOURCES)[number];

export const ITEMS = ["shopping", "food", "meal", "dishes", "laundry", "wet-laundry", "dry-laundry", "cup"] as const;
export type Item = (typeof ITEMS)[number];

/** `reach` opens, switches, takes or puts. `work` is at a counter, and `sit` and `sleep` are on the thing in use. */
export const POSES = ["stand", "walk", "reach", "work", "eat", "sit", "shower", "sleep"] as const;
export type Pose = (typeof POSES)[number];

export type Totals = {
  kWh: number;
  cost_eur: number;
  carbon_g: number;
  water_L: number;
  peak_W: number;
  /** For the mean resident: degrees outside the comfortable band, and CO2 above 1,200 ppm, each times the hours. */
  discomfort_Kh: number;
  stuffiness_ppmh: number;
};

/** Someone who is out has no figure. A leg with `start` equal to `end` is a jump, as on the stairs. */
export type Figure = Entity<
  "figure",
  {
    seat: string;
    pose: Pose;
    /** The thing in hand, and their place on it, from 0, when several share a bed, a sofa or a table. */
    using: string | null;
    slot: number;
    carries: Item | null;
    clothes: Clothes;
    /** From -3, cold, to 3, hot. Within 0.5 of 0 is comfortable. */
    pmv: number;
    says: Text | null;
  }
>;

export type Person = Entity<
  "person",
  {
    seat: string;
    /** Null while they are out. */
    room: string | null;
    asleep: boolean;
    /** The first is under way. */
    jobs: Use[];
    /** From 0 to 5. */
    lacks: Record<Resource, number>;
    defends: Resource[];
    /** The advice that they follow, and how much more they will listen to: from 5 down to 0, fed up. */
    habits: Advice[];
    patience: number;
    /** Advice that waits for the answer of the person in this seat. */
    asked: { by: string; advice: Advice } | null;
    /** What they usually do next, and when. */
    routine: { second: number; text: Text }[];
  }
>;

export type RoomState = Entity<
  "room",
  {
    room: string;
    air_C: number;
    co2_ppm: number;
    /** For someone awake in ordinary clothes for the season. */
    pmv: number;
    /** From 0, night or shuttered, to 1. */
    daylight: number;
    schedule: Record<Period, number> | null;
  }
>;

/**
 * One for each thing that can be used, and for the table and the basket.
 *
 * | Kind | `mode` | `value` |
 * |---|---|---|
 * | heater | on, off | the set point |
 * | window | open, tilt, close | 1 with the shutter down |
 * | door, entrance, fridge, wardrobe | open, close | a fridge's meals |
 * | light, shower, hob, oven, kettle, sink | on, off | |
 * | water-heater | always, off-peak, off | how full of hot water, in percent |
 * | washer, dryer, dishwasher | on, off, waiting | |
 * | line | on, off | how dry, in percent |
 * | television | on, standby, off | |
 */
export type ThingState = Entity<
  "thing",
  {
    thing: string;
    mode: string;
    value: number;
    power_W: number;
    holds: Item[];
    /** The second at which it starts if it is waiting, or ends if it is on. */
    until: number | null;
  }
>;

export type Meter = Entity<
  "meter",
  {
    second: number;
    /** Time is racing, because everyone is asleep or out. */
    skipping: boolean;
    outdoors_C: number;
    /** A unit vector towards the sun, in the plan's axes with y up, and how strongly it shines, from 0 to 1. */
    sun: [number, number, number];
    sunshine: number;
    /** Only what draws something. */
    power_W: Partial<Record<Load, number>>;
    price_eur_kWh: number;
    /** These two are read every two minutes of the game. The bill is by load. */
    totals: Totals;
    bill: Partial<Record<Load, { kWh: number; cost_eur: number }>>;
  }
>;

/** What was chosen in the lobby, and what can be foreseen. */
export type Outlook = Entity<
  "outlook",
  {
    weather: Localised;
    insulation: Localised;
    tariff: Localised;
    /** For each hour from the one that holds the start. */
    hours: { second: number; outdoors_C: number; price_eur_kWh: number }[];
  }
>;

/** A limit has a `gauge`. It is `missed` as soon as it is passed, and `met` only at the end. */
export type Goal = {
  id: string;
  text: Text;
  state: "open" | "met" | "missed";
  gauge: { value: number; limit: number; unit: "eur" | "kWh" | "Kh" | "ppmh" | "W" } | null;
};

/** Absent in free play. All the goals win one star, and each of `bonus` one more. */
export type Goals = Entity<"goals", { goals: Goal[]; bonus: Goal[] }>;

/** One seat's own: by thing, the verbs that would be accepted now, and for the others why not, if that is worth saying. */
export type Menu = Entity<"menu", { seat: string; offers: Record<string, { verb: Verb; refusal?: Text }[]> }>;

/** A scene of life under way, such as the family dinner. `cast` is the seats that are in it now. */
export type Playing = Entity<
  "vignette",
  { name: Localised; hint: Localised | null; caption: Localised; cast: string[] }
>;

export type HomeEntity = Playing | Figure | Person | RoomState | ThingState | Meter | Outlook | Goals | Menu | Cues;
