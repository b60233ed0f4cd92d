import type { Shot } from "../../shared/observer/grid.ts";
import { radians, type Vector } from "./space.ts";

/** `fov` is the upright angle of view, in degrees, and `aspect` the width over the height. */
type Lens = { yaw: number; pitch: number; fov: number; aspect: number };

const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** In metres. The camera looks at half this height. */
export const FIGURE_HEIGHT = 1.8;

/** From how far a shot just fits the view, with whoever stands at its edge. It takes up the whole width or height. */
export function distanceToShow({ width, depth }: Shot, { pitch, fov, aspect }: Omit<Lens, "yaw">): number {
  const upright = depth * Math.sin(pitch) + FIGURE_HEIGHT * Math.cos(pitch);
  return Math.max(width / aspect, upright) / 2 / Math.tan(radians(fov / 2));
}

/** The spot on the ground to look at, and the least distance from it at which every point is in view. */
export function frame(
  points: readonly Vector[],
  { yaw, pitch, fov, aspect }: Lens,
): { middle: Vector; distance: number } {
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const right: Vector = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const up: Vector = [-Math.sin(yaw) * sin, cos, -Math.cos(yaw) * sin];
  const back: Vector = [Math.sin(yaw) * cos, sin, Math.cos(yaw) * cos];

  // Two opposite sides of the view close in until each touches a point. The camera is where they meet.
  const squeeze = (axis: Vector, slope: number) => {
    const reach = (side: number) => Math.max(...points.map((at) => side * dot(at, axis) + slope * dot(at, back)));
    return { shift: (reach(1) - reach(-1)) / 2, away: (reach(1) + reach(-1)) / 2 / slope };
  };
  const slope = Math.tan(radians(fov / 2));
  const [across, upright] = [squeeze(right, slope * aspect), squeeze(up, slope)];
  const toGround = (-upright.shift * cos) / sin;
  const on = (axis: 0 | 2) => right[axis] * across.shift + up[axis] * upright.shift + back[axis] * toGround;
  return { middle: [on(0), 0, on(2)], distance: Math.max(across.away, upright.away) - toGround };
}
