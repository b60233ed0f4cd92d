import { WORDS as NOUNS } from "../../../../shared/games/day-camp/phrases/words.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import type { Localised } from "../../../../shared/text.ts";
import { say } from "../../guide-words.ts";
import type { Setting } from "../state.ts";

export const WORDS = {
  group: ["{{name}}’s group", "Avec {{name}}"],
  idle: ["Between two goals", "Entre deux buts"],
  shut: ["Waiting for the gates to open", "Attend l’ouverture du portail"],

  conduct: ["Behaviour", "Conduite"],
  tree: ["Running tree", "Arbre en cours"],
  noTree: ["No goal is in hand, so no tree is running.", "Aucun but n’est en cours, donc aucun arbre."],
  goals: ["Goals in the running", "Buts en concurrence"],
  goalsNote: [
    "A higher tier always wins. Within a tier, the stronger urge does.",
    "Le rang le plus haut l’emporte. À rang égal, c’est l’élan le plus fort.",
  ],
  noGoal: ["No goal arises just now.", "Aucun but ne se présente pour l’instant."],
  tier: ["Tier", "Rang"],
  urge: ["Urge", "Élan"],
  inHand: ["In hand", "En cours"],
  thwarted: ["Thwarted", "Contrarié"],
  needs: ["Needs", "Besoins"],
  needsNote: ["Above {{level}}, a need becomes a goal.", "Au-delà de {{level}}, un besoin devient un but."],

  feeling: ["Feeling", "Émotion"],
  appraisal: ["Appraisal, check by check", "Évaluation, critère par critère"],
  state: ["How I am", "Comment je vais"],
  intensity: ["Strength of the feeling", "Force de l’émotion"],
  mood: ["Mood", "Humeur"],
  surge: ["Power building up", "Pouvoir qui monte"],

  nature: ["Nature", "Nature"],
  personality: ["Personality", "Personnalité"],
  secrets: ["What the week drew", "Ce que la semaine a tiré"],
  likes: ["Likes", "Aime"],
  dislikes: ["Dislikes", "N’aime pas"],
  fears: ["Fears", "Redoute"],
  friend: ["Friend", "Amitié"],
  rival: ["Rival", "Rivalité"],
  unknown: ["{{name}} (not found yet)", "{{name}} (pas encore découvert)"],
  bonds: ["Strongest bonds", "Liens les plus forts"],

  fire: ["the fire", "le feu"],
  escape: ["Run to the gate", "Courir au portail"],
  salvage: ["Go back for my toy", "Retourner chercher mon jouet"],
  warn: ["Warn a friend first", "Prévenir d’abord quelqu’un"],
  towards: ["{{deed}}: {{other}}", "{{deed}} : {{other}}"],
  attention: ["{{name}}’s attention", "l’attention que me porte {{name}}"],
} as const satisfies Record<string, Pair>;

/** Of a character, an activity, a fear, or one of the game's own words. */
export function nameOf({ script }: Setting, id: string): Localised {
  const named = (script.children[id] ?? script.counsellors[id] ?? script.activities[id])?.name ?? script.fears[id];
  return named ?? (Object.hasOwn(NOUNS, id) ? say(NOUNS[id as keyof typeof NOUNS]) : script.director.name);
}
