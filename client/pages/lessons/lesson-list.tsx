import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { LessonPage, LessonSummary } from "../../../shared/protocol/lessons.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { dateAndTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import "../../components/session-list.css";

/** A class's lessons, the newest first. */
export function LessonList({ classId }: { classId: string }) {
  return <Pages key={classId} path={`classes/${classId}/lessons`} />;
}

function Pages({ path }: { path: string }) {
  const { t } = useTranslation();
  const [first, setFirst] = useState<LessonPage | Refusal>();
  const [older, setOlder] = useState<LessonPage[]>([]);
  const { busy, refusal, attempt } = useAttempt();
  useEffect(() => void ask<LessonPage>(path).then(setFirst), [path]);
  if (!first) return <p className="soft">{t("site.loading")}</p>;
  if (isRefusal(first)) return <Refused refusal={first} />;
  if (first.lessons.length === 0) return <p className="soft">{t("lessons.none")}</p>;

  const { next } = older.at(-1) ?? first;
  const showOlder = (after: string) =>
    attempt(ask<LessonPage>(`${path}?${new URLSearchParams({ after })}`), (page) => setOlder([...older, page]));
  return (
    <>
      <ul className="sessions card">
        {[first, ...older].flatMap(({ lessons }) => lessons.map((lesson) => <Row key={lesson.id} lesson={lesson} />))}
      </ul>
      <Refused refusal={refusal} />
      {next && (
        <button type="button" className="button" disabled={busy} onClick={() => showOlder(next)}>
          {t("lessons.more")}
        </button>
      )}
    </>
  );
}

function Row({ lesson: { id, code, title, createdAt, open, rounds, attended } }: { lesson: LessonSummary }) {
  const { t, i18n } = useTranslation();
  const words = useText();
  return (
    <li>
      <div>
        <strong>{words(title)}</strong>
        <p className="soft">
          {dateAndTime(createdAt, i18n.language)} · {t("lessons.facts", { attended, rounds })}
        </p>
      </div>
      {open && <span className="chip good">{t("lessons.open", { code })}</span>}
      <Link className={open ? "button primary" : "button"} to={`/lessons/${id}`}>
        {t("lessons.wall")}
      </Link>
      {rounds > 0 && (
        <>
          <Link className="button" to={`/lessons/${id}/debrief`}>
            {t("debrief.title")}
          </Link>
          <Link className="button" to={`/lessons/${id}/report`}>
            {t("lessons.report")}
          </Link>
        </>
      )}
    </li>
  );
}
