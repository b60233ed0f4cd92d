import type { Pair } from "../../../pairs.ts";
import type { Vocabulary } from "../../../vignettes.ts";
import type { Pose } from "../entities.ts";
import type { Kind } from "../plan.ts";

/** Where a scene of life can be placed. */
export const SETTINGS = ["table", "sofa"] as const satisfies Kind[];

const QUALITIES = {
  cook: ["Has served the meal", "A servi le repas"],
  housemate: ["Has not served the meal", "N’a pas servi le repas"],
  agreeableness: ["Altruism", "Altruisme"],
  fondness: ["Patience left", "Patience restante"],
} as const satisfies Record<string, Pair>;
export type Quality = keyof typeof QUALITIES;

const POSES = {
  stand: ["stand", "rester debout"],
  eat: ["eat at the table", "manger à table"],
  sit: ["sit on the sofa", "s’asseoir au canapé"],
} as const satisfies Partial<Record<Pose, Pair>>;

export const VOCABULARY: Vocabulary = {
  quality: QUALITIES,
  pose: POSES,
  effect: { patience: ["Get some patience back", "Retrouver un peu de patience"] },
  prop: { meal: ["The meal that was served", "Le repas servi"] },
  state: { served: ["A meal is on the table", "Un repas est sur la table"] },
};
