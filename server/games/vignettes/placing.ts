import type { Point } from "../../../shared/entity.ts";
import { instantiate, type Value } from "../../ai/vignettes/parameters.ts";
import { byPriority } from "../../ai/vignettes/programme.ts";
import type { Zone } from "../../ai/vignettes/vignette.ts";
import type { SceneScript, Vignettes } from "./script.ts";

/** The zones of a script that has no fault. `locate` gives the middle of one of the game's places. */
export function zonesOf({ scenes, zones }: Vignettes, locate: (place: string) => Point): Zone[] {
  const placed = Object.entries(zones).map(([id, zone]): Zone => {
    const { name, place, offset, radius, reach, priority, trigger, pause } = zone;
    const scene = scenes[zone.scene] as SceneScript;
    const defaults = Object.entries(scene.parameters).map(([name, parameter]) => [name, parameter.default as Value]);
    const vignette = instantiate(scene, { ...Object.fromEntries(defaults), ...zone.with });
    const middle = place === null ? null : locate(place);
    const at: Point | null = middle && [middle[0] + offset[0], middle[1] + offset[1]];
    return { id, name, vignette, at, radius, reach, priority, trigger, pause };
  });
  return byPriority(placed);
}
