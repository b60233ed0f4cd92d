import { z } from "zod";
import { PARAMETER_KINDS, PULLS, ROLE_KINDS, STEP_KINDS } from "../../../shared/vignettes.ts";
import { filled, id, table, text, time, translations } from "../script/fields.ts";

export const MOST_SECONDS = 60;

const oneOf = <Word extends string>(names: Record<Word, unknown>) => z.enum(Object.keys(names) as Word[]);
/** One of the game's own, or a parameter. `faultsIn` checks which. */
const word = z.string().min(1).max(200);
const seconds = z.union([z.number().min(0).max(MOST_SECONDS), z.string().regex(/^\$/).max(200)], {
  error: `expected up to ${MOST_SECONDS} seconds, or a parameter such as $length`,
});
const value = z.union([z.number(), z.string().trim().min(1).max(2_000), translations], {
  error: "expected a number, a word, or a text",
});
const metres = (most: number) => z.number().min(0).max(most);

const step = z.strictObject({
  do: oneOf(STEP_KINDS),
  with: word.nullable().default(null),
  words: text.nullable().default(null),
  seconds: seconds.default(0),
});
const tracks = table(z.array(step).max(12), 8).default({});

const role = z.strictObject({
  name: text,
  kind: oneOf(ROLE_KINDS),
  count: z.int().min(1).max(16).default(1),
  is: z.array(word).max(8).default([]),
  prefers: table(z.number().min(-1).max(1), 8).default({}),
  threshold: z.number().min(0).max(1).default(0.3),
  ignores: z.array(oneOf(PULLS)).max(Object.keys(PULLS).length).default([]),
  recast: z.boolean().default(true),
  distance: metres(10).default(2.8),
});

const beat = z.strictObject({
  caption: text,
  prop: word.nullable().default(null),
  seconds: seconds.default(10),
  tracks,
});

const scene = z.strictObject({
  name: text,
  parameters: table(
    z.strictObject({ name: text, kind: oneOf(PARAMETER_KINDS), default: value.nullable().default(null) }),
    20,
  ).default({}),
  roles: table(role, 8).refine(filled, {
    error: "at least one is needed",
    params: { text: { en: "Give the scene a role.", fr: "Donnez un rôle à la scène." } },
  }),
  timeline: z.array(beat).min(1).max(12),
  ending: tracks,
});

const shift = z.number().min(-20).max(20);

const zone = z.strictObject({
  name: text,
  /** Tells the player what brings it about, and what comes of it. */
  hint: text.nullable().default(null),
  scene: id,
  /** With none, it forms round its lead. */
  place: id.nullable().default(null),
  offset: z.tuple([shift, shift]).default([0, 0]),
  radius: metres(50).default(3.5),
  reach: metres(1_000).default(12),
  priority: z.int().min(0).max(9).default(1),
  trigger: z
    .strictObject({
      from: time.nullable().default(null),
      until: time.nullable().default(null),
      near: z.int().min(0).max(50).default(0),
      when: z.array(word).max(8).default([]),
    })
    .prefault({}),
  pause: z.number().min(1).max(3_600).default(60),
  with: table(value, 20).default({}),
});

/** The fields of any game's script that has scenes of life: a library of them, and the zones that place them. */
export const VIGNETTE_FIELDS = { scenes: table(scene, 40).default({}), zones: table(zone, 40).default({}) };

export type SceneScript = z.output<typeof scene>;
export type ZoneScript = z.output<typeof zone>;
export type Vignettes = { scenes: Record<string, SceneScript>; zones: Record<string, ZoneScript> };
