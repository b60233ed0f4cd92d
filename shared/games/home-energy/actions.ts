import { z } from "zod";
import type { Kind } from "./plan.ts";

/** What can be done with each kind of thing. A verb that ends in `-later` sets a timer for the off-peak hours. */
export const VERBS = {
  /** With a `value`: 0 for off, or a set point. */
  heater: ["set"],
  window: ["open", "tilt", "close", "shutter-down", "shutter-up"],
  door: ["open", "close"],
  light: ["on", "off"],
  shower: ["quick", "long"],
  "water-heater": ["always", "off-peak", "off"],
  /** Cooking fetches food from the fridge, and ends with eating at the table. It feeds everyone who is at home. */
  hob: ["cook"],
  oven: ["cook"],
  kettle: ["boil-cup", "boil-full"],
  /** `put-away` carries the shopping from the table. */
  fridge: ["put-away", "snack"],
  sink: ["wash-up"],
  dishwasher: ["run", "run-later"],
  washer: ["cool", "hot", "cool-later", "hot-later"],
  dryer: ["run", "run-later"],
  line: ["hang"],
  television: ["watch", "standby", "off"],
  sofa: ["sit"],
  wardrobe: ["light", "normal", "warm"],
  /** Until the morning, or until told to do something else. */
  bed: ["sleep"],
  /** For two hours. */
  entrance: ["go-out"],
} as const satisfies Partial<Record<Kind, readonly string[]>>;

export type Usable = keyof typeof VERBS;
export type Verb = (typeof VERBS)[Usable][number];
export type Clothes = (typeof VERBS.wardrobe)[number];
export type WaterMode = (typeof VERBS)["water-heater"][number];

export const SET_POINTS = { least: 12, most: 25 };

/** The parts of a heating schedule, and the hour at which each starts. */
export const PERIODS = { morning: 6, day: 9, evening: 17, night: 22 } as const;
export type Period = keyof typeof PERIODS;

/** Advice that is accepted becomes a habit. */
export const ADVICE = [
  "jumper",
  "turn-down",
  "quick-shower",
  "hob",
  "run-later",
  "wash-cool",
  "line-dry",
  "switch-off",
  "air",
  "shade",
] as const;
export type Advice = (typeof ADVICE)[number];

/** What a resident's routine is made of. */
export const CHORES = [
  "put-away",
  "cook",
  "dishes",
  "laundry",
  "shower",
  "tea",
  "television",
  "read",
  "sleep",
] as const;

const id = z.string().max(200);
const setPoint = z.union([z.literal(0), z.int().min(SET_POINTS.least).max(SET_POINTS.most)]);
const coordinate = z.number().min(-1_000).max(1_000);

export const actionSchema = z.discriminatedUnion("type", [
  // A resident's. They walk to the thing, and uses wait their turn.
  z.strictObject({
    type: z.literal("use"),
    thing: id,
    verb: z.enum(Object.values(VERBS).flat()),
    value: setPoint.optional(),
  }),
  z.strictObject({ type: z.literal("walk"), to: z.tuple([coordinate, coordinate]) }),
  /** Drops every use that has not begun. */
  z.strictObject({ type: z.literal("stop") }),
  /** A person answers the advice that they were given. */
  z.strictObject({ type: z.literal("answer"), accept: z.boolean() }),

  // Anyone's.
  z.strictObject({ type: z.literal("advise"), seat: id, advice: z.enum(ADVICE) }),

  // The energy manager's, who has no body.
  z.strictObject({
    type: z.literal("schedule"),
    room: id,
    period: z.enum(Object.keys(PERIODS) as Period[]),
    value: setPoint,
  }),
  z.strictObject({ type: z.literal("schedule-water"), mode: z.enum(VERBS["water-heater"]) }),
]);

export type Action = z.infer<typeof actionSchema>;
export type Use = Extract<Action, { type: "use" }>;
