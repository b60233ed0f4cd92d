import type { Toy } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Resource } from "../../../../shared/games/day-camp/entities.ts";
import type { DeedKind } from "../../../../shared/games/day-camp/vocabulary.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import type { Action } from "../../../ai/resources/choice.ts";
import type { Effect } from "../../../ai/resources/effects.ts";
import { holds } from "../../../ai/resources/holder.ts";
import { FIRE } from "../drill/danger.ts";
import { type Deed, matesOf, type Person, personOf, type World } from "../state.ts";
import { aheadOf, servingTicks, worthOf } from "./canteen.ts";
import { isFree } from "./quarrels.ts";
import { attentionOf, effect, GOOD_NAME, LATER, PRIDE, placeInQueue, some, toyOf, toyThing } from "./things.ts";

/** Something that a child could do, as the resource model weighs it. */
export type Way = Action & Deed & { kind: DeedKind; resource: Resource };

const FOND = 0.2;
const HOSTILE = -0.3;
const DOWNCAST_MOOD = -0.25;

function way(kind: DeedKind, resource: Resource, other: Person | null, effects: Effect[], toy: Toy | null = null): Way {
  return { kind, resource, aim: "acquire", other: other?.id ?? null, toy, effects };
}

/** What the surroundings afford. Nothing here says who will do what: that follows from lacks and character. */
export function waysFor(world: World, child: Person): Way[] {
  const disgrace = effect(child, "lose", GOOD_NAME, LATER);
  const rank = child.body.pose === "queue" || child.deed?.kind === "jump" ? world.state.queue.indexOf(child.id) : -1;
  if (rank >= 0) return waysInQueue(world, child, rank, disgrace);

  const mates = matesOf(world, child).filter((mate) => isFree(world, mate) && mate.body.pose !== "sleep");
  const ways = mates.flatMap((mate) => waysWith(world, child, mate, disgrace));
  const boast = [effect(child, "consume", some("esteem", 2)), effect(child, "consume", some("reputation", -2), LATER)];
  if (mates.length > 0) ways.push(way("show-off", "esteem", null, boast));
  if (child.body.place !== "green" || toyOf(child)) return ways;
  return [
    ...ways,
    ...world.state.looseToys.map((toy) => way("fetch", "toy", null, [effect(child, "gain", toyThing(toy))], toy)),
  ];
}

function waysInQueue(world: World, child: Person, rank: number, disgrace: Effect): Way[] {
  const overtaken = aheadOf(world, child);
  const gain = (at: number, delay: number) => effect(child, "consume", placeInQueue(worthOf(world, at)), delay);
  const wait = way("wait", "place", null, [gain(rank, rank * servingTicks(world))]);
  const [first] = overtaken;
  if (!first) return [wait];
  // Those ahead may already lack a place as much as they can, but being pushed past is a slight too.
  const losses = overtaken.flatMap((other) => [
    effect(other, "lose", placeInQueue(2)),
    effect(other, "consume", some("esteem", -2)),
  ]);
  return [wait, way("jump", "place", first, [gain(rank - overtaken.length, 0), ...losses, disgrace])];
}

function waysWith(world: World, child: Person, mate: Person, disgrace: Effect): Way[] {
  const ways: Way[] = [];
  const liking = likingOf(child.mind, mate.id);
  const toy = toyOf(mate);
  if (toy && !toyOf(child) && liking < FOND) {
    ways.push(
      way(
        "snatch",
        "toy",
        mate,
        [effect(child, "gain", toyThing(toy)), effect(mate, "lose", toyThing(toy)), disgrace],
        toy,
      ),
    );
  }
  if (liking >= FOND && mate.attends?.to !== child.id) {
    const displaced = mate.attends ? [effect(personOf(world, mate.attends.to), "lose", attentionOf(mate.id))] : [];
    ways.push(
      way("chat", "attention", mate, [
        effect(child, "gain", attentionOf(mate.id)),
        effect(mate, "consume", some("attention", 1)),
        ...displaced,
      ]),
    );
  }
  if ((liking <= HOSTILE || child.grudge === mate.id) && holds(mate.holder, PRIDE.id)) {
    ways.push(
      way("tease", "esteem", mate, [
        effect(child, "consume", some("esteem", 4)),
        effect(child, "consume", some("attention", 2)),
        effect(mate, "lose", PRIDE),
        effect(child, "consume", some("reputation", -1), LATER),
      ]),
    );
  }
  if (mate.mind.mood < DOWNCAST_MOOD && liking > HOSTILE) {
    ways.push(
      way("console", "reputation", mate, [
        effect(child, "gain", GOOD_NAME, LATER),
        effect(mate, "consume", some("attention", 2)),
      ]),
    );
  }
  return ways;
}

/** Standing up for a thing risks one's good name. Telling costs some pride, and needs a counsellor at hand. */
export function defencesFor(world: World, child: Person): Way[] {
  const counsellor = personOf(world, child.group as string);
  const atHand = counsellor.body.place === child.body.place && counsellor.errands.length === 0;
  return child.holder.threatened.flatMap(({ thing, by }) => {
    if (by === FIRE) return [];
    const resource = Object.keys(thing.compensations)[0] as Resource;
    const defence = (kind: DeedKind, effects: Effect[]): Way => ({
      ...way(kind, resource, personOf(world, by), effects),
      aim: "protect",
    });
    const kept = effect(child, "protect", thing);
    const standUp = defence("stand-up", [kept, effect(child, "consume", some("reputation", -1), LATER)]);
    return atHand ? [standUp, defence("tell", [kept, effect(child, "consume", some("esteem", -2))])] : [standUp];
  });
}
