import { type Prop, parentOf, type VignetteEntity } from "../../../../shared/games/day-camp/vignettes.ts";
import { beatOf } from "../../../ai/vignettes/performance.ts";
import { castingOf, castOf } from "../../../ai/vignettes/programme.ts";
import { newsOf, withCast } from "../../vignettes/telling.ts";
import { nameOf } from "../inspection/words.ts";
import { personOf, type World } from "../state.ts";
import { sessionLeg } from "../week/clock.ts";
import { smileFor } from "./parents.ts";

const audience = "everyone";
/** When a whole role says the same thing, more bubbles would hide the faces. */
const MOST_LINES = 3;

export function vignetteEntities(world: World): VignetteEntity[] {
  const { tick, day } = world.state;
  const { playing, lines, parents, over } = day.vignettes;
  const naming = (id: string) => nameOf(world, id);
  const entities: VignetteEntity[] = [];
  for (const zone of world.zones) {
    const performance = playing[zone.id];
    if (!performance) continue;
    const { at, cut } = performance;
    const [beat, casting] = [beatOf(zone, performance), castingOf(day.vignettes, zone)];
    const caption = cut ? newsOf(zone, { ...casting, outcome: cut }, naming) : withCast(beat.caption, casting, naming);
    const cast = castOf(day.vignettes, zone).map(([actor]) => actor);
    const data = { zone: zone.id, name: zone.name, caption, prop: cut ? null : (beat.prop as Prop | null), at, cast };
    entities.push({ id: `vignette:${zone.id}`, kind: "vignette", audience, data });
  }
  const spoken = Object.entries(lines).filter(([, { until }]) => tick < until);
  for (const [who, { words }] of spoken.sort(([, a], [, b]) => b.until - a.until).slice(0, MOST_LINES))
    entities.push({ id: `line:${who}`, kind: "line", audience, data: { who, words } });
  for (const [child, leg] of Object.entries(parents)) {
    const data = { child, smile: smileFor(world, personOf(world, child)) };
    entities.push({ id: parentOf(child), kind: "parent", audience, motion: sessionLeg(world.state, leg), data });
  }
  if (day.phase === "evening" && over.length > 0)
    entities.push({ id: "playbill", kind: "playbill", audience, data: { scenes: [...over] } });
  return entities;
}
