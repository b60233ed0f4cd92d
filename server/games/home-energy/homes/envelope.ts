import type { Point } from "../../../../shared/entity.ts";
import { distanceBetween } from "../../../../shared/entity.ts";
import type { Plan, Room, Thing } from "../../../../shared/games/home-energy/plan.ts";
import { distanceTo, dot, moved } from "../../../ai/plane.ts";
import type { Beyond, Building, Doorway, Finish, Layer, Partition, Surface } from "../physics/building.ts";
import { type Border, bordersOf, lengthOf, lookOut } from "./borders.ts";
import { CONSTRUCTIONS, type Constructions, type Insulation } from "./constructions.ts";
import { type DraftRoom, isPassage } from "./draft.ts";
import { between, boxOf, contains, frontOf, least, minus } from "./geometry.ts";

export type Setting = "flat" | "house";

// Our estimates: pale paint and render, neighbours who heat, a third-floor flat, and France's mean soil temperature.
const INSIDE: Finish = { solarAbsorptance: 0.5, emissivity: 0.9 };
const OUTSIDE: Finish = { solarAbsorptance: 0.5, emissivity: 0.9 };
const NEIGHBOURS: Beyond = { temperature_C: 20 };
const GROUND: Beyond = { temperature_C: 11 };
const FLAT_ABOVE_GROUND_M = 8;
const STAIRWELL = { width_m: 0.9, height_m: 2 };
/** ISO 52016-1. */
const FURNITURE_J_M2K = 10_000;

/** Walls of a room that face within the same step of the compass are one surface. */
const COMPASS_STEP_DEG = 15;
/** Less than this is the end of a partition, or a sliver between two rooms that are drawn a little apart. */
const [SHORTEST_WALL_M, SMALLEST_SURFACE_M2] = [0.3, 0.3];
const WIDEST_VOID_M = 1.3;
const SAMPLE_M = 0.2;
/** A point over a partition counts as over the room beside it. */
const NUDGES: Point[] = [
  [0, 0],
  [0.2, 0.2],
  [-0.2, -0.2],
];

type Home = { plan: Plan; setting: Setting; built: Constructions };

/** A flat has neighbours above and below, and behind each side of it that has no window. */
export function buildingOf(plan: Plan, insulation: Insulation, setting: Setting): Building {
  const home = { plan, setting, built: CONSTRUCTIONS[insulation] };
  const borders = bordersOf(plan.rooms);
  const stacked = plan.rooms.map((room) => floorAndCeiling(home, room));
  return {
    terrain: setting === "flat" ? "city" : "suburbs",
    groundReflectance: 0.2,
    rooms: plan.rooms.map((room) => ({
      id: room.id,
      floorArea_m2: room.area_m2,
      volume_m3: room.area_m2 * levelOf(plan, room).height_m,
      infiltration_ach: home.built.infiltration_ach,
      furniture_J_K: room.area_m2 * FURNITURE_J_M2K,
    })),
    surfaces: [
      ...plan.rooms.flatMap((room) =>
        outerWalls(
          home,
          room,
          borders.filter((border) => border.room === room && facesOutdoors(plan, border)),
        ),
      ),
      ...stacked.flatMap(({ surfaces }) => surfaces),
    ],
    partitions: [...innerWalls(home, borders), ...stacked.flatMap(({ partitions }) => partitions)],
    doorways: [
      ...plan.things.filter((thing) => isPassage(thing) || thing.kind === "entrance").map(doorwayOf),
      ...stairwells(plan),
    ],
  };
}

/** The doorways that have nothing to shut. */
export const alwaysOpen = (plan: Plan): string[] =>
  [...plan.things.filter(({ kind }) => kind === "archway"), ...stairwells(plan)].map(({ id }) => id);

/** A duct, a stairwell or a cupboard that is no room loses no heat. */
function facesOutdoors({ rooms }: Plan, { room, from, to, outward, beyond }: Border): boolean {
  const level = rooms.filter((other) => other.level === room.level);
  return !beyond && !lookOut(between(from, to), outward, level, WIDEST_VOID_M).beyond;
}

const levelOf = (plan: Plan, { level }: DraftRoom) => plan.levels[level] as Plan["levels"][number];

const doorwayOf = ({ id, room, beyond, size_m }: Thing): Doorway => ({
  id,
  between: beyond ? [room, beyond] : [room],
  width_m: size_m[0],
  height_m: size_m[1],
});

function stairwells({ stairs, rooms, things }: Plan): Doorway[] {
  return stairs.flatMap(({ foot, head }, index) => {
    const [below, above] = [foot, head].map((end) => rooms.find(({ outline }) => contains(outline, end)));
    const flight = things.find(({ kind, stand }) => kind === "stairs" && distanceBetween(stand, foot) === 0);
    return below && above
      ? [{ id: flight?.id ?? `stairwell:${index + 1}`, between: [below.id, above.id], ...STAIRWELL }]
      : [];
  });
}

const azimuthOf = (plan: Plan, [x, z]: Point) =>
  (((plan.bearing_deg + (Math.atan2(x, -z) * 180) / Math.PI) % 360) + 360) % 360;

