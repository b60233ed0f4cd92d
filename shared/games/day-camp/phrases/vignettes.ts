import type { Pair } from "../../../pairs.ts";
import type { Vocabulary } from "../../../vignettes.ts";
import { PROPS } from "../vignettes.ts";
import { POSE_NAMES, TRAIT_NAMES } from "./behaviour.ts";

/** The lead is whoever has the scene's first role. */
const QUALITIES = {
  child: ["A child", "Enfant"],
  "grown-up": ["A grown-up", "Adulte"],
  counsellor: ["A counsellor", "Responsable d’un groupe"],
  star: ["The child of the day", "L’enfant du jour"],
  "at-leisure": ["At leisure", "A du temps libre"],
  upset: ["Upset", "A du chagrin"],
  tired: ["Tired", "Ressent la fatigue"],
  quarrelling: ["In a quarrel", "En pleine dispute"],
  opponent: ["Quarrelling with the lead", "Se dispute avec le premier rôle"],
  friend: ["A friend of the lead", "Proche du premier rôle"],
  groupmate: ["In the lead’s group", "Du groupe du premier rôle"],
  fondness: ["Liking for the lead", "Affection pour le premier rôle"],
  strength: ["Strength", "Force"],
  ...TRAIT_NAMES,
} as const satisfies Record<string, Pair>;
export type Quality = keyof typeof QUALITIES;

const EFFECTS = {
  story: ["Hear a story by the fire", "Écouter un conte au coin du feu"],
  rally: ["Enjoy a game with the lead", "S’amuser avec le premier rôle"],
  triumph: ["Win", "Gagner"],
  celebrated: ["Be celebrated", "Être à la fête"],
  party: ["Share a treat", "Se régaler ensemble"],
  "stared-at": ["Stare at those who quarrel", "Dévisager ceux qui se disputent"],
  aftermath: ["See how the quarrel ended", "Voir l’issue de la dispute"],
  console: ["Console the lead", "Consoler le premier rôle"],
  "parent-comes": ["My parent comes", "Mon parent arrive"],
  reunion: ["Greet my parent", "Retrouver mon parent"],
} as const satisfies Record<string, Pair>;
export type Effect = keyof typeof EFFECTS;

const STATES = {
  dry: ["No rain", "Pas de pluie"],
  wet: ["Rain or a storm", "Pluie ou orage"],
  birthday: ["A birthday", "Un anniversaire"],
  newcomer: ["A newcomer’s first day", "Le jour d’une arrivée"],
  feud: ["The day of a feud", "Le jour d’une brouille"],
} as const satisfies Record<string, Pair>;
export type CampState = keyof typeof STATES;

export const VOCABULARY: Vocabulary = {
  quality: QUALITIES,
  pose: POSE_NAMES,
  effect: EFFECTS,
  prop: PROPS,
  state: STATES,
};

/** What a parent says at the gate. */
export const GREETINGS = {
  "greeting.glad": ["What a smile!", "Quel sourire !"],
  "greeting.plain": ["How was your day?", "Ça s’est bien passé ?"],
  "greeting.worried": ["What has happened?", "Que s’est-il passé ?"],
} as const satisfies Record<string, Pair>;
