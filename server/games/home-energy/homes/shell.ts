import { direction, dot, moved } from "../../../ai/plane.ts";
import { type Border, bordersOf, isFirstSide, lengthOf } from "./borders.ts";
import { type DraftRoom, type DraftWall, isInWall, isPassage, type Piece, type Placed } from "./draft.ts";
import { between, collide, facingOf, frontOf, least, type Solid, solidOf } from "./geometry.ts";
import type { Notes } from "./notes.ts";
import { covers, hang, hangAll, privacyOf } from "./openings.ts";
import { SIZES_M } from "./sizes.ts";
import { Storey } from "./storey.ts";

/** One level's rooms, closed all round and joined to one another. */
export type Shell = { rooms: DraftRoom[]; walls: DraftWall[]; openings: Placed[] };

const [ADDED_OUTER_WALL_M, ADDED_PARTITION_M] = [0.2, 0.1];
const [SHORTEST_ADDED_WALL_M, NARROWEST_ARCHWAY_M] = [0.35, 0.55];
/** In pieces of furniture that a door is in the way of. */
const AGAINST_A_WALL = 1_000;
const SPACING_M = 0.1;
/** Kept clear on both sides of a door that is added. */
const SWING_M = 0.7;

export function shellOf(
  rooms: DraftRoom[],
  drawn: DraftWall[],
  pieces: Piece[],
  height_m: number,
  notes: Notes,
): Shell {
  const bare = bordersOf(rooms, drawn).filter((border) => !border.walled && lengthOf(border) >= SHORTEST_ADDED_WALL_M);
  // Where some walls are drawn, their absence between two rooms means an open plan.
  const lacking = bare.filter((border) => !border.beyond || (drawn.length === 0 && isFirstSide(border)));
  for (const name of new Set(lacking.map(({ room }) => room.name.en)))
    notes.add("Walls were added to close these rooms", name);
  const walls = [...drawn, ...lacking.map((border) => wallAlong(border, height_m))];

  const openings = hangAll(pieces.filter(isInWall), rooms, walls, notes);
  const borders = bordersOf(rooms, walls).filter(isFirstSide);
  for (const border of borders.filter((each) => !each.walled && lengthOf(each) >= NARROWEST_ARCHWAY_M)) {
    const size_m: Solid["size_m"] = [lengthOf(border), height_m, Math.max(border.gap_m, ADDED_PARTITION_M)];
    const archway = hang({ ...openingIn(border, lengthOf(border) / 2), kind: "archway", size_m }, rooms);
    if (archway?.beyond && !openings.some((other) => isPassage(other) && covers(other, archway)))
      openings.push(archway);
  }
  openings.push(...missingDoors({ rooms, walls, openings }, borders, pieces, notes));

  const storey = new Storey(rooms, walls, openings);
  const cutOff = rooms.filter(({ id }) => !storey.reaches(id));
  for (const { name } of cutOff) notes.add("Nobody could walk into these rooms, which are left out", name.en);
  return {
    rooms: rooms.filter((room) => !cutOff.includes(room)),
    walls,
    openings: openings.filter(({ room, beyond }) => !cutOff.some(({ id }) => id === room || id === beyond)),
  };
}

function wallAlong({ room, from, to, outward, beyond, gap_m }: Border, height_m: number): DraftWall {
  const thickness_m = beyond ? Math.max(gap_m, ADDED_PARTITION_M) : ADDED_OUTER_WALL_M;
  const out_m = (beyond ? gap_m : thickness_m) / 2;
  const lengthened = (end: typeof from, other: typeof from) =>
    moved(moved(end, outward, out_m), direction(other, end), out_m);
  return { level: room.level, from: lengthened(from, to), to: lengthened(to, from), thickness_m, height_m };
}

function openingIn({ room, from, to, outward, gap_m }: Border, along_m: number): Piece {
  const [width, height] = SIZES_M.door;
  return {
    kind: "door",
    level: room.level,
    at: moved(moved(from, direction(from, to), along_m), outward, gap_m / 2),
    facing: facingOf(outward),
    size_m: [width, height, Math.max(gap_m, ADDED_PARTITION_M)],
    raised_m: 0,
  };
}

/** Where along a border a door would be in the way of least, and nearest to the middle. */
export function doorIn(border: Border, walls: readonly DraftWall[], others: readonly Piece[]): Piece | undefined {
  const half_m = SIZES_M.door[0] / 2;
  const doors: Piece[] = [];
  for (let along_m = half_m; along_m <= lengthOf(border) - half_m; along_m += SPACING_M)
    doors.push(openingIn(border, along_m));
  const middle = between(border.from, border.to);
  const crossWalls = walls.map(solidOf).filter(({ facing }) => Math.abs(dot(frontOf(facing), border.outward)) < 0.5);
  const cost = (door: Piece) => {
    const swing: Solid = { ...door, size_m: [door.size_m[0], door.size_m[1], 2 * SWING_M] };
    if (crossWalls.some((wall) => collide(wall, swing))) return AGAINST_A_WALL;
    const hindered = others.filter((other) => other.kind !== "rug" && collide(other, swing));
    const offCentre = Math.abs(door.at[0] - middle[0]) + Math.abs(door.at[1] - middle[1]);
    return hindered.some((other) => isInWall(other) && collide(other, door))
      ? Infinity
      : hindered.length + offCentre / 100;
  };
  return least(doors, cost);
}

/** Kruskal's spanning tree, which takes the ways through halls before those through bathrooms. */
function missingDoors(shell: Shell, borders: Border[], pieces: Piece[], notes: Notes): Placed[] {
  const { rooms, walls, openings } = shell;
  const group = new Map(rooms.map(({ id }) => [id, id]));
  const join = (a: string, b: string) => {
    const [kept, lost] = [group.get(a) ?? a, group.get(b)];
    for (const [id, own] of group) if (own === lost) group.set(id, kept);
  };
  for (const { room, beyond } of openings) if (beyond) join(room, beyond);
  const privacy = ({ room, beyond = room }: Border) => Math.min(privacyOf(room), privacyOf(beyond));
  const doors: Placed[] = [];
  for (const border of borders.toSorted((a, b) => privacy(a) - privacy(b) || lengthOf(b) - lengthOf(a))) {
    const { room, beyond = room } = border;
    if (group.get(room.id) === group.get(beyond.id)) continue;
    const door = hang(doorIn(border, walls, [...pieces, ...doors]), [room, beyond]);
    if (!door?.beyond) continue;
    join(room.id, beyond.id);
    doors.push(door);
    notes.add("Doors were added, so that every room can be reached", `between ${room.name.en} and ${beyond.name.en}`);
  }
  return doors;
}
