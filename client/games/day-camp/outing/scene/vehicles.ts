import type { TownLane } from "../../../../../shared/games/day-camp/outing.ts";
import type { Kit } from "../../../../stage/kit.ts";
import type { Mesh } from "../../../../stage/space.ts";
import { CutOut, lookOfStranger } from "./cut-out.ts";

const PAINTS = [0xdd4b3e, 0x2f7fd0, 0xf2b632, 0x2f9f6b, 0x8e56c4, 0xef7f35, 0xe86a9b];
const [TYRE, GLASS, CHROME, LAMP] = [0x2e2a2c, 0x35566b, 0xf1ede2, 0xfffbd6];

/** Side views, as pairs of x and y, from a front at x = 0. */
const BODY = [0, 0.3, 0, 0.72, -0.14, 0.9, -1.1, 1.02, -4.1, 1.02, -4.4, 0.85, -4.4, 0.3];
const CABIN = [-1.15, 1, -1.7, 1.58, -3.5, 1.58, -3.95, 1];
const WHEEL = [0.3, -0.03, 0.36, -0.03, 0.36, 0.03, 0.3, 0.03, 0.3, -0.03];

/** Its origin is under its front. */
export function buildVehicle(kit: Kit, { kind, from }: TownLane, variant: number): Mesh {
  const paint = PAINTS[(3 * variant + Math.floor(variant / PAINTS.length)) % PAINTS.length] as number;
  const parts = kind === "car" ? carOf(kit, paint) : bicycleOf(kit, paint, variant);
  return kit.group(parts).setRotation(0, from === "left" ? 0 : Math.PI, 0);
}

function profile({ world }: Kit, key: string, outline: number[], width: number, colour: number): Mesh {
  if (!world.getGeometry(key)) world.createExtrude(key, outline, width);
  return world.addMesh(0, 0, 0, key).setTint(colour);
}

const onItsSide = (mesh: Mesh, x: number, y: number, z: number) =>
  mesh.setPosition(x, y, z).setRotation(Math.PI / 2, 0, 0);

function carOf(kit: Kit, paint: number): Mesh[] {
  const sides = [-1, 1].flatMap((side) => [
    ...[-0.85, -3.5].flatMap((x) => [
      onItsSide(kit.post(TYRE, 0.36, 0.24), x, 0.36, side * 0.8),
      onItsSide(kit.post(CHROME, 0.17, 0.26), x, 0.36, side * 0.8),
    ]),
    kit.ball(LAMP, [0.06, 0.16, 0.18], [0, 0.68, side * 0.58]).setLighting(false),
    kit.box(0xb3231b, [0.05, 0.16, 0.3], [-4.4, 0.62, side * 0.6]),
  ]);
  return [
    kit.box(0x55555f, [4.5, 0.002, 1.9], [-2.2, 0.006, 0]).setLighting(false),
    profile(kit, "car body", BODY, 1.76, paint),
    profile(kit, "car cabin", CABIN, 1.5, GLASS),
    kit.slab(CHROME, [1.95, 0.08, 1.58], [-2.6, 1.57, 0], 0.2),
    kit.box(paint, [0.14, 0.58, 1.54], [-2.6, 1, 0]),
    kit.box(CHROME, [4.56, 0.13, 1.6], [-2.2, 0.3, 0]),
    kit.box(TYRE, [0.04, 0.14, 0.6], [0, 0.54, 0]),
    ...sides,
  ];
}

function bicycleOf(kit: Kit, paint: number, variant: number): Mesh[] {
  const wheels = [-0.36, -1.44].map((x) => onItsSide(kit.lathe(TYRE, WHEEL), x, 0.36, 0));
  const clothes = `#${paint.toString(16).padStart(6, "0")}`;
  return [
    ...wheels,
    kit.tube(paint, 0.03, [-0.36, 0.36, 0], [-0.52, 0.95, 0], [-0.95, 0.36, 0], [-1.44, 0.36, 0], [-1.1, 0.85, 0]),
    kit.box(TYRE, [0.05, 0.05, 0.6], [-0.52, 0.98, 0]),
    kit.ball(LAMP, 0.09, [-0.4, 0.88, 0]).setLighting(false),
    new CutOut(kit, { ...lookOfStranger(variant % 2), clothes }).rider.setPosition(-1, 0.38, 0),
  ];
}
