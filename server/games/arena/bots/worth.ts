import {
  byPatrol,
  PATROLS,
  type Patrol,
  type Ruleset,
  TRAITS,
  type Trait,
} from "../../../../shared/games/arena/ruleset.ts";
import { sum } from "../../../ai/range.ts";

export type Tastes = Partial<Record<Trait, number>>;

/** The power to which each trait counts in a patrol's worth. See "The generator" in docs/strategies.md. */
const POWERS: Record<Trait, number> = { cost: 1, move: 0.7, sight: 0.07, range: 0.25, strength: 0.6 };

/** Each trait as a number of which more is better. Strength counts by the throws that it takes to tag someone out. */
function meritOf({ patrols, dry }: Ruleset, patrol: Patrol, trait: Trait): number {
  const value = patrols[patrol][trait];
  if (trait === "strength") return 1 / Math.ceil(dry / value);
  return trait === "cost" ? 1 / value : value;
}

/** What a token buys in each patrol, to someone with these tastes. The best has 1. */
export function worthOf(rules: Ruleset, ...tastes: Tastes[]): Record<Patrol, number> {
  const powerOf = (trait: Trait) => POWERS[trait] + sum(tastes.map((taste) => taste[trait] ?? 0));
  const logs = byPatrol((patrol) =>
    sum(TRAITS.map((trait) => powerOf(trait) * Math.log(meritOf(rules, patrol, trait)))),
  );
  const most = Math.max(...PATROLS.map((patrol) => logs[patrol]));
  return byPatrol((patrol) => Math.exp(logs[patrol] - most));
}
