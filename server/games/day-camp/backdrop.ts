import type { Briefing } from "../../../shared/briefing.ts";
import { type Backdrop, type Character, DIRECTOR } from "../../../shared/games/day-camp/backdrop.ts";
import { DAY_TICKS } from "../../../shared/games/day-camp/entities.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { PLACE_RADIUS } from "./life/walking.ts";
import type { Script } from "./script/script.ts";
import { EVEN } from "./week/casting.ts";

/** The director, and the counsellors who are there from the start. Those who are hired later are no seats. */
export function briefingOf({ id, title, summary, text, director, counsellors, targets }: Script): Briefing {
  const staff = [[DIRECTOR, director] as const, ...Object.entries(counsellors).filter(([, { price }]) => price === 0)];
  return {
    id,
    game: "day-camp",
    title,
    summary,
    text,
    minutes: (targets.length * DAY_TICKS) / TICKS_PER_SECOND / 60,
    seats: staff.map(([seat, { name, blurb, look }]) => ({ id: seat, name, brief: blurb, colour: look.clothes })),
    varies: true,
    ordersInPause: true,
    rank: 100,
  };
}

export function backdropOf(script: Script): Backdrop {
  const { size, places, paths, hideouts, activities, fears, director, counsellors, children, targets } = script;
  const characters: Character[] = [
    { id: DIRECTOR, role: "director", ...director, personality: EVEN },
    ...Object.entries(counsellors).map(
      ([id, { name, blurb, look, personality }]): Character => ({
        id,
        role: "counsellor",
        name,
        blurb,
        look,
        personality,
      }),
    ),
    ...Object.entries(children).map(([id, { name, blurb, look, personality, parent, power, story }]): Character => {
      const shown = { name: power.name, text: power.text, spectacle: power.spectacle };
      return { id, role: "child", name, blurb, look, personality, parent, power: shown, story: story.title };
    }),
  ];
  return {
    size,
    places: Object.entries(places).map(([id, place]) => ({ id, ...place, radius: PLACE_RADIUS })),
    paths: Object.values(paths),
    hideouts,
    activities: Object.entries(activities).map(([id, { name, effort, capacity, contest, cooling, hazards }]) => ({
      id,
      name,
      effort,
      capacity,
      contest,
      cooling,
      hazards,
    })),
    characters,
    fears,
    days: targets.length,
    zones: Object.entries(script.zones).flatMap(([id, { name, hint }]) => (hint ? [{ id, name, hint }] : [])),
  };
}
