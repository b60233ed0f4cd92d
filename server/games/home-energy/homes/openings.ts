import type { Room } from "../../../../shared/games/home-energy/plan.ts";
import { direction, distanceTo, dot, nearestOn } from "../../../ai/plane.ts";
import { lookOut } from "./borders.ts";
import { type DraftRoom, type DraftWall, isPassage, type Piece, type Placed } from "./draft.ts";
import { across, collide, facingOf, frontOf, least } from "./geometry.ts";
import { labelOf, type Notes } from "./notes.ts";

const PRIVACY: readonly Room["use"][] = ["hall", "living", "other", "kitchen", "bedroom", "utility", "bathroom"];
/** A door belongs to the more private of its rooms, and people would rather pass through the less private. */
export const privacyOf = ({ use }: DraftRoom): number => PRIVACY.indexOf(use);

/** An opening may be turned this far from its wall, as a cosine, and a walker needs this much of it. */
const [ALIGNED, NARROWEST_DOOR_M, LOWEST_DOOR_M, HIGHEST_SILL_M] = [0.85, 0.7, 1.6, 0.4];
const PREFERRED = ["entrance", "door", "window", "archway"];

/** Each opening in its wall, facing its room. Between two rooms it is a passage. An outer `door` is yet to be settled. */
export function hangAll(
  pieces: readonly Piece[],
  rooms: readonly DraftRoom[],
  walls: readonly DraftWall[],
  notes: Notes,
): Placed[] {
  const hung: Placed[] = [];
  for (const piece of pieces) {
    const opening = hang(inWall(piece, walls), rooms);
    const walkable = piece.raised_m <= HIGHEST_SILL_M && piece.size_m[1] >= LOWEST_DOOR_M;
    if (!opening)
      notes.add("These doors and windows are in no upright wall of a room, and are left out", labelOf(piece));
    else if (!opening.beyond) hung.push(opening);
    else if (!walkable) notes.add("These openings between two rooms count as wall", labelOf(piece));
    else hung.push({ ...opening, kind: opening.kind === "archway" ? "archway" : "door" });
  }
  // A door is often drawn inside a frame of its own.
  const rank = (piece: Placed) => PREFERRED.indexOf(piece.kind) * hung.length + hung.indexOf(piece);
  return hung
    .filter((piece) => !hung.some((other) => other !== piece && covers(other, piece) && rank(other) < rank(piece)))
    .map((piece) => (isPassage(piece) ? passable(piece) : piece));
}

export const covers = (other: Placed, piece: Placed) =>
  collide(other, { ...piece, size_m: [piece.size_m[0] / 2, piece.size_m[1] / 2, piece.size_m[2]] });

const passable = (piece: Placed): Placed => ({
  ...piece,
  size_m: [Math.max(piece.size_m[0], NARROWEST_DOOR_M), piece.size_m[1], piece.size_m[2]],
  raised_m: 0,
});

/** An open leaf or a shutter puts the middle of a model well off its wall. */
function inWall(piece: Piece, walls: readonly DraftWall[]): Piece | undefined {
  const normalOf = ({ from, to }: DraftWall) => across(direction(from, to));
  const wall = least(walls, (candidate) => {
    const gap_m = distanceTo([candidate.from, candidate.to], piece.at);
    const aligned = Math.abs(dot(normalOf(candidate), frontOf(piece.facing))) >= ALIGNED;
    return aligned && gap_m <= (piece.size_m[2] + candidate.thickness_m) / 2 + 0.15
      ? gap_m - candidate.thickness_m / 2
      : Infinity;
  });
  // A door may also fill a gap that was left between two walls.
  if (!wall) return piece.kind === "window" ? undefined : piece;
  const raised_m = Math.max(0, piece.raised_m);
  const height_m = Math.min(piece.size_m[1], wall.height_m - raised_m);
  if (height_m < 0.1) return undefined;
  return {
    ...piece,
    at: nearestOn([wall.from, wall.to], piece.at),
    facing: facingOf(normalOf(wall)),
    size_m: [piece.size_m[0], height_m, wall.thickness_m],
    raised_m,
  };
}

export function hang(piece: Piece | undefined, rooms: readonly DraftRoom[]): Placed | undefined {
  if (!piece) return undefined;
  const [near, far] = [piece.facing, piece.facing + Math.PI]
    .flatMap((facing) => {
      const room = lookOut(piece.at, frontOf(facing), rooms).beyond;
      return room ? [{ room, facing: facingOf(frontOf(facing)) }] : [];
    })
    .sort((a, b) => privacyOf(b.room) - privacyOf(a.room));
  if (!near || near.room === far?.room) return undefined;
  return { ...piece, room: near.room.id, facing: near.facing, ...(far && { beyond: far.room.id }) };
}
