import { Eraser, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useRevalidator } from "react-router";
import type { SessionSummary } from "../../../shared/protocol/http.ts";
import type { SessionPlayers } from "../../../shared/protocol/records.ts";
import { ask } from "../../api.ts";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { DownloadLink, Downloads } from "./downloads.tsx";
import { Irreversible } from "./irreversible.tsx";
import "./records.css";

/** For a session's instructors: its files, and the ways to erase it in part or whole. */
export function SessionRecords({ session }: { session: SessionSummary }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const { busy, refusal, attempt } = useAttempt();
  const [players, setPlayers] = useState<SessionPlayers["players"]>();
  const { id, match } = session;
  const listPlayers = () => attempt(ask<SessionPlayers>(`sessions/${id}/people`), (all) => setPlayers(all.players));
  return (
    <section className="card stack screen-only">
      <h2>{t("records.title")}</h2>
      {session.phase === "ended" ? <Files session={session} /> : <p className="soft">{t("records.files-later")}</p>}
      <h3>{t("records.erasing")}</h3>
      <div className="row">
        {!match && (
          <button
            type="button"
            className="button"
            aria-expanded={players !== undefined}
            disabled={busy}
            onClick={players ? () => setPlayers(undefined) : listPlayers}
          >
            <Eraser />
            {t("records.erase-player")}
          </button>
        )}
        <Irreversible
          title={t("records.delete-session-title")}
          warning={t("records.delete-session-warning")}
          confirm={t("records.delete")}
          path={`sessions/${id}/delete`}
          onDone={() => navigate(match ? `/competitions/${match.competition}` : "/instructor", { replace: true })}
        >
          <Trash2 />
          {t("records.delete-session")}
        </Irreversible>
      </div>
      <Refused refusal={refusal} />
      {players?.length === 0 && <p className="soft">{t("records.nobody-to-erase")}</p>}
      <div className="row">
        {players?.map(({ number, name, learner }) => (
          <Irreversible
            key={number}
            title={t("records.erase-title", { name })}
            warning={t(learner ? "records.erase-learner-warning" : "records.erase-player-warning")}
            confirm={t("records.erase")}
            path={`sessions/${id}/erase`}
            body={{ player: number }}
            onDone={() => Promise.all([listPlayers(), revalidate()])}
          >
            {t("records.erase-name", { name })}
          </Irreversible>
        ))}
      </div>
    </section>
  );
}

/** A match between bots has no people, and so no results to give. */
function Files({ session: { id, match } }: { session: SessionSummary }) {
  const { t } = useTranslation();
  const [names, setNames] = useState(false);
  return (
    <>
      {!match && <Downloads kind="sessions" id={id} />}
      <div className="row">
        <DownloadLink path={`sessions/${id}/recording?names=${names}`}>{t("records.recording")}</DownloadLink>
        <label className="records-choice">
          <input type="checkbox" checked={names} onChange={({ target }) => setNames(target.checked)} />
          {t("records.with-names")}
        </label>
      </div>
      <p className="soft small">{t("records.recording-hint")}</p>
    </>
  );
}
