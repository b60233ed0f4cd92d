import type { LessonDoor, Place } from "../../../shared/protocol/lessons.ts";

/** Where a learner in the session `here` must go: to another room, back to the lesson's door, or nowhere. */
export function moveFrom(here: string | null, { you }: Pick<LessonDoor, "you">): Place | "door" | null {
  if (!you?.place || you.removed) return here === null ? null : "door";
  return you.place.id === here || you.place.phase === "ended" ? null : you.place;
}
