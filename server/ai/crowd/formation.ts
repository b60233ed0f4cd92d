import type { Point } from "../../../shared/entity.ts";
import { directionOf, moved, rightOf, scaled } from "../plane.ts";
import { clamp } from "../range.ts";
import type { Ground } from "./ground.ts";
import type { Neighbour } from "./neighbours.ts";
import { roomTowards, sidesAt } from "./sides.ts";
import type { Walker } from "./walker.ts";

export type Formation = "abreast" | "V" | "file";

/** A row's places: how far apart, and how far its wings walk ahead of its middle. */
const ROWS = {
  abreast: { apart_m: 0.7, wings_m: 0 },
  V: { apart_m: 0.5, wings_m: 0.3 },
  file: { apart_m: 0, wings_m: 0 },
};
/** Places to the right of the leader, in the order that they are filled. */
const COLUMNS = [0, 1, -1, 2];
const ROW_DEPTH = { standing_m: 0.6, walking_s: 0.5 };
/** How many strangers near the leader make a group close up. */
const STRANGERS = { within_m: 2, V: 2, file: 9 };
const LOOKS_AHEAD_S = 1.5;
const LEANING = { margin_m: 0.15, most: 0.25 };

/** Up to four walk in one row, and more in rows of three. */
const abreastIn = (size: number) => (size <= COLUMNS.length ? size : 3);

/** Where each follower belongs. */
export function placesOf(formation: Formation, facing: Point, leader: Walker, size: number): Point[] {
  const { apart_m, wings_m } = ROWS[formation];
  const inRow = formation === "file" ? 1 : abreastIn(size);
  const depth_m = ROW_DEPTH.standing_m + ROW_DEPTH.walking_s * leader.speed_m_s;
  return Array.from({ length: size - 1 }, (_, rank) => {
    const column = COLUMNS[(rank + 1) % inRow] as number;
    const ahead_m = Math.abs(column) * wings_m - Math.floor((rank + 1) / inRow) * depth_m;
    return moved(moved(leader.at, facing, ahead_m), rightOf(facing), column * apart_m);
  });
}

/** The widest that strangers allow, and whose first row fits between the walls, here and a little further on. */
export function formationFor(
  facing: Point,
  leader: Walker,
  size: number,
  near: Neighbour[],
  ground: Ground,
): Formation {
  const strangers = near.filter(({ distance, isCompanion }) => distance < STRANGERS.within_m && !isCompanion).length;
  const fits = (formation: Formation) =>
    placesOf(formation, facing, leader, abreastIn(size))
      .flatMap((place) => [place, moved(place, leader.wish, LOOKS_AHEAD_S)])
      .every((place) => ground.hasRoomAt(place) && ground.isClear(leader.at, place));
  if (strangers < STRANGERS.V && fits("abreast")) return "abreast";
  return strangers < STRANGERS.file && fits("V") ? "V" : "file";
}

/** How far a leader bears right for each metre forward, to leave their row room beside a wall. */
export function leaningOf(leader: Walker, size: number, ground: Ground): number {
  const sides = sidesAt(leader.at, ground.wallsNear(leader.at));
  const right = rightOf(directionOf(leader.wish));
  const lacking_m = (side: 1 | -1) => {
    const columns = Math.max(...COLUMNS.slice(0, abreastIn(size)).map((column) => side * column));
    return Math.max(0, columns * ROWS.abreast.apart_m + LEANING.margin_m - roomTowards(scaled(right, side), sides));
  };
  return clamp(lacking_m(-1) - lacking_m(1), -LEANING.most, LEANING.most);
}
