import type { Answers, Plan, Variants } from "../../shared/protocol/lessons.ts";
import type { Rules } from "../games/contract.ts";
import type { Roll } from "../store/lessons.ts";

/** Enough to meet a variant that is drawn one time in twenty, 99 times in 100. */
const SEEDS_TRIED = 90;
const FIRST_SEED = 1;

const found = new WeakMap<Rules, Variants>();

const guideTo = (rules: Rules, seed: number) => rules.guide?.(rules.start(seed));

/** The first seed of each variant. */
export function variantsOf(rules: Rules): Variants {
  const known = found.get(rules);
  if (known) return known;
  const variants: Variants["variants"] = [];
  for (let seed = FIRST_SEED; seed <= SEEDS_TRIED; seed++) {
    const guide = guideTo(rules, seed);
    if (guide && variants.every((other) => other.guide.variant?.en !== guide.variant?.en))
      variants.push({ seed, guide });
    if (!guide?.variant) break;
  }
  found.set(rules, { variants });
  return { variants };
}

/** A suggestion that the instructor left as it was reaches each observer in their own language. */
export function withTranslations(plan: Plan, rules: Rules): Plan {
  const translated = guideTo(rules, FIRST_SEED)?.watchFor.filter((suggestion) =>
    Object.values(suggestion).some((words) => plan.watchFor.includes(words)),
  );
  return translated?.length ? { ...plan, translated } : plan;
}

/** Teams whose answers are the same share a sheet. */
export function answersOf(rules: Rules, { plan, sittings }: Roll): Answers {
  const sheets = new Map<string, Answers["sheets"][number]>();
  const add = (seed: number, teams: Answers["sheets"][number]["teams"]) => {
    const guide = guideTo(rules, seed);
    const key = JSON.stringify(guide);
    if (guide) sheets.set(key, { guide, teams: [...(sheets.get(key)?.teams ?? []), ...teams] });
  };
  for (const { seed, round, team, branch } of sittings) if (!branch) add(seed, [{ round, team }]);
  if (sittings.length === 0)
    for (const { seed } of plan.seed === null ? variantsOf(rules).variants : [{ seed: plan.seed }]) add(seed, []);
  return { sheets: [...sheets.values()] };
}
