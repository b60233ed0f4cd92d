import { difference, union } from "polyclip-ts";
import type { Point } from "../../../../../shared/entity.ts";
import { distanceBetween } from "../../../../../shared/entity.ts";
import { distanceTo } from "../../../../ai/plane.ts";
import type { DraftWall } from "../draft.ts";
import { areaOf, boxesMeet, boxOf, edgesOf, footprint, least, solidOf, toMillimetres } from "../geometry.ts";

type Rings = [number, number][][];

/** Detail finer than this is a slip of the mouse. */
const TOLERANCE_M = 0.012;
const SLIT_M = 0.002;

const ringOf = (outline: readonly Point[]): Rings[number] => outline.map((corner) => [...toMillimetres(corner)]);

/** The library throws on a few degenerate shapes. Such a room is then left out, and named, like any that is too small. */
function clipped(clip: () => Rings[]): Rings[] {
  try {
    return clip();
  } catch {
    return [];
  }
}

/** The parts of an outline that others leave, the largest first. An outline that crosses itself is untangled. */
export function without(outline: readonly Point[], others: readonly (readonly Point[])[]): Point[][] {
  const box = boxOf(outline);
  const cuts = others.filter((other) => boxesMeet(box, boxOf(other))).map((other) => [ringOf(other)]);
  return clipped(() => difference([ringOf(outline)], ...cuts).flatMap(slit))
    .map(([ring = []]) => simplified(ring))
    .filter((ring) => ring.length >= 3)
    .sort((a, b) => areaOf(b) - areaOf(a));
}

/** An outline has no holes, so each is joined to the edge by a hairline. */
function slit(rings: Rings): Rings[] {
  const [outer = [], ...holes] = rings;
  if (holes.length === 0) return [rings];
  const back = boxOf(outer).min[1] - 1;
  const slits = holes.map((hole): Rings => {
    const [x, z] = least(hole, (corner) => corner[1]) as Point;
    return [
      ringOf([
        [x - SLIT_M, back],
        [x + SLIT_M, back],
        [x + SLIT_M, z + TOLERANCE_M],
        [x - SLIT_M, z + TOLERANCE_M],
      ]),
    ];
  });
  return difference(rings, ...slits);
}

/** Without repeated corners, corners on a straight line, and spikes of no width. */
function simplified(ring: readonly Point[]): Point[] {
  const corners = ring.map(toMillimetres);
  for (let index = 0, kept = 0; corners.length >= 3 && kept < corners.length; ) {
    index %= corners.length;
    const [before, corner, after] = [-1, 0, 1].map((offset) => corners.at((index + offset) % corners.length)) as [
      Point,
      Point,
      Point,
    ];
    const flat = [
      distanceTo([before, after], corner),
      distanceTo([before, corner], after),
      distanceTo([corner, after], before),
    ];
    if (Math.min(...flat) < TOLERANCE_M) {
      corners.splice(index, 1);
      kept = 0;
    } else [index, kept] = [index + 1, kept + 1];
  }
  return corners;
}

/** The spaces that walls close in. */
export function enclosures(walls: readonly DraftWall[]): Point[][] {
  const [first, ...others] = walls.map((wall): Rings => {
    const solid = solidOf(wall);
    return [
      ringOf(footprint({ ...solid, size_m: [solid.size_m[0] + wall.thickness_m, 0, wall.thickness_m] }, TOLERANCE_M)),
    ];
  });
  return first
    ? clipped(() => union(first, ...others))
        .flatMap(([, ...holes]) => holes.map(simplified))
        .filter((hole) => hole.length >= 3)
    : [];
}

/** About its width, for a long thin outline. */
export const breadthOf = (outline: readonly Point[]): number =>
  (2 * areaOf(outline)) / edgesOf(outline).reduce((sum, { from, to }) => sum + distanceBetween(from, to), 0);
