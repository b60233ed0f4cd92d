import type { Cues } from "../../../../shared/cue.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { pick } from "../../../ai/random.ts";
import { knowsToFlee, soundAlarm } from "../drill/drill.ts";
import { wreck } from "../life/powers.ts";
import { likeliestToGo, lose } from "../missing/missing.ts";
import type { Person, World } from "../state.ts";

const STORM_TICKS = ticksIn(70);

const busy = ({ state }: World) => Object.values(state.groups).flatMap(({ activity }) => activity ?? []);

/** What an instructor can spring on the camp, once a day each. */
const CUES = {
  storm: {
    name: { en: "A sudden storm", fr: "Un orage soudain" },
    possible: () => true,
    begin({ state }: World) {
      state.day.stormUntil = state.tick + STORM_TICKS;
    },
  },
  harpies: {
    name: { en: "Harpies steal the desserts", fr: "Les harpies volent les desserts" },
    possible: ({ state }: World) => state.day.desserts > 1,
    begin({ state }: World) {
      state.day.desserts = 1;
    },
  },
  "fire-drill": {
    name: { en: "A fire drill", fr: "Un exercice incendie" },
    possible: ({ script, state }: World) => !state.day.drill && !state.search && knowsToFlee(script),
    begin: (world: World) => soundAlarm(world, "canteen"),
  },
  breakdown: {
    name: { en: "An activity breaks down", fr: "Une activité tombe en panne" },
    possible: (world: World) => busy(world).length > 0,
    begin: (world: World) => wreck(world, pick(world.state.random, busy(world)) as string),
  },
  missing: {
    name: { en: "A child goes missing", fr: "Un enfant disparaît" },
    possible: (world: World) => likeliestToGo(world) !== undefined,
    begin: (world: World) => lose(world, likeliestToGo(world) as Person),
  },
};

export function cuesOf(world: World): Cues["data"]["cues"] {
  if (world.script.alone !== null) return [];
  const { phase, cues } = world.state.day;
  const isOpen = phase === "day" && !world.state.interlude;
  return Object.entries(CUES).map(([id, { name, possible }]) => ({
    id,
    name,
    state: cues.includes(id) ? "used" : isOpen && possible(world) ? "ready" : "not-now",
  }));
}

/** False when the cue is not ready. */
export function setOffCue(world: World, id: string): boolean {
  if (!cuesOf(world).some((cue) => cue.id === id && cue.state === "ready")) return false;
  const { name, begin } = CUES[id as keyof typeof CUES];
  world.state.day.cues.push(id);
  world.events.push({ kind: "cue", audience: "everyone", tone: "warning", text: name, data: { cue: id } });
  begin(world);
  return true;
}
