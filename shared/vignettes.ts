/** The words of scenes of life that every game shares. In code such a scene is a vignette, since `Rules.scene` is the picture. */

import type { Pair } from "./pairs.ts";

export const ROLE_KINDS = {
  main: ["Main", "Principal"],
  supporting: ["Supporting", "Secondaire"],
  extra: ["Extra", "Figuration"],
} as const satisfies Record<string, Pair>;
export type RoleKind = keyof typeof ROLE_KINDS;

export const STEP_KINDS = {
  walk: ["Walk to my place", "Marcher à ma place"],
  run: ["Run to my place", "Courir à ma place"],
  pose: ["Hold a pose", "Tenir une pose"],
  say: ["Say", "Dire"],
  cause: ["Have an effect", "Produire un effet"],
  "carry-on": ["Carry on as before", "Continuer comme avant"],
} as const satisfies Record<string, Pair>;
export type StepKind = keyof typeof STEP_KINDS;

export const PARAMETER_KINDS = {
  words: ["Words", "Des paroles"],
  seconds: ["A duration", "Une durée"],
  quality: ["A quality", "Une qualité"],
  pose: ["A pose", "Une pose"],
  effect: ["An effect", "Un effet"],
  prop: ["A prop", "Un accessoire"],
} as const satisfies Record<string, Pair>;
export type ParameterKind = keyof typeof PARAMETER_KINDS;

/** What makes a character refuse a role, or leave it. */
export const PULLS = {
  hunger: ["hunger", "la faim"],
  tiredness: ["tiredness", "la fatigue"],
  discomfort: ["discomfort", "l’inconfort"],
  feeling: ["a strong feeling", "une émotion forte"],
  quarrel: ["a quarrel", "une dispute"],
  danger: ["danger", "le danger"],
  duty: ["something else to do", "autre chose à faire"],
  order: ["a new order", "une nouvelle consigne"],
} as const satisfies Record<string, Pair>;
export type Pull = keyof typeof PULLS;

/** A game's own words, with their names. A `quality` is a character's, and a `state` the world's. */
export type Vocabulary = Record<"quality" | "pose" | "effect" | "prop" | "state", Readonly<Record<string, Pair>>>;

/** The kind of word that a step's `with` is. */
export const TAKES: Partial<Record<StepKind, "pose" | "effect" | "quality">> = {
  pose: "pose",
  cause: "effect",
  "carry-on": "quality",
};

/** The parameter that `$name` stands for. A text is one when it is that in English. */
export function parameterIn(value: unknown): string | undefined {
  const word = typeof value === "string" ? value : Object(value).en;
  return typeof word === "string" ? /^\$([A-Za-z_][\w.>-]*)$/.exec(word)?.[1] : undefined;
}

/** `{{host}}` in a caption or a line stands for whoever has that role. */
export const ROLE_BLANK = /{{([^{}]+)}}/g;
