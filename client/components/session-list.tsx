import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { SessionPage, SessionSummary } from "../../shared/protocol/http.ts";
import { ask } from "../api.ts";
import { clockTime, dateAndTime } from "../texts/time.ts";
import { useText } from "../texts/use-text.ts";
import { Refused } from "./refused.tsx";
import { useAttempt } from "./use-attempt.ts";
import "./session-list.css";

/**
 * `path` is the route that gave the `first` page. An instructor can also replay what has not ended. With `debrief`, an
 * ended session also leads to its debrief.
 */
type Props = { path: string; first: SessionPage; instructor?: boolean; debrief?: boolean };

export function SessionList({ path, first, instructor = false, debrief = false }: Props) {
  const { t } = useTranslation();
  const [older, setOlder] = useState<SessionPage[]>([]);
  const { busy, refusal, attempt } = useAttempt();
  const { next } = older.at(-1) ?? first;
  const showOlder = () => attempt(ask<SessionPage>(`${path}?after=${next}`), (page) => setOlder([...older, page]));
  return (
    <>
      <ul className="sessions card">
        {[first, ...older]
          .flatMap(({ sessions }) => sessions)
          .map((session) => (
            <Row key={session.id} session={session} instructor={instructor} debrief={debrief} />
          ))}
      </ul>
      <Refused refusal={refusal} />
      {next && (
        <button type="button" className="button" disabled={busy} onClick={showOlder}>
          {t("sessions.more")}
        </button>
      )}
    </>
  );
}

function Row({ session, instructor, debrief }: { session: SessionSummary; instructor: boolean; debrief: boolean }) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const { id, code, title, phase, createdAt, ticks, score, practice, names, lesson, branch, imported } = session;
  const lessonPath = lesson && !branch && (instructor ? `/lessons/${lesson.id}` : `/class/${lesson.code}`);
  const facts = [dateAndTime(createdAt, i18n.language), clockTime(ticks), names.join(", ") || t("sessions.nobody")];
  return (
    <li>
      <div>
        <strong>{words(title)}</strong>
        <p className="soft">{facts.join(" · ")}</p>
      </div>
      {lesson && (
        <span className="chip">
          {t("sessions.team", { team: lesson.team })} · {lesson.teamName && `${lesson.teamName} · `}
          {t("sessions.round", { round: lesson.round })}
        </span>
      )}
      {branch && <span className="chip">{t("sessions.branch", { time: clockTime(branch.tick) })}</span>}
      {imported && <span className="chip">{t("sessions.imported")}</span>}
      {instructor && practice && <span className="chip">{t("sessions.practice")}</span>}
      {phase === "ended" ? (
        <span className={score === null ? "chip" : "chip good"}>
          {score === null ? t("result.other-rules") : t("sessions.score", { score })}
        </span>
      ) : (
        <>
          <span className="chip warning">{t(`sessions.${phase}`)}</span>
          <Link className="button" to={lessonPath || `/play/${code}`}>
            {t(instructor ? "join.submit" : "sessions.continue")}
          </Link>
        </>
      )}
      {debrief && phase === "ended" && (
        <Link className="button" to={`/debrief/${id}`}>
          {t("debrief.title")}
        </Link>
      )}
      {(phase === "ended" || (instructor && phase !== "lobby")) && (
        <Link className="button" to={`/review/${id}`}>
          {t("sessions.replay")}
        </Link>
      )}
    </li>
  );
}
