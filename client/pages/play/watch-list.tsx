import { Bookmark } from "lucide-react";
import { useTranslation } from "react-i18next";
import "./watch-list.css";

type Props = {
  lines: readonly string[];
  /** How many bookmarks this page has dropped, by line. */
  counts: ReadonlyMap<string | null, number>;
  onSeen(line: string | null): void;
};

/** What an observer watches for. Each press is a bookmark for the debrief. */
export function WatchList({ lines, counts, onSeen }: Props) {
  const { t } = useTranslation();
  return (
    <section className="watch-list stack tight" aria-label={t("class.watch-for")}>
      {lines.length > 0 && <h3>{t("class.watch-for")}</h3>}
      {[...new Set(lines), null].map((line) => (
        <button key={line} type="button" className="button" onClick={() => onSeen(line)}>
          <Bookmark />
          <span>{line ?? t("bookmark.drop")}</span>
          {counts.has(line) && <b className="chip good">{counts.get(line)}</b>}
          {line === null && <kbd>B</kbd>}
        </button>
      ))}
    </section>
  );
}
