import type { Point } from "../../../../shared/entity.ts";
import { distanceBetween } from "../../../../shared/entity.ts";
import type { Kind } from "../../../../shared/games/home-energy/plan.ts";
import { direction, moved } from "../../../ai/plane.ts";
import { type DraftRoom, isInWall, type Placed } from "./draft.ts";
import {
  across,
  boxesMeet,
  boxOf,
  collide,
  contains,
  edgesOf,
  facingOf,
  footprint,
  type Solid,
  signedArea,
  solidOf,
} from "./geometry.ts";
import type { Storey } from "./storey.ts";

export type Form = Pick<Solid, "size_m" | "raised_m">;

const SPACING_M = 0.1;
/** A room may be drawn into its walls, as far as their middle lines. */
const INSETS_M = [0, 0.05, 0.1, 0.2];
/** Kept clear on both sides of a doorway, and of a window. */
const [DOOR_SWING_M, WINDOW_LEDGE_M] = [0.5, 0.3];
const TALL_M = 1.3;
/** In metres of distance from where a thing would best be. */
const HIDES_THE_ROOM = 10;

/** What a thing is best put beside. */
const COMPANY: Partial<Record<Kind, Kind[]>> = {
  light: ["door", "archway", "entrance"],
  heater: ["window"],
  oven: ["hob"],
  hob: ["oven", "sink"],
  dishwasher: ["sink"],
  sink: ["hob"],
  fridge: ["hob"],
  kettle: ["hob"],
  dryer: ["washer"],
  basket: ["washer"],
};

/** What a thing may stand on. */
const BASES: Partial<Record<Kind, Kind[]>> = {
  kettle: ["counter", "dishwasher", "table", "washer", "cupboard"],
  dryer: ["washer"],
};

/** Places in a room where a thing would touch nothing else, the best first. All are along a wall, or on something. */
export function spotsFor(kind: Kind, form: Form, room: DraftRoom, storey: Storey): Placed[] {
  const here = storey.pieces.filter((piece) => piece.room === room.id || piece.beyond === room.id);
  const taken = here.filter((piece) => piece.kind !== "rug").map(spaceOf);
  const reach = boxOf(room.outline, 0.5);
  const walls = storey.walls.filter(({ from, to }) => boxesMeet(reach, boxOf([from, to]))).map(solidOf);
  const company = here.filter((piece) => COMPANY[kind]?.includes(piece.kind));
  const cost = ({ at, facing }: Placed) =>
    (company.length > 0 ? Math.min(...company.map((piece) => distanceBetween(piece.at, at))) : 0) +
    (form.size_m[1] > TALL_M && Math.cos(facing) < -0.5 ? HIDES_THE_ROOM : 0);
  const piece = (at: Point, facing: number): Placed => ({
    size_m: form.size_m,
    raised_m: form.raised_m,
    kind,
    at,
    facing,
    room: room.id,
    level: room.level,
  });
  const best = (spots: Placed[]) =>
    spots
      .filter((spot) => !taken.some((other) => collide(spot, other)))
      .filter((spot) => footprint(spot, -0.01).every((corner) => contains(room.outline, corner)))
      .map((spot) => ({ spot, cost: cost(spot) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ spot }) => spot);

  const onTop = here
    .filter((base) => BASES[kind]?.includes(base.kind) && base.raised_m + base.size_m[1] < TALL_M)
    .map((base) => ({ ...piece(base.at, base.facing), raised_m: base.raised_m + base.size_m[1] }));
  const [width, , depth] = form.size_m;
  const alongWalls: Placed[] = [];
  for (const { from, to } of edgesOf(signedArea(room.outline) > 0 ? room.outline : room.outline.toReversed())) {
    const inward = across(direction(to, from));
    const [way, facing, length_m] = [direction(from, to), facingOf(inward), distanceBetween(from, to)];
    // A round room has only short edges, and a thing then stands across the middle of one.
    const end_m = Math.min(width, length_m) / 2;
    for (let along_m = end_m; along_m <= length_m - end_m; along_m += SPACING_M) {
      for (const inset_m of INSETS_M) {
        const spot = piece(moved(moved(from, way, along_m), inward, depth / 2 + inset_m), facing);
        if (walls.some((wall) => collide(spot, wall))) continue;
        alongWalls.push(spot);
        break;
      }
    }
  }
  return [...best(onTop), ...best(alongWalls)];
}

function spaceOf(piece: Placed): Solid {
  if (!isInWall(piece)) return piece;
  const [width, height, depth] = piece.size_m;
  return {
    ...piece,
    size_m: [width + 0.1, height, depth + 2 * (piece.kind === "window" ? WINDOW_LEDGE_M : DOOR_SWING_M)],
  };
}
