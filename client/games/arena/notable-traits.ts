import type { Backdrop } from "../../../shared/games/arena/backdrop.ts";
import { PATROLS, type Patrol, type Ruleset, TRAITS, type Trait } from "../../../shared/games/arena/ruleset.ts";

export type Notable = { trait: Trait; rank: "best" | "worst" };

/**
 * What sets a patrol apart in one match: of the traits in which it alone is the best, the one where its lead is the
 * largest share of what can be drawn, and the same for the worst.
 */
export function notableTraits(patrols: Ruleset["patrols"], draw: Backdrop["draw"], patrol: Patrol): Notable[] {
  return (["best", "worst"] as const).flatMap((rank) => {
    const leadIn = (trait: Trait) => {
      const sign = (trait === "cost") === (rank === "best") ? -1 : 1;
      const others = PATROLS.filter((other) => other !== patrol).map((other) => sign * patrols[other][trait]);
      return (sign * patrols[patrol][trait] - Math.max(...others)) / Math.max(1, draw[trait][1] - draw[trait][0]);
    };
    const [trait] = TRAITS.filter((each) => leadIn(each) > 0).sort((a, b) => leadIn(b) - leadIn(a));
    return trait ? [{ trait, rank }] : [];
  });
}
