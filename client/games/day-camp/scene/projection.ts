import type { Point } from "../../../../shared/entity.ts";
import type { Place } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Shot } from "../../../../shared/observer/grid.ts";
import type { Area, Spot } from "../../../stage/storybook/spots.ts";

/** The picture's units for a metre across, and for a metre of depth, which the three-quarter view shortens. */
export const ACROSS = 30;
export const DEEP = 25;

export { type Area, scatter } from "../../../stage/storybook/spots.ts";

export const spotOf = ([x, z]: Point): Spot => [x * ACROSS, z * DEEP];

/** A shot is of the ground, but it is faces that people watch. They are this far above the feet. */
const FACES = 30;

export function areaOf({ middle: [x, z], width, depth }: Shot): Area {
  const [left, top] = spotOf([x - width / 2, z - depth / 2]);
  return { left, top: top - FACES, width: width * ACROSS, height: depth * DEEP };
}

export function covers(area: Area, [x, y]: Spot, margin = 0): boolean {
  const { left, top, width, height } = area;
  return x >= left - margin && x <= left + width + margin && y >= top - margin && y <= top + height + margin;
}

/** A place's buildings reach beyond the circle in which people stand. */
const PLACE_REACH = 1.22;

export function placeAt(places: readonly Place[], [x, y]: Spot): Place | undefined {
  return places.find(({ at, radius }) => Math.hypot(x / ACROSS - at[0], y / DEEP - at[1]) < radius * PLACE_REACH);
}
