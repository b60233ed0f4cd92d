import type { Pair } from "../../../pairs.ts";
import type { Fact, Goal, TaskId } from "../strategies.ts";

export const TASK_NAMES: Record<TaskId, Pair> = {
  "take-posts": ["Take posts", "Prendre des postes"],
  "hold-posts": ["Hold our half", "Tenir notre moitié"],
  "guard-flag": ["Guard the flag", "Garder le drapeau"],
  chase: ["Chase rivals", "Poursuivre les rivaux"],
  raid: ["Raid the flag", "Foncer sur le drapeau"],
  scout: ["Scout", "Partir en éclaireur"],
};

export const TASK_HINTS: Record<TaskId, Pair> = {
  "take-posts": [
    "The children share out the nearest posts that are not ours.",
    "Les enfants se répartissent les postes les plus proches qui ne sont pas à nous.",
  ],
  "hold-posts": [
    "They take the posts on our half of the map, stay on them and avoid being hit.",
    "Ils prennent les postes de notre moitié, y restent et évitent d’être touchés.",
  ],
  "guard-flag": [
    "They stay by our base, meet whoever comes near, and run after whoever has our flag.",
    "Ils restent près de notre base, vont au-devant des intrus et poursuivent qui a notre drapeau.",
  ],
  chase: [
    "They go for the nearest rival in sight, or for a post when they see none.",
    "Ils vont vers le rival visible le plus proche, ou vers un poste s’ils n’en voient aucun.",
  ],
  raid: [
    "They run for the other flag whatever the risk, and escort it home.",
    "Ils courent au drapeau adverse malgré le risque, et l’escortent au retour.",
  ],
  scout: [
    "They look into the fog on the other half, and keep out of reach.",
    "Ils explorent le brouillard de l’autre moitié, en restant hors d’atteinte.",
  ],
};

export const FACT_NAMES: Record<Fact, Pair> = {
  round: ["Round", "Manche"],
  "rounds-left": ["Rounds left", "Manches restantes"],
  children: ["Our children", "Nos enfants"],
  posts: ["Our posts", "Nos postes"],
  "free-posts": ["Free posts", "Postes libres"],
  "post-lead": ["Lead in posts", "Avance en postes"],
  "point-lead": ["Lead in points", "Avance aux points"],
  "team-lead": ["Lead in dry children, over the rivals met", "Avance en enfants secs, sur les rivaux rencontrés"],
  "rivals-in-sight": ["Rivals in sight", "Rivaux en vue"],
  "rivals-near-base": ["Rivals near our base", "Rivaux près de notre base"],
  "flag-lost": ["Our flag is taken (0 or 1)", "Notre drapeau est pris (0 ou 1)"],
  "flag-carried": ["We have their flag (0 or 1)", "Nous avons leur drapeau (0 ou 1)"],
};

export const GOAL_NAMES: Record<Goal, Pair> = {
  flag: ["Bring the flag home", "Rapporter le drapeau"],
  posts: ["Hold the most posts", "Tenir le plus de postes"],
  defence: ["Defend, then advance", "Défendre, puis avancer"],
};

/** The behaviours that the generator makes. */
export const BEHAVIOUR_NAMES = {
  plan: ["Plan", "Plan"],
  sentries: ["Sentries", "Sentinelles"],
  watch: ["Watch", "Veille"],
  opening: ["Opening", "Ouverture"],
  rescue: ["Rescue", "Sauvetage"],
  "win-back": ["Win back", "Reprise"],
  campaign: ["Campaign", "Campagne"],
  spread: ["Spread", "Déploiement"],
  settle: ["Settle", "Installation"],
  advance: ["Advance", "Avancée"],
  chase: ["Chase", "Poursuite"],
  storm: ["Storm", "Assaut"],
  raid: ["Raid", "Raid"],
} as const satisfies Record<string, Pair>;
