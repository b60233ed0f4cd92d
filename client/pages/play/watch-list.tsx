import { Bookmark } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { LessonBadge } from "../../../shared/protocol/lessons.ts";
import { useText } from "../../texts/use-text.ts";
import { watchLines } from "./watch-lines.ts";
import "./watch-list.css";

type Props = {
  /** Without one, there is only the plain bookmark. */
  lesson: LessonBadge | undefined;
  /** How many bookmarks this page has dropped, by line. */
  counts: ReadonlyMap<string | null, number>;
  onSeen(line: string | null): void;
};

/** What an observer watches for. Each press is a bookmark for the debrief. */
export function WatchList({ lesson, counts, onSeen }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const lines = lesson ? watchLines(lesson) : [];
  return (
    <section className="watch-list stack tight" aria-label={t("class.watch-for")}>
      {lines.length > 0 && <h3>{t("class.watch-for")}</h3>}
      {[...lines, { topic: null, text: null }].map(({ topic: line, text }) => (
        <button key={line} type="button" className="button" onClick={() => onSeen(line)}>
          <Bookmark />
          <span>{text ? words(text) : t("bookmark.drop")}</span>
          {counts.has(line) && <b className="chip good">{counts.get(line)}</b>}
          {line === null && <kbd>B</kbd>}
        </button>
      ))}
    </section>
  );
}
