import { z } from "zod";
import { ADVICE, CHORES, SET_POINTS, VERBS } from "../../../../shared/games/home-energy/actions.ts";
import type { Plan } from "../../../../shared/games/home-energy/plan.ts";
import type { Localised } from "../../../../shared/text.ts";
import { abbreviated, filled, id, table, text, time } from "../../script/fields.ts";
import { VIGNETTE_FIELDS } from "../../vignettes/script.ts";
import { CLIMATES, type ClimateId } from "../weather/climates.ts";
import type { Weather } from "../weather/weather.ts";

export type Chore = (typeof CHORES)[number];

export const TASKS = ["shopping", "meal", "dishes", "laundry", "shower"] as const;
export type Task = (typeof TASKS)[number];

export const LIMITS = ["cost", "energy", "discomfort", "stuffiness", "peak"] as const;
export const TEMPO_COLOURS = ["blue", "white", "red"] as const;
export const INSULATIONS = ["poor", "good"] as const;

const share = z.number().min(0).max(1);
const colour = z.string().regex(/^#[\dA-Fa-f]{6}$/, 'expected a colour such as "#3d7a2a", in quotes');
const setPoint = z.union([z.literal(0), z.int().min(SET_POINTS.least).max(SET_POINTS.most)]);
/** With several, the first is the default and the lobby offers the rest. */
const choices = <Choice extends z.ZodType>(choice: Choice) =>
  abbreviated(z.array(choice).min(1).max(8), choice, (given) =>
    Array.isArray(given) || given === undefined ? given : [given],
  );

const cents = z.number().min(0).max(1_000);
const prices = z.strictObject({ peak: cents, offPeak: cents });
const tariff = z.strictObject({
  name: text,
  hint: text,
  prices: z.union([prices, z.record(z.enum(TEMPO_COLOURS), prices)], {
    error: "expected `peak` and `offPeak`, or both for each of `blue`, `white` and `red`",
  }),
});

const weather = z.strictObject({
  name: text,
  climate: z.enum(Object.keys(CLIMATES) as ClimateId[]),
  day: z.int().min(1).max(365),
  seed: z.int().default(1),
  spell: z
    .strictObject({ kind: z.enum(["cold snap", "heat wave"]), by_K: z.number().min(0).max(25) })
    .nullable()
    .default(null),
  tempo: z.enum(TEMPO_COLOURS).default("blue"),
});

const resident = z.strictObject({
  name: text,
  brief: text,
  colour,
  skin: colour,
  hair: colour,
  longHair: z.boolean().default(false),
  bedroom: z.string().default("bedroom"),
  /** The set point that they choose, and how much they mind the bill. */
  likes_C: z.int().min(16).max(24).default(21),
  thrift: share.default(0.4),
  altruism: share.default(0.3),
  outlook: z.enum(["optimist", "realist", "pessimist"]).default("realist"),
  habits: z.array(z.enum(ADVICE)).default([]),
  routine: z.array(z.tuple([time, z.enum(CHORES)])).max(40),
  away: z
    .array(z.tuple([time, time]))
    .max(4)
    .default([]),
});

const amount = z.number().positive();
const goal = z.union(
  [
    z.strictObject({ limit: z.enum(LIMITS), to: amount }),
    z.strictObject({ task: z.enum(TASKS), by: time.nullable().default(null) }),
    z.strictObject({ protests: z.int().min(0) }),
    z.literal("goodwill"),
  ],
  { error: "expected `{ limit, to }`, `{ task, by }`, `{ protests }` or `goodwill`" },
);

export const scriptSchema = z.strictObject({
  id,
  title: text,
  summary: text,
  text,
  rank: z.int().default(299),
  /** `flat`, `house`, or a Sweet Home 3D file. `dwelling` says whether a file's home has neighbours above and below. */
  home: z.string(),
  dwelling: z.enum(["flat", "house"]).nullable().default(null),
  insulation: choices(z.enum(INSULATIONS)),
  /** Each is a row of `weathers`, or an EPW file. */
  weather: choices(z.string()),
  tariff: choices(id),
  tariffs: table(tariff, 20),
  weathers: table(weather, 30),
  start: time.refine((second) => second % 1_800 === 0, {
    error: "expected a whole or a half hour",
    params: { text: { en: "Start on the hour or the half hour.", fr: "Commencez à l’heure ou à la demie." } },
  }),
  hours: z.int().min(1).max(48),
  manager: z.boolean().default(false),
  residents: table(resident, 6).refine(filled, "at least one is needed"),
  /** As things stand at the start. The heating is on only in cold weather. */
  heating: setPoint.default(21),
  clothes: z.enum(VERBS.wardrobe).nullable().default(null),
  vents: z.boolean().default(true),
  shopping: z.boolean().default(false),
  laundry: z.boolean().default(false),
  shut: z.array(z.string()).max(100).default([]),
  mission: z
    .strictObject({
      hints: z.array(text).max(6),
      lesson: text,
      goals: z.array(goal).min(1).max(10),
      bonus: z.array(goal).length(2),
    })
    .nullable()
    .default(null),
  ...VIGNETTE_FIELDS,
});

export type Script = z.output<typeof scriptSchema>;
export type ResidentScript = Script["residents"][string];
export type GoalScript = z.output<typeof goal>;
export type Tariff = Script["tariffs"][string];
export type TempoColour = (typeof TEMPO_COLOURS)[number];

/** The days that settle the walls before the start, then those of the play. */
export type Forecast = { name: Localised; tempo: TempoColour; weather: Weather };

/** `weathers` are those on offer, the default first. */
export type Scenario = {
  script: Script;
  plan: Plan;
  weathers: Record<string, Forecast>;
  /** The program that stands behind the physics, and the signals that it is given. No script can set this. */
  external?: { program: string; given: string[] };
};
