import type { Toy } from "../../../../shared/games/day-camp/backdrop.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import type { Action } from "../../../ai/resources/choice.ts";
import { release, threaten } from "../../../ai/resources/effects.ts";
import type { Thing } from "../../../ai/resources/holder.ts";
import { effect, LATER, placeInQueue, some, toyThing } from "../life/things.ts";
import { childrenAt, type Person, type World } from "../state.ts";
import { type Evacuee, evacueeOf, type Flight } from "./state.ts";

/** The name under which the fire threatens things. */
export const FIRE = "fire-alarm";
/** The lack of safety that the danger would leave, as it seems from a bell, from others running, and from close to. */
export const DREAD = { bell: 2, others: 3, smoke: 4, warned: 5 };
const CLOSE_FRIEND = 0.5;
/** Going back costs this much safety, later, which a child who is excited does not think of. */
const RISK = { salvage: 4, warn: 3 };

export const safety = (dread: number): Thing => ({ id: "safety", compensations: { safety: -dread } });
/** A toy that is still its owner's, though it lies on the ground. */
export const leftBehind = (toy: Toy): Thing => ({ ...toyThing(toy), id: `left-${toy}` });

/** They come to hold a thing, and the fire to threaten it. */
export function endanger(person: Person, thing: Thing): void {
  release(person.holder, thing.id);
  person.holder.acquired.push(thing);
  threaten([effect(person, "lose", thing)], FIRE);
}

export type Protection = Action & { flight: Flight };

/** What someone could do about the fire. Nothing here says that they will: a threat activates it, and it must be worth its cost. */
export function protectionsFor(world: World, person: Person): Protection[] {
  const evacuee = evacueeOf(world, person);
  if (!evacuee) return [];
  const protection = (flight: Flight, resource: string, effects: Action["effects"]): Protection => ({
    kind: flight.kind,
    aim: "protect",
    resource,
    effects,
    flight,
  });
  const { dread, warned, left } = evacuee;
  const saved = effect(person, "protect", safety(dread));
  const risked = (amount: number) => effect(person, "consume", some("safety", -amount), LATER);
  const ways = [protection({ kind: "escape" }, "safety", [saved, ...costsOfLeaving(world, person, evacuee)])];
  if (warned || person.role !== "child") return ways;
  if (left) {
    const kept = effect(person, "protect", leftBehind(left.toy));
    ways.push(protection({ kind: "salvage" }, "toy", [kept, risked(RISK.salvage)]));
  }
  for (const friend of childrenAt(world)) {
    if (evacueeOf(world, friend)?.dread !== 0 || likingOf(person.mind, friend.id) < CLOSE_FRIEND) continue;
    const theirs = effect(friend, "protect", safety(dread));
    ways.push(protection({ kind: "warn", friend: friend.id }, "safety", [saved, theirs, risked(RISK.warn)]));
  }
  return ways;
}

/** A place in the queue is lost by leaving, and so is face, for whoever is in a quarrel. */
function costsOfLeaving({ state }: World, person: Person, { flight }: Evacuee): Action["effects"] {
  if (flight) return [];
  if (state.queue.includes(person.id)) return [effect(person, "consume", placeInQueue(-2))];
  return person.quarrel ? [effect(person, "consume", some("esteem", -3))] : [];
}
