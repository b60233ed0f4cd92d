import type { Point } from "../../../../../shared/entity.ts";
import {
  type Block,
  housesOf,
  LANE_WIDTH_M,
  PAVEMENT_M,
  SEEN_FROM_M,
  type Town,
  type TownStreet,
  WAY_HALF_WIDTH_M,
} from "../../../../../shared/games/day-camp/outing.ts";
import type { Kit, Picture } from "../../../../stage/kit.ts";
import type { Mesh } from "../../../../stage/space.ts";
import { scatter } from "../../scene/projection.ts";
import { BUNTING, FACADES, MOUNTAIN, MUSEUM, PAVING } from "./facades.ts";
import { standee } from "./paper.ts";
import { sightPicture, TREES } from "./sights.ts";

const [SKY, HAZE, ASPHALT, CYCLE_PATH, PAINT, KERB, PAVEMENT] = [
  0xa9d8ef, 0xcfe6ee, 0x74747f, 0x6c9c82, 0xf6f1df, 0xf1ead8, 0xe3d6b7,
];
/** Each street ends just beyond where its traffic comes into view. */
const REACH_M = SEEN_FROM_M.car + 6;
const HOUSE_M = { width: 7, height: 6.6, more: 1.6 };
const PAVING_M = 2.6;
/** The sun is painted on: walls that face away from it are tinted. */
const SHADE = 0xdcd8e2;

/** Returns, for each street, the part that can be seen only from near it. */
export function buildTown(kit: Kit, { streets, blocks }: Town): Mesh[] {
  const { world } = kit;
  world.setBackgroundColor(SKY).setFog(HAZE, 50, 420);
  world.setAmbientColor(0xb4b4bc).setDirectionalLight(0.25, -1, -0.45, 0xfff6e0, 0.45);
  for (const [index, block] of blocks.entries()) buildBlock(kit, block, index);
  const end = (blocks.at(-1) as Block).to;
  wall(kit, MUSEUM, [-WAY_HALF_WIDTH_M - 1, end], [WAY_HALF_WIDTH_M + 1, end], 2 * WAY_HALF_WIDTH_M + 2);
  wall(kit, MOUNTAIN, [-110, end - 90], [110, end - 90], 78);
  const start = (blocks[0] as Block).from;
  wall(kit, FACADES[0] as Picture, [WAY_HALF_WIDTH_M, start], [-WAY_HALF_WIDTH_M, start], 9);
  return streets.map((street, index) => {
    const { sight } = street;
    if (sight) standee(kit, sightPicture(sight.kind), 2.7, [sight.at[0], 0, sight.at[1]]);
    buildRoad(kit, street);
    return buildSides(kit, street, index);
  });
}

/** Its front is on the right of somebody who goes from one end to the other. */
function wall(kit: Kit, picture: Picture, from: Point, to: Point, height: number): Mesh {
  return kit.world.addWall(...from, ...to, height, 0, kit.texture(picture)).setLighting(false);
}

function house(kit: Kit, from: Point, to: Point, number: number): Mesh {
  const height = HOUSE_M.height + HOUSE_M.more * scatter(number);
  return wall(kit, FACADES[number % FACADES.length] as Picture, from, to, height);
}

function patch({ world }: Kit, colour: number, [x, z]: Point, [width, depth]: Point, y = 0): Mesh {
  return world.addPlane(x, y, z, width, depth).setTint(colour).setLighting(false);
}

function buildBlock(kit: Kit, block: Block, index: number): void {
  const [width, depth] = [2 * WAY_HALF_WIDTH_M, block.from - block.to + 2 * PAVEMENT_M];
  const middle = (block.from + block.to) / 2;
  kit.mat(PAVING, [width, depth], [0, 0, middle]).setTextureRepeat(width / PAVING_M, depth / PAVING_M);
  housesOf(block).forEach(({ z, width_m }, rank) => {
    const [x, half, number] = [WAY_HALF_WIDTH_M, width_m / 2, 5 * index + 2 * rank];
    house(kit, [-x, z + half], [-x, z - half], number).setTint(SHADE);
    house(kit, [x, z - half], [x, z + half], number + 3);
    if (rank === 0) return;
    for (const side of [-1, 1]) standee(kit, TREES[1], 3.4, [side * (x - 0.45), 0, z + half]);
  });
  kit.screen(BUNTING, [width, width / 8], [0, 6.2, block.to + 0.5]).setDoubleSided();
}

function buildRoad(kit: Kit, { near, far, lanes }: TownStreet): void {
  lanes.forEach(({ kind, z }, index) => {
    patch(kit, kind === "car" ? ASPHALT : CYCLE_PATH, [0, z], [2 * REACH_M, LANE_WIDTH_M[kind]]);
    if (index === 0) return;
    for (let x = -81; x <= 81; x += 6) patch(kit, PAINT, [x, z + LANE_WIDTH_M[kind] / 2], [2.6, 0.14], 0.01);
  });
  for (const z of [near + 0.1, far - 0.1]) kit.box(KERB, [2 * REACH_M, 0.07, 0.2], [0, 0, z]);
}

function buildSides(kit: Kit, { near, far }: TownStreet, index: number): Mesh {
  const [back, front] = [near + PAVEMENT_M, far - PAVEMENT_M];
  const length = REACH_M - WAY_HALF_WIDTH_M;
  const parts = [-1, 1].flatMap((side) => {
    const middle = side * (WAY_HALF_WIDTH_M + length / 2);
    const pavements = [back - PAVEMENT_M / 2, front + PAVEMENT_M / 2].map((z) =>
      patch(kit, PAVEMENT, [middle, z], [length, PAVEMENT_M]),
    );
    const houses = Array.from({ length: Math.ceil(length / HOUSE_M.width) }, (_, rank) => {
      const x = side * (WAY_HALF_WIDTH_M + (rank + 0.5) * HOUSE_M.width);
      const [left, right, number] = [x - HOUSE_M.width / 2, x + HOUSE_M.width / 2, 3 * rank + 2 * index + side + 1];
      // Trees keep to the far pavement, where they hide no traffic.
      const tree = rank % 2 === 0 && rank < 12 ? [standee(kit, TREES[0], 3.8, [x + side * 3.5, 0, far - 1.5])] : [];
      return [
        house(kit, [left, front], [right, front], number),
        house(kit, [right, back], [left, back], number + 4).setTint(SHADE),
        ...tree,
      ];
    });
    const ends: [Point, Point] = [
      [side * REACH_M, back],
      [side * REACH_M, front],
    ];
    return [
      ...pavements,
      ...houses.flat(),
      wall(kit, MOUNTAIN, ...(side < 0 ? ends : (ends.toReversed() as typeof ends)), 14),
    ];
  });
  return kit.group(parts);
}
