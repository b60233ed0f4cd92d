import type { LessonDoor, Place } from "../../../shared/protocol/lessons.ts";

/** The session from which the same door calls for no move. */
export const placeAt = ({ you }: Pick<LessonDoor, "you">): string | null =>
  you?.place && !you.removed ? you.place.id : null;

/** Where a learner in the session `here` must go: to another room, back to the lesson's door, or nowhere. */
export function moveFrom(here: string | null, { you }: Pick<LessonDoor, "you">): Place | "door" | null {
  if (!you?.place || you.removed) return here === null ? null : "door";
  return you.place.id === here || you.place.phase === "ended" ? null : you.place;
}
