import type { Point } from "../../../../../shared/entity.ts";
import { distanceBetween } from "../../../../../shared/entity.ts";
import { direction, moved } from "../../../../ai/plane.ts";
import type { DraftWall } from "../draft.ts";
import { across, rounded } from "../geometry.ts";
import type { DrawnWall } from "./drawing.ts";

const FACET_RADIANS = Math.PI / 10;
/** Short of a whole circle, which no chord can describe. */
const WIDEST_ARC = 1.9 * Math.PI;
const [SHORTEST_M, THINNEST_M, THICKEST_M] = [0.02, 0.04, 1];

/** A round wall becomes facets. A positive arc bulges to the left of the way from start to end, as seen on the page. */
export function wallsOf({ from, to, arc: drawnArc, thickness_m, height_m }: DrawnWall, level: number): DraftWall[] {
  const arc = Math.max(-WIDEST_ARC, Math.min(WIDEST_ARC, drawnArc));
  const count = Math.max(1, Math.ceil(Math.abs(arc) / FACET_RADIANS));
  const way = direction(from, to);
  const corner = (index: number): Point => {
    if (index === 0 || index === count) return index === 0 ? from : to;
    const swept = (arc * index) / count;
    const [chord_m, turn] = [(distanceBetween(from, to) * Math.sin(swept / 2)) / Math.sin(arc / 2), (arc - swept) / 2];
    return moved(moved(from, way, chord_m * Math.cos(turn)), across(way), chord_m * Math.sin(turn));
  };
  if (distanceBetween(from, to) < SHORTEST_M || height_m <= 0) return [];
  return Array.from({ length: count }, (_, index) => ({
    level,
    from: corner(index),
    to: corner(index + 1),
    thickness_m: rounded(Math.max(THINNEST_M, Math.min(THICKEST_M, thickness_m))),
    height_m: rounded(height_m),
  }));
}
