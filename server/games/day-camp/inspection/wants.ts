import { TOYS } from "../../../../shared/games/day-camp/backdrop.ts";
import { DEED_NAMES } from "../../../../shared/games/day-camp/phrases/behaviour.ts";
import type { Inspection } from "../../../../shared/inspection.ts";
import { say } from "../../guide-words.ts";
import { resourcesTab } from "../../inspection.ts";
import { FIRE, protectionsFor } from "../drill/danger.ts";
import { MODEL } from "../life/things.ts";
import { defencesFor, waysFor } from "../life/wants.ts";
import type { Person, World } from "../state.ts";
import { nameOf, WORDS } from "./words.ts";

export function wantsTab(world: World, child: Person): Inspection["tabs"][number] {
  const named = (id: string) => nameOf(world, id);
  const ways =
    world.state.day.phase === "day"
      ? [...protectionsFor(world, child), ...defencesFor(world, child), ...waysFor(world, child)]
      : [];
  return resourcesTab(MODEL, child.holder, ways, world.state.tick, {
    resource: named,
    cause: (id) => (id === FIRE ? say(WORDS.fire) : named(id)),
    thing({ id, compensations }) {
      const [, friend] = id.split(":");
      if (friend) return say(WORDS.attention, { name: named(friend) });
      return named(TOYS.find((toy) => toy === id) ?? (Object.keys(compensations)[0] as string));
    },
    way(way) {
      if ("flight" in way) return say(WORDS[way.flight.kind]);
      const { kind, other, toy } = way;
      const [deed, target] = [say(DEED_NAMES[kind]), other ?? toy];
      return target ? say(WORDS.towards, { deed, other: named(target) }) : deed;
    },
  });
}
