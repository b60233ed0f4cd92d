import type { Playing } from "../../../../shared/games/day-camp/vignettes.ts";
import type { Spot } from "../figure/stance.ts";
import { ACROSS, DEEP, spotOf } from "../scene/projection.ts";

type Scene = Pick<Playing["data"], "at" | "prop" | "cast">;

/** In metres: the ring on the ground round a group, and round two people with nothing between them. */
const RING = { group: 3.9, pair: 2.2 };
/** In radii of the ring: those with no part stand between the two. */
const BYSTANDERS = { from: 1.15, to: 1.7 };
/** A circle round a prop is shown open at the front: this share of it, and this much wider. */
const HORSESHOE = { share: 0.72, width: 1.25 };

/** Half the width and half the depth of a scene's ring. */
export function ringOf({ prop, cast }: Scene): Spot {
  const metres = prop || cast.length > 2 ? RING.group : RING.pair;
  return [metres * ACROSS, metres * DEEP * 0.85];
}

/**
 * Where someone is shown, so that a scene round a prop can be made out in a crowd: its cast leave the prop in view,
 * and everyone else stands outside its ring.
 */
export function clearOf(scene: Scene, who: string, spot: Spot): Spot {
  if (!scene.prop) return spot;
  const [middleX, middleY] = spotOf(scene.at);
  const [x, y] = [spot[0] - middleX, spot[1] - middleY];
  const [across, deep] = ringOf(scene);
  const radii = Math.hypot(x / across, y / deep);
  if (radii >= BYSTANDERS.to) return spot;
  if (scene.cast.includes(who)) {
    if (scene.prop === "ball") return spot;
    const [radius, fromBack] = [Math.hypot(x, y), Math.atan2(x, -y) * HORSESHOE.share];
    return [middleX + Math.sin(fromBack) * radius * HORSESHOE.width, middleY - Math.cos(fromBack) * radius];
  }
  const shown = BYSTANDERS.from + (BYSTANDERS.to - BYSTANDERS.from) * (radii / BYSTANDERS.to);
  const bearing = Math.atan2(y / deep, x / across);
  return [middleX + Math.cos(bearing) * shown * across, middleY + Math.sin(bearing) * shown * deep];
}
