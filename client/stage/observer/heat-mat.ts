import type { Kit } from "../kit.ts";
import type { Mesh } from "../space.ts";
import { HEAT_SIZE, type HeatPicture } from "./heat-picture.ts";

/** Clear of rugs and of the rings under figures. */
const HEIGHT_M = 0.045;

/** The heat map on the floor of a 3D scene. */
export class HeatMat {
  #mat: Mesh | undefined;
  #shown: HeatPicture | undefined;

  constructor(private readonly kit: Kit) {}

  /** Tells whether the picture has changed. */
  show(heat: HeatPicture | undefined): boolean {
    if (heat === this.#shown) return false;
    this.#shown = heat;
    if (heat) {
      const picture = { key: "heat", size: HEAT_SIZE, draw: heat.draw };
      const [[left, back], [right, front]] = [heat.bounds.from, heat.bounds.to];
      this.kit.repaint(picture);
      this.#mat ??= this.kit
        .mat(picture, [right - left, front - back], [(left + right) / 2, HEIGHT_M, (back + front) / 2])
        .setTransparent();
    }
    this.#mat?.setVisible(heat !== undefined);
    return true;
  }
}
