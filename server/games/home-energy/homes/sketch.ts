import type { Point } from "../../../../shared/entity.ts";
import type { Kind, Room, Thing } from "../../../../shared/games/home-energy/plan.ts";
import type { Localised } from "../../../../shared/text.ts";
import { direction, moved } from "../../../ai/plane.ts";
import { type Draft, type DraftWall, isInWall, type Piece } from "./draft.ts";
import { across, between, boxOf, edgesOf, facingOf } from "./geometry.ts";
import { RAISED_M, SIZES_M } from "./sizes.ts";

/** The back is towards -z, and the left towards -x. */
type Side = "back" | "front" | "left" | "right";

/** A thing with its back to one side of its room, or `out_m` from it. `along` is the x or the z of its middle. */
export type Item = [
  kind: Kind,
  side: Side,
  along: number,
  unusual?: { out_m?: number; size_m?: Thing["size_m"]; raised_m?: number },
];

/** `corners` run clockwise along the middles of the walls, and turn only at right angles. */
export type SketchedRoom = Pick<Room, "id" | "name" | "use"> & { unheated?: true; corners: Point[]; items: Item[] };

/** A home whose rooms fill a rectangle on each level. */
export type Sketch = { bearing_deg: number; levels: { name: Localised; rooms: SketchedRoom[] }[] };

const [PARTITION_M, OUTER_WALL_M, CEILING_M, STOREY_M] = [0.1, 0.24, 2.5, 2.7];
const INWARD: Record<Side, Point> = { back: [0, 1], front: [0, -1], left: [1, 0], right: [-1, 0] };

export const rectangle = (left: number, back: number, right: number, front: number): Point[] => [
  [left, back],
  [right, back],
  [right, front],
  [left, front],
];

export function draftOf({ bearing_deg, levels }: Sketch): Draft {
  return {
    bearing_deg,
    levels: levels.map(({ name }, level) => ({ name, elevation_m: level * STOREY_M, height_m: CEILING_M })),
    rooms: levels.flatMap(({ rooms }, level) =>
      rooms.map(({ id, name, use, unheated, corners }) => ({
        id,
        name,
        use,
        level,
        heated: !unheated,
        outline: grown(corners, -PARTITION_M / 2),
      })),
    ),
    walls: levels.flatMap(({ rooms }, level) => wallsOf(rooms, level)),
    pieces: levels.flatMap(({ rooms }, level) =>
      rooms.flatMap((room) => room.items.map((item) => pieceOf(item, room, level))),
    ),
  };
}

function grown(corners: Point[], metres: number): Point[] {
  return edgesOf(corners).map(({ from, to }, index) => {
    const before = corners.at(index - 1) ?? from;
    return moved(moved(from, across(direction(from, to)), metres), across(direction(before, from)), metres);
  });
}

function wallsOf(rooms: SketchedRoom[], level: number): DraftWall[] {
  const { min, max } = boxOf(rooms.flatMap(({ corners }) => corners));
  const shell = edgesOf(grown(rectangle(...min, ...max), (OUTER_WALL_M - PARTITION_M) / 2));
  // Two rooms share each partition, so it is taken from the one to its left or behind it.
  const partitions = rooms
    .flatMap(({ corners }) => edgesOf(corners))
    .filter(
      ({ from, to }) =>
        (to[1] > from[1] || to[0] < from[0]) && between(from, to)[0] < max[0] && between(from, to)[1] < max[1],
    );
  return [
    ...shell.map((edge) => ({ ...edge, level, thickness_m: OUTER_WALL_M, height_m: CEILING_M })),
    ...partitions.map((edge) => ({ ...edge, level, thickness_m: PARTITION_M, height_m: CEILING_M })),
  ];
}

function pieceOf([kind, side, along, unusual = {}]: Item, { corners }: SketchedRoom, level: number): Piece {
  const { min, max } = boxOf(corners, -PARTITION_M / 2);
  const onFace: Record<Side, Point> = {
    back: [along, min[1]],
    front: [along, max[1]],
    left: [min[0], along],
    right: [max[0], along],
  };
  const { out_m = 0, size_m: [width, height, usualDepth] = SIZES_M[kind], raised_m = RAISED_M[kind] ?? 0 } = unusual;
  const depth = kind === "window" || kind === "entrance" ? OUTER_WALL_M : usualDepth;
  const at = moved(onFace[side], INWARD[side], out_m + (isInWall({ kind }) ? -depth : depth) / 2);
  return { kind, level, at, facing: facingOf(INWARD[side]), size_m: [width, height, depth], raised_m };
}
