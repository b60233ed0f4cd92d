import type { Point } from "../../../../shared/entity.ts";
import { distanceBetween } from "../../../../shared/entity.ts";
import { direction, dot, moved } from "../../../ai/plane.ts";
import type { DraftRoom, DraftWall } from "./draft.ts";
import {
  across,
  between,
  boxesMeet,
  boxOf,
  contains,
  edgesOf,
  frontOf,
  gapTo,
  signedArea,
  solidOf,
} from "./geometry.ts";

/** A straight stretch of a room's outline with one thing on its other side: the room `beyond`, `gap_m` away, or none. */
export type Border = {
  room: DraftRoom;
  from: Point;
  to: Point;
  outward: Point;
  beyond?: DraftRoom;
  gap_m: number;
  walled: boolean;
};

const SAMPLE_M = 0.1;
const PROBE_M = 0.05;
const THICKEST_WALL_M = 0.6;
/** Rooms are not always drawn right up to their walls. */
const SLACK_M = 0.12;

/** Given `walls`, a stretch also ends where its wall does. Where a room wraps round a partition, there is none. */
export function bordersOf(rooms: readonly DraftRoom[], walls: readonly DraftWall[] = []): Border[] {
  const boxedRooms = rooms.map((item) => ({ item, box: boxOf(item.outline) }));
  const boxedWalls = walls.map((item) => ({ item, box: boxOf([item.from, item.to], item.thickness_m) }));
  return rooms.flatMap((room) => {
    const clockwise = signedArea(room.outline) > 0 ? room.outline : room.outline.toReversed();
    return edgesOf(clockwise).flatMap(({ from, to }) => {
      const reach = boxOf([from, to], THICKEST_WALL_M);
      const near = <Item extends { level: number }>(boxed: { item: Item; box: typeof reach }[]) =>
        boxed.filter(({ item, box }) => item.level === room.level && boxesMeet(reach, box)).map(({ item }) => item);
      return stretches(room, from, to, near(boxedRooms), near(boxedWalls)).filter(({ beyond }) => beyond !== room);
    });
  });
}

function stretches(room: DraftRoom, from: Point, to: Point, rooms: DraftRoom[], walls: DraftWall[]): Border[] {
  const outward = across(direction(from, to));
  const count = Math.ceil(distanceBetween(from, to) / SAMPLE_M);
  const borders: Border[] = [];
  for (let index = 0; index < count; index++) {
    const sample = between(from, to, (index + 0.5) / count);
    const { beyond, gap_m } = lookOut(sample, outward, rooms);
    const probe = moved(sample, outward, Math.max(gap_m / 2, PROBE_M));
    const walled = walls.some((wall) => closes(wall, probe, outward));
    const end = between(from, to, (index + 1) / count);
    const last = borders.at(-1);
    if (last && last.beyond === beyond && last.walled === walled && Math.abs(last.gap_m - gap_m) <= SLACK_M)
      Object.assign(last, { to: end, gap_m: Math.min(last.gap_m, gap_m) });
    else borders.push({ room, from: between(from, to, index / count), to: end, outward, beyond, gap_m, walled });
  }
  return borders;
}

/** The slack is only across a wall that runs along the border, so that an opening keeps its whole width. */
function closes(wall: DraftWall, probe: Point, outward: Point): boolean {
  const solid = solidOf(wall);
  const slack_m = Math.abs(dot(frontOf(solid.facing), outward)) > 0.5 ? SLACK_M : 0;
  return (
    gapTo({ ...solid, size_m: [solid.size_m[0] + wall.thickness_m, 0, wall.thickness_m + 2 * slack_m] }, probe) === 0
  );
}

/** The first room met on going straight through a wall. */
export function lookOut(
  from: Point,
  way: Point,
  rooms: readonly DraftRoom[],
  reach_m = THICKEST_WALL_M,
): Pick<Border, "beyond" | "gap_m"> {
  for (let gap_m = 0; gap_m <= reach_m; gap_m += PROBE_M) {
    const point = moved(from, way, gap_m + PROBE_M / 2);
    const beyond = rooms.find(({ outline }) => contains(outline, point));
    if (beyond) return { beyond, gap_m };
  }
  return { gap_m: 0 };
}

export const lengthOf = ({ from, to }: { from: Point; to: Point }): number => distanceBetween(from, to);

/** Both rooms have a border along what lies between them. This is true of just one of the two. */
export const isFirstSide = ({ room, beyond }: Border): boolean => beyond !== undefined && room.id < beyond.id;
