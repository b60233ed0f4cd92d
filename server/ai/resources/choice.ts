import { pick, type Random } from "../random.ts";
import { type Effect, revenueOf } from "./effects.ts";
import { type Holder, isExcited, lackOf, type Model, wellBeingOf, wishesOf } from "./holder.ts";

/** A way to acquire or protect one resource, with what it would do to everyone concerned. */
export type Action = { kind: string; aim: "acquire" | "protect"; resource: string; effects: readonly Effect[] };

/** A wish activates the ways to acquire its resource, and a threat the ways to protect it. */
export function isActivated(holder: Holder, { kind, aim, resource }: Action): boolean {
  if (holder.barred.includes(kind)) return false;
  if (aim === "acquire") return lackOf(holder, resource) > 0;
  return holder.threatened.some(({ thing }) => resource in thing.compensations);
}

/** An action's utility to a calm holder and to an excited one, and whether its prospect would excite. */
type Prospect = { calm: number; excited: number; excites: boolean };

const cravingOf = (model: Model, holder: Holder) => (wellBeingOf(model, holder) === "bad" ? model.craving : 1);

function prospectOf(model: Model, holder: Holder, effects: readonly Effect[], craving: number): Prospect {
  let calm = 0;
  let excited = 0;
  let excites = false;
  for (const effect of effects) {
    const { amount, extreme } = revenueOf(model, effect);
    const own = effect.patient === holder;
    const outlook = holder.outlook === (amount < 0 ? "optimist" : "pessimist") ? model.discount : 1;
    const utility = amount * outlook * (own ? holder.egoism * (amount > 0 ? craving : 1) : holder.altruism);
    calm += utility;
    if ((effect.delay ?? 0) < model.horizon) excited += utility;
    excites ||= own && extreme;
  }
  return { calm, excited, excites };
}

/** The revenues of everyone concerned, as this holder's outlook, well-being, excitement, egoism and altruism see them. */
export function utilityOf(model: Model, holder: Holder, { effects }: Action, now: number): number {
  const { calm, excited } = prospectOf(model, holder, effects, cravingOf(model, holder));
  return isExcited(holder, now) ? excited : calm;
}

const AIMS = ["protect", "acquire"] as const;

/**
 * The most useful protection, or failing that the most useful acquisition, or nothing if none is worth its cost.
 * The mere prospect of an extreme revenue excites the holder, which is the one change that choosing makes.
 */
export function choose<A extends Action>(
  model: Model,
  holder: Holder,
  offered: readonly A[],
  now: number,
  random: Random,
): A | undefined {
  const craving = cravingOf(model, holder);
  const activated = offered.filter((action) => isActivated(holder, action));
  const prospects = activated.map(({ effects }) => prospectOf(model, holder, effects, craving));
  if (prospects.some(({ excites }) => excites)) holder.excitedUntil = now + model.excitementLasts;
  const excited = isExcited(holder, now);

  for (const aim of AIMS) {
    let highest = 0;
    let tied: A[] = [];
    for (let at = 0; at < activated.length; at++) {
      const action = activated[at] as A;
      const prospect = prospects[at] as Prospect;
      const utility = excited ? prospect.excited : prospect.calm;
      if (action.aim !== aim || utility <= 0 || utility < highest) continue;
      if (utility > highest) tied = [action];
      else tied.push(action);
      highest = utility;
    }
    if (tied.length > 0) return tied.length === 1 ? tied[0] : pick(random, tied);
  }
  return undefined;
}

/** The four stacks. The wished and the threatened are in falling order of their best action's utility. */
export function stacksOf(model: Model, holder: Holder, offered: readonly Action[], now: number) {
  const ranked = (resources: string[], aim: Action["aim"]) =>
    resources
      .map((resource) => {
        const ways = offered.filter((way) => way.aim === aim && way.resource === resource && isActivated(holder, way));
        const utility = Math.max(0, ...ways.map((way) => utilityOf(model, holder, way, now)));
        return { resource, lack: lackOf(holder, resource), utility };
      })
      .sort((a, b) => b.utility - a.utility);
  return {
    wished: ranked(wishesOf(holder), "acquire"),
    threatened: ranked(
      [...new Set(holder.threatened.flatMap(({ thing }) => Object.keys(thing.compensations)))],
      "protect",
    ),
    acquired: holder.acquired.map(({ id }) => id),
    lost: holder.lost.map(({ thing }) => thing.id),
  };
}
