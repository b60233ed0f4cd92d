import type { LessonBadge } from "../../../shared/protocol/lessons.ts";
import { type Localised, untranslated } from "../../../shared/text.ts";

/** `topic` is the instructor's wording, which bookmarks carry. `text` is what an observer reads. */
export function watchLines({
  watchFor,
  translated = [],
}: Pick<LessonBadge, "watchFor" | "translated">): { topic: string; text: Localised }[] {
  return [...new Set(watchFor)].map((topic) => ({
    topic,
    text: translated.find((each) => Object.values(each).includes(topic)) ?? untranslated(topic),
  }));
}
