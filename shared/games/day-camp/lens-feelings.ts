import { CHECKS, type Check } from "../../affect.ts";
import { positionAt } from "../../entity.ts";
import type { Contender } from "../../observer/lens.ts";
import { sourceAt } from "../../observer/potentials.ts";
import { allOf } from "../../observer/reading.ts";
import { CLOSES, type Feeling, OPENS } from "./entities.ts";
import type { CampMoment } from "./lens.ts";

/** Each child's feeling, as a contender for the best or the worst of their day so far. */
export function feelingsOf(children: ReadonlySet<string>, moment: CampMoment): Contender[] {
  const camp = allOf(moment, "camp")[0]?.data;
  if (!camp) return [];
  const motions = new Map(allOf(moment, "figure").map(({ motion, data }) => [data.who, motion]));
  const lateness = (camp.minute - OPENS) / (CLOSES - OPENS);
  return allOf(moment, "feeling").flatMap(({ data }) => {
    const motion = motions.get(data.who);
    if (!motion || !children.has(data.who)) return [];
    const valence = valenceOf(data);
    const level = Math.abs(valence);
    // Most days hold a perfect joy, so a lesser one counts for little. A sorrow counts for more as the day runs out.
    const potentials = valence > 0 ? { work: 6 * level ** 6 } : { tension: 3 * level ** (3 - 2.1 * lateness) };
    const title = `${camp.day} ${data.who} ${valence > 0 ? "best" : "worst"}`;
    return [{ ...sourceAt(positionAt(motion, moment.tick), potentials), title, level }];
  });
}

/** From -1 to 1. It weighs the checks that a click on the child shows as appraisal does, bar monotony, which is not shown. */
function valenceOf({ who, what, checks }: Feeling["data"]): number {
  const share = (check: Check) => (checks[CHECKS.indexOf(check)]?.[0] ?? 50) / 100;
  const signed = (check: Check) => 2 * share(check) - 1;
  const helps = signed("conduciveness");
  const outcome = share("probability") * helps * (helps < 0 ? 1.35 - 0.6 * share("adjustment") : 1);
  const standing = (what.agent === who ? 0.7 : 0.15) * (signed("internal") + 0.4 * signed("external"));
  return Math.max(-1, Math.min(1, 0.8 * outcome + 0.2 * signed("pleasantness") + standing));
}
