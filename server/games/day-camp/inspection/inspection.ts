import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import { VOCABULARY } from "../../../../shared/games/day-camp/phrases/vignettes.ts";
import type { Character, Inspection } from "../../../../shared/inspection.ts";
import { say } from "../../guide-words.ts";
import { partName, scenesTabs } from "../../vignettes/inspection.ts";
import { searchTabs } from "../missing/scene.ts";
import { type Person, personOf, type World } from "../state.ts";
import { stageOf } from "../vignettes/company.ts";
import { conductTab } from "./conduct.ts";
import { feelingTab, natureTab } from "./mind.ts";
import { wantsTab } from "./wants.ts";
import { nameOf, WORDS } from "./words.ts";

/** Group by group, each counsellor before their children, and then the director. */
export function charactersOf(world: World): Character[] {
  const { script, state } = world;
  const character = (id: string) => ({
    entity: `figure:${id}`,
    name: nameOf(world, id),
    colour: (script.children[id] ?? script.counsellors[id] ?? script.director).look.clothes,
  });
  const groups = Object.values(state.groups).flatMap(({ counsellor, children }) => {
    const group = say(WORDS.group, { name: nameOf(world, counsellor) });
    return [counsellor, ...children].map((id) => ({ ...character(id), group }));
  });
  const directors = Object.values(state.people).filter(({ role }) => role === "director");
  return [...groups, ...directors.map(({ id }) => character(id))];
}

export function inspect(world: World, backdrop: Backdrop, entity: string): Inspection | null {
  const id = Object.keys(world.state.people).find((each) => entity === `figure:${each}`);
  const person = id === undefined ? undefined : personOf(world, id);
  if (!person || !isAtCamp(person)) return null;
  const goal = world.state.day.phase === "day" ? world.script.goals[person.goal ?? ""] : undefined;
  const stage = stageOf(world);
  return {
    doing: goal?.name ?? partName(stage, person.id) ?? say(world.state.day.phase === "day" ? WORDS.idle : WORDS.shut),
    tabs: [
      ...searchTabs(world, person),
      conductTab(world, person),
      feelingTab(backdrop, person),
      ...(person.role === "child" ? [wantsTab(world, person)] : []),
      natureTab(world, person),
      ...scenesTabs(stage, person.id, (id) => nameOf(world, id), VOCABULARY),
    ],
  };
}

const isAtCamp = ({ group, role }: Person) => group !== null || role === "director";
