import type { Pair } from "../../../shared/pairs.ts";

export const LESSONS = {
  "lessons.none": [
    "No lesson yet. Launch one, and the whole class joins with one code.",
    "Aucune séance pour l’instant. Lancez-en une : toute la classe la rejoint avec un seul code.",
  ],
  "lessons.more": ["Show older lessons", "Afficher les séances plus anciennes"],
  "lessons.facts": ["Learners: {{attended}} · Rounds: {{rounds}}", "Apprenants : {{attended}} · Manches : {{rounds}}"],
  "lessons.open": ["Open · {{code}}", "Ouverte · {{code}}"],
  "lessons.wall": ["Live wall", "Mur en direct"],
  "lessons.report": ["Report", "Rapport"],
} as const satisfies Record<string, Pair>;
