import { chance, draw, type Random } from "../random.ts";
import { best, sum } from "../range.ts";
import type { Bounds, Child, Expanded } from "./bounds.ts";
import { percept, sample, transition, weighted } from "./model.ts";

/** Walks down from the start, and so chooses the beliefs to back up. It gives nothing when it has gone far enough. */
export type Trial = (node: Expanded) => Child | undefined;

/**
 * Goes where the bounds disagree most, as HSVI does (Smith and Simmons, 2004), until what is left would move the start's
 * by less than `tolerance`. These trials are what closes the gap.
 */
export function probing(bounds: Bounds, tolerance: number): Trial {
  let allowed = tolerance;
  return (node) => {
    allowed /= bounds.model.discount;
    const excesses = (node.children[bounds.boldest(node).action] ?? []).map((child) => ({
      child,
      excess: child.chance * (bounds.gap(child) - allowed),
    }));
    const widest = best(excesses, ({ excess }) => excess);
    return widest && widest.excess > 0 ? widest.child : undefined;
  };
}

/** A rehearsal stops when what follows counts for this share of the whole. */
const NEGLIGIBLE = 0.05;
/** At each step. */
const CHANCE_TO_DROP_A_GUESS = 0.1;
const CHANCE_OF_A_WHIM = 0.05;

/**
 * Plays the policy, and now and then acts for a while on a guess at the state. These trials find good plans long before
 * the upper bound is tight enough to point at them, which under a reward on the belief it seldom is.
 */
export function rehearsing(bounds: Bounds, random: Random, precision: number): Trial {
  const { model } = bounds;
  const daring = draw(random) * draw(random);
  let guess: number | undefined;
  let weight = 1;

  function actionAt(node: Expanded): number {
    if (chance(random, CHANCE_TO_DROP_A_GUESS)) guess = undefined;
    if (guess === undefined && chance(random, daring)) guess = sample(random, node.belief);
    if (chance(random, CHANCE_OF_A_WHIM)) return Math.floor(draw(random) * model.actions);
    return guess === undefined ? bounds.safest(node).action : bounds.actionKnowing(guess);
  }

  return (node) => {
    const action = actionAt(node);
    const open = (node.children[action] ?? []).filter((child) => bounds.roughGap(child) > precision);
    weight *= model.discount * sum(open.map((child) => child.chance));
    if (weight < NEGLIGIBLE) return undefined;
    if (guess !== undefined) {
      guess = sample(random, transition(model, action, guess));
      const observed = sample(random, percept(model, action, guess));
      const expected = open.find(({ observation }) => observation === observed);
      if (expected) return expected;
      guess = undefined;
    }
    return open[sample(random, weighted(open.map((child, at) => [at, child.chance])))];
  };
}
