import type { LessonDoor } from "../../../shared/protocol/lessons.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask, UNREACHABLE } from "../../api.ts";
import { openFeed } from "./feed.ts";

const RETRY_AFTER_MS = 2_000;

/** Tells a learner's page their lesson's door, now and whenever it changes, until what it returns is called. */
export function attend(code: string, tell: (door: LessonDoor | Refusal) => void): () => void {
  let asked = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  async function knock() {
    clearTimeout(retry);
    const own = ++asked;
    const door = await ask<LessonDoor>(`lesson-codes/${code}`);
    if (own !== asked) return;
    if (isRefusal(door)) retry = setTimeout(knock, RETRY_AFTER_MS);
    tell(door);
  }
  const feed = openFeed((opened) => opened.emit("attend", { code }, knock));
  feed.on("changed", knock).on("disconnect", () => tell(UNREACHABLE));
  return () => {
    asked++;
    clearTimeout(retry);
    feed.off().disconnect();
  };
}
