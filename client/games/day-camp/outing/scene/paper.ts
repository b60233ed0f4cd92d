import type Phaser from "phaser";
import type { Kit, Picture } from "../../../../stage/kit.ts";
import type { Vector } from "../../../../stage/space.ts";
import { Pen } from "../../figure/pen.ts";

/** A texture drawn with the camp's pen, at `scale` pixels a unit, from the middle of its bottom edge. */
export function drawing(key: string, size: Picture["size"], scale: number, paint: (pen: Pen) => void): Picture {
  return {
    key: `town ${key}`,
    size,
    draw(context) {
      context.setTransform(scale, 0, 0, scale, size[0] / 2, size[1]);
      paint(new Pen(context));
    },
  };
}

/** A drawing that stands on the ground and always faces the camera, as in a pop-up book. */
export function standee(kit: Kit, picture: Picture, height: number, [x, y, z]: Vector): Phaser.GameObjects.Billboard3D {
  const billboard = kit.world.addBillboard(x, y, z, kit.texture(picture));
  billboard.setSize((height * picture.size[0]) / picture.size[1], height).setLighting(false);
  return billboard;
}
