import { z } from "zod";
import { COPINGS, EMOTIONS, type Personality, TRAITS } from "../../../../shared/affect.ts";
import { HAIRSTYLES, MARKS, SCENERIES, SPECTACLES } from "../../../../shared/games/day-camp/backdrop.ts";
import { type Aim, NEEDS, WEATHERS } from "../../../../shared/games/day-camp/entities.ts";
import { HIGHEST_TIER } from "../../../../shared/games/day-camp/goals.ts";
import { CONDITIONS, DEEDS, NORMS, ORDERS } from "../../../../shared/games/day-camp/vocabulary.ts";
import { filled, id, point, table, text } from "../../script/fields.ts";
import { VIGNETTE_FIELDS } from "../../vignettes/script.ts";
import { hideAndSeekSchema } from "../hide-and-seek/script.ts";
import { townSchema } from "../outing/script.ts";
import { tree } from "./tree.ts";

const share = z.number().min(0).max(1);
const rate = z.number().min(0.2).max(3).default(1);
const price = z.int().min(0).max(10_000);
const colour = z.string().regex(/^#[\dA-Fa-f]{6}$/, 'expected a colour such as "#3d7a2a", in quotes');

const place = z.strictObject({
  name: text,
  scenery: z.enum(SCENERIES),
  at: point,
  door: point,
  roofed: z.boolean().default(false),
});

const activity = z.strictObject({
  name: text,
  effort: z.int().min(0).max(3),
  capacity: z.int().min(1),
  contest: z.boolean().default(false),
  cooling: z.boolean().default(false),
  hazards: z.array(id).default([]),
  price: price.default(0),
});

const character = z.strictObject({
  name: text,
  blurb: text,
  look: z.strictObject({
    skin: colour,
    hair: colour,
    clothes: colour,
    hairstyle: z.enum(HAIRSTYLES),
    mark: z.enum(MARKS),
  }),
});

const personality = z
  .array(share)
  .length(TRAITS.length, `expected five numbers: ${TRAITS.join(", ")}`)
  .transform((levels) => Object.fromEntries(TRAITS.map((trait, at) => [trait, levels[at]])) as Personality);

const aim = z.union(
  [
    z.literal("nap").transform((): Aim => ({ type: "nap" })),
    z.strictObject({ do: id }).transform((given): Aim => ({ type: "do", activity: given.do })),
    z.strictObject({ with: id }).transform((given): Aim => ({ type: "with", child: given.with })),
    z.strictObject({ feel: z.enum(EMOTIONS) }).transform(({ feel }): Aim => ({ type: "feel", emotion: feel })),
    z
      .strictObject({ receive: z.enum(["comfort", "praise", "mediate"]) })
      .transform(({ receive }): Aim => ({ type: "receive", care: receive })),
  ],
  {
    error:
      "expected `nap`, or one of `do: <activity>`, `with: <child>`, `feel: <emotion>`, `receive: <comfort, praise or mediate>`",
  },
);

const child = character.extend({
  parent: text,
  personality,
  strength: share,
  appetite: rate,
  never: z.array(z.enum(DEEDS)).default([]),
  newcomer: z.boolean().default(false),
  power: z.strictObject({
    name: text,
    text,
    spectacle: z.enum(SPECTACLES),
    hazard: id.nullable().default(null),
    does: z.enum(["scare", "wreck", "freeze", "drain", "spoil"]),
  }),
  story: z.strictObject({
    title: text,
    chapters: z
      .array(z.strictObject({ hint: text, aim, told: text }))
      .min(1)
      .max(7),
  }),
});

const goal = z
  .strictObject({
    name: text,
    tier: z.int().min(0).max(HIGHEST_TIER),
    order: z.enum(ORDERS).nullable().default(null),
    need: z.enum(NEEDS).nullable().default(null),
    coping: z.enum(COPINGS).nullable().default(null),
    when: z.enum(CONDITIONS).nullable().default(null),
    meets: z.array(z.enum(NEEDS)).default([]),
    tree,
  })
  .refine(({ order, need, coping, when }) => [order, need, coping, when].filter(Boolean).length === 1, {
    error: "a goal arises from one of `order`, `need`, `coping` and `when`",
    params: { text: { en: "Pick what this goal arises from.", fr: "Choisissez ce qui déclenche ce but." } },
  });

/** `others` is everyone but the star. */
export const WHOM = ["all", "star", "other", "others"] as const;
const byWhom = (most: number) => z.partialRecord(z.enum(WHOM), z.number().min(-most).max(most)).default({});

const choice = z.strictObject({
  label: text,
  money: z.int().min(-1_000).max(1_000).default(0),
  desserts: z.int().min(-100).max(100).default(0),
  pleases: byWhom(1),
  parents: byWhom(50),
  tires: share.default(0),
  shuts: id.nullable().default(null),
});

const day = z.strictObject({
  title: text,
  text,
  weather: z.enum(WEATHERS),
  afternoon: z.enum(WEATHERS).nullable().default(null),
  occasion: z.enum(["newcomer", "birthday", "feud"]).nullable().default(null),
  /** The place that a fire drill fills with smoke. */
  drill: id.nullable().default(null),
  drillHour: z.int().min(10).max(15).default(11),
  /** The hour at which the camp walks through the town. */
  outing: z.int().min(10).max(16).nullable().default(null),
  wishes: z.int().min(0).max(10).default(2),
  dilemma: text,
  choices: table(choice, 4).refine((rows) => Object.values(rows).some(({ money }) => money >= 0), {
    error: "one choice must cost nothing",
    params: { text: { en: "One choice must cost nothing.", fr: "Un des choix doit être gratuit." } },
  }),
});

export const scriptSchema = z.strictObject({
  id,
  title: text,
  summary: text,
  text,
  money: price,
  cookPrice: price,
  targets: z.array(z.int().min(0).max(100)).min(1),
  size: z.tuple([z.number().positive().max(1_000), z.number().positive().max(1_000)]),
  places: table(place, 200),
  paths: table(z.array(point).min(2).max(20), 50).refine(filled, "at least one is needed"),
  hideouts: z.array(point).min(1).max(100),
  fears: table(text, 30).refine(filled, "at least one is needed"),
  activities: table(activity, 150),
  director: character,
  counsellors: table(character.extend({ personality, stamina: rate, price: price.default(0) }), 50),
  children: table(child, 200),
  norms: z.record(z.enum(NORMS), share),
  goals: table(goal, 100),
  ...VIGNETTE_FIELDS,
  town: townSchema.nullable().default(null),
  days: table(day, 14).refine(filled, "at least one is needed"),
  hideAndSeek: hideAndSeekSchema.nullable().default(null),
  alone: id.nullable().default(null),
});

export type Script = z.output<typeof scriptSchema>;
export type ChildScript = Script["children"][string];
export type DayScript = Script["days"][string];
export type ChoiceScript = DayScript["choices"][string];
