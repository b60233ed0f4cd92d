import type { Pair } from "../../../pairs.ts";
import type { BuiltInBot } from "../backdrop.ts";
import type { Patrol, Side, Trait } from "../ruleset.ts";

export const SIDE_NAMES: Record<Side, Pair> = { red: ["Red", "Rouge"], blue: ["Blue", "Bleu"] };

export const PATROL_NAMES: Record<Patrol, Pair> = {
  fox: ["Fox", "Renard"],
  hare: ["Hare", "Lièvre"],
  owl: ["Owl", "Hibou"],
  bear: ["Bear", "Ours"],
};

export const CHILD_NAMES: Record<Side, Record<Patrol, Pair>> = {
  red: {
    fox: ["Red Fox", "Renard rouge"],
    hare: ["Red Hare", "Lièvre rouge"],
    owl: ["Red Owl", "Hibou rouge"],
    bear: ["Red Bear", "Ours rouge"],
  },
  blue: {
    fox: ["Blue Fox", "Renard bleu"],
    hare: ["Blue Hare", "Lièvre bleu"],
    owl: ["Blue Owl", "Hibou bleu"],
    bear: ["Blue Bear", "Ours bleu"],
  },
};

export const TRAIT_NAMES: Record<Trait, Pair> = {
  cost: ["Cost", "Prix"],
  move: ["Move", "Pas"],
  sight: ["Sight", "Vue"],
  range: ["Range", "Portée"],
  strength: ["Strength", "Force"],
};

export const BOT_NAMES: Record<BuiltInBot, Pair> = {
  random: ["The Scatterbrain", "L’Étourdi"],
  script: ["The Old Hand", "Le Vétéran"],
  mcts: ["The Thinker", "La Stratège"],
};

export const LISTS = {
  count: ["{{what}} × {{count}}", "{{what}} × {{count}}"],
  and: ["{{first}}, {{next}}", "{{first}}, {{next}}"],
} as const satisfies Record<string, Pair>;
