import type { Box } from "../../../stage/pins.ts";
import type { Spot } from "../figure/stance.ts";
import { covers } from "../scene/projection.ts";

type Size = Pick<Box, "width" | "height">;

/** In pixels: the reach of a face from its centre. */
const FACE = 20;

/**
 * Where a caption goes: in front of its scene, to the right, to the left or behind, whichever is on the stage and hides
 * the fewest faces. It keeps the side that it `had` unless another hides none, so that it can be read.
 */
export function sideFor(
  caption: Size,
  scene: Box,
  stage: Size,
  faces: readonly Spot[],
  had = -1,
): { side: number; box: Box } {
  const { width, height } = caption;
  const left = Math.max(0, Math.min(scene.left + (scene.width - width) / 2, stage.width - width));
  const top = Math.max(0, Math.min(scene.top + (scene.height - height) / 2, stage.height - height));
  const sides = [
    { left, top: scene.top + scene.height },
    { left: scene.left + scene.width, top },
    { left: scene.left - width, top },
    { left, top: scene.top - height },
  ].map((corner, side) => {
    const box = { ...corner, width, height };
    const fits = box.left >= 0 && box.top >= 0 && box.left + width <= stage.width && box.top + height <= stage.height;
    return { side, box, hidden: faces.filter((face) => covers(box, face, FACE)).length, fits };
  });
  const open = sides.filter(({ fits }) => fits).sort((a, b) => a.hidden - b.hidden);
  const kept = open.find(({ side, hidden }) => side === had && (hidden === 0 || open[0]?.hidden !== 0));
  // Zoomed far in, the scene fills the stage.
  const { side, box } = kept ?? open[0] ?? { side: -1, box: { left, top: stage.height - height, width, height } };
  return { side, box };
}