function outerWalls({ plan, setting, built }: Home, room: Room, borders: Border[]): Surface[] {
  const { height_m, elevation_m } = levelOf(plan, room);
  const windows = plan.things.filter(({ kind }) => kind === "window");
  const sides = new Map<number, { outward: Point; length_m: number; windows: Thing[] }>();
  const sideOf = (outward: Point) => {
    const key = (Math.round(azimuthOf(plan, outward) / COMPASS_STEP_DEG) * COMPASS_STEP_DEG) % 360;
    const side = sides.get(key) ?? { outward, length_m: 0, windows: [] };
    sides.set(key, side);
    return side;
  };
  for (const border of borders) sideOf(border.outward).length_m += lengthOf(border);
  for (const window of windows.filter((thing) => thing.room === room.id)) {
    const outward = frontOf(window.facing + Math.PI);
    const wall = least(
      borders.filter((border) => dot(border.outward, outward) > 0.9),
      ({ from, to }) => distanceTo([from, to], window.at),
    );
    sideOf(wall?.outward ?? outward).windows.push(window);
  }
  return [...sides.values()]
    .filter((side) => side.length_m >= SHORTEST_WALL_M || side.windows.length > 0)
    .map((side): Surface => {
      const glazed_m2 = side.windows.reduce((sum, { size_m }) => sum + size_m[0] * size_m[1], 0);
      const shared = setting === "flat" && !windows.some(({ facing }) => dot(frontOf(facing), side.outward) < -0.7);
      return {
        ...surfaceOf(room, shared ? NEIGHBOURS : "outdoors", shared ? built.party : built.wall),
        area_m2: Math.max(side.length_m * height_m, glazed_m2 + SMALLEST_SURFACE_M2),
        tilt_deg: 90,
        azimuth_deg: Math.round(azimuthOf(plan, side.outward)) % 360,
        height_m,
        aboveGround_m: aboveGround(setting, elevation_m),
        windows: side.windows.map(({ id, size_m, raised_m }) => ({
          id,
          left_m: 0,
          sill_m: raised_m,
          width_m: size_m[0],
          height_m: size_m[1],
          glazing: built.glazing,
        })),
      };
    });
}

const aboveGround = (setting: Setting, elevation_m: number) =>
  Math.max(0, elevation_m) + (setting === "flat" ? FLAT_ABOVE_GROUND_M : 0);

const surfaceOf = ({ id }: Room, beyond: Beyond, layers: Layer[]) =>
  ({ room: id, beyond, layers, inside: INSIDE, outside: OUTSIDE, roughness: "medium rough" }) as const;

function innerWalls({ plan, built }: Home, borders: Border[]): Partition[] {
  const partitions = new Map<string, Partition>();
  for (const border of borders) {
    if (!border.beyond) continue;
    const pair = [border.room.id, border.beyond.id].sort() as [string, string];
    const partition = partitions.get(pair.join()) ?? {
      between: pair,
      layers: built.partition,
      area_m2: 0,
      tilt_deg: 90,
      finish: INSIDE,
    };
    // Each of the two rooms counts it.
    partition.area_m2 += (lengthOf(border) * levelOf(plan, border.room).height_m) / 2;
    partitions.set(pair.join(), partition);
  }
  return [...partitions.values()].filter(({ area_m2 }) => area_m2 >= SMALLEST_SURFACE_M2);
}

function floorAndCeiling({ plan, setting, built }: Home, room: Room): { surfaces: Surface[]; partitions: Partition[] } {
  const { elevation_m, height_m } = levelOf(plan, room);
  const [below, above] = [overlaps(plan, room, room.level - 1), overlaps(plan, room, room.level + 1)];
  const bare = (covered: Map<string, number>) =>
    [...covered.values()].reduce((rest, area) => rest - area, room.area_m2);
  const level = (tilt_deg: number, area_m2: number, beyond: Beyond, layers: Layer[]): Surface => ({
    ...surfaceOf(room, beyond, layers),
    area_m2,
    tilt_deg,
    azimuth_deg: 0,
    height_m: 0,
    aboveGround_m: aboveGround(setting, elevation_m + (tilt_deg === 0 ? height_m : 0)),
  });
  const surfaces =
    setting === "flat"
      ? [
          level(180, bare(below), NEIGHBOURS, built.storey),
          level(0, bare(above), NEIGHBOURS, built.storey.toReversed()),
        ]
      : [level(180, bare(below), GROUND, built.slab), level(0, bare(above), "outdoors", built.roof)];
  const partitions = [...above].map(
    ([id, area_m2]): Partition => ({
      between: [room.id, id],
      layers: built.storey,
      area_m2,
      tilt_deg: 0,
      finish: INSIDE,
    }),
  );
  const counts = ({ area_m2 }: { area_m2: number }) => area_m2 >= SMALLEST_SURFACE_M2;
  return { surfaces: surfaces.filter(counts), partitions: partitions.filter(counts) };
}

/** How many square metres of a room lie over or under each room of another level. */
function overlaps(plan: Plan, room: Room, level: number): Map<string, number> {
  const areas = new Map<string, number>();
  const other = plan.levels[level];
  if (!other) return areas;
  const shift = minus(other.shift, levelOf(plan, room).shift);
  const rooms = plan.rooms.filter((candidate) => candidate.level === level);
  const { min, max } = boxOf(room.outline);
  const samples: Point[] = [];
  for (let x = min[0] + SAMPLE_M / 3; x < max[0]; x += SAMPLE_M) {
    for (let z = min[1] + SAMPLE_M / 3; z < max[1]; z += SAMPLE_M)
      if (contains(room.outline, [x, z])) samples.push(moved([x, z], shift));
  }
  for (const sample of samples) {
    const [found] = NUDGES.flatMap(
      (nudge) => rooms.find(({ outline }) => contains(outline, moved(sample, nudge))) ?? [],
    );
    if (found) areas.set(found.id, (areas.get(found.id) ?? 0) + room.area_m2 / samples.length);
  }
  return areas;
}
