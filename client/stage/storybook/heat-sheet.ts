import type { Point } from "../../../shared/entity.ts";
import { HEAT_SIZE, type HeatPicture } from "../observer/heat-picture.ts";
import type { Pen } from "./pen.ts";
import type { Spot } from "./spots.ts";

/** The observer's heat map on the ground. It is drawn afresh only when it has changed. */
export class HeatSheet {
  readonly #canvas = Object.assign(document.createElement("canvas"), { width: HEAT_SIZE[0], height: HEAT_SIZE[1] });
  #drawn: HeatPicture | undefined;

  constructor(private readonly spotOf: (point: Point) => Spot) {}

  paint({ context }: Pen, heat: HeatPicture): void {
    if (heat !== this.#drawn) {
      const sheet = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
      sheet.reset();
      heat.draw(sheet);
      this.#drawn = heat;
    }
    const [[left, top], [right, bottom]] = [this.spotOf(heat.bounds.from), this.spotOf(heat.bounds.to)];
    context.drawImage(this.#canvas, left, top, right - left, bottom - top);
  }
}
