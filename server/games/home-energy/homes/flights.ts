import type { Point } from "../../../../shared/entity.ts";
import { distanceBetween } from "../../../../shared/entity.ts";
import { moved } from "../../../ai/plane.ts";
import type { DraftRoom, Placed } from "./draft.ts";
import { addTo } from "./furnish.ts";
import { areaOf, centreOf, frontOf, least } from "./geometry.ts";
import type { Notes } from "./notes.ts";
import { privacyOf } from "./openings.ts";
import type { Storey } from "./storey.ts";

/** In metres: stairs sooner end on a landing a little way off than in a bedroom. */
const PER_STEP_OF_PRIVACY = 0.3;

const mostPublicFirst = (rooms: readonly DraftRoom[]) =>
  rooms.toSorted((a, b) => privacyOf(a) - privacyOf(b) || areaOf(b.outline) - areaOf(a.outline));

const stairsOf = ({ pieces }: Storey): Placed[] => pieces.filter(({ kind }) => kind === "stairs");

export function ensureStairs(storey: Storey, notes: Notes): void {
  if (stairsOf(storey).length > 0) return;
  const room = mostPublicFirst(storey.rooms).find(
    (candidate) => !["bedroom", "bathroom"].includes(candidate.use) && addTo(storey, candidate, "stairs"),
  );
  if (room) notes.add("Stairs were added to", room.name.en);
  else
    notes.add(
      "There is no space to show stairs, so people go up from",
      mostPublicFirst(storey.rooms)[0]?.name.en ?? "",
    );
}

/** `shift` takes a point to its place on the level above. With no space for stairs, people go up from mid-room. */
export function flightsBetween(below: Storey, above: Storey, shift: Point): { foot: Point; head: Point }[] {
  const drawn = stairsOf(below).map((piece) => ({
    foot: below.standOf(piece),
    top: moved(piece.at, frontOf(piece.facing), -piece.size_m[2] / 2),
  }));
  const unseen = mostPublicFirst(below.rooms)
    .slice(0, 1)
    .map(({ id, outline }) => ({ foot: below.spotNear(centreOf(outline), id), top: centreOf(outline) }));
  return (drawn.length > 0 ? drawn : unseen).map(({ foot, top }) => {
    const ideal = moved(top, shift);
    const ends = above.rooms.map((room) => ({ room, head: above.spotNear(ideal, room.id) }));
    const end = least(ends, ({ room, head }) => distanceBetween(head, ideal) + PER_STEP_OF_PRIVACY * privacyOf(room));
    return { foot, head: end?.head ?? ideal };
  });
}
