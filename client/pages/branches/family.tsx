import { GitBranch, GitCompareArrows } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import type { SessionSummary } from "../../../shared/protocol/http.ts";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { clockTime, dateAndTime } from "../../texts/time.ts";
import { type Origin, visit } from "./play-again.tsx";
import "./branches.css";

const forkOf = ({ branch }: SessionSummary) => ({ time: clockTime(branch?.tick ?? 0) });

/** For a branch: where it comes from. */
export function Parent({ session }: { session: SessionSummary }) {
  const { t } = useTranslation();
  if (!session.branch) return null;
  const { parent } = session.branch;
  return (
    <div className="notice good branch-notice">
      <GitBranch />
      <p>
        {t("branch.played-from", forkOf(session))} {parent === null && t("branch.orphan")}
      </p>
      {parent !== null && (
        <>
          <Link className="button screen-only" to={`/debrief/${parent}`}>
            {t("branch.original")}
          </Link>
          {session.phase === "ended" && <CompareLink branch={session} />}
        </>
      )}
    </div>
  );
}

/** Calls a player to the latest branch that waits for them. */
export function Invitation({ branches }: { branches: SessionSummary[] }) {
  const { t } = useTranslation();
  const open = branches.findLast(({ phase }) => phase !== "ended");
  if (!open) return null;
  return (
    <div className="notice warning branch-notice branch-invitation screen-only" role="status">
      <GitBranch />
      <p>{t("branch.waiting", forkOf(open))}</p>
      <Link className="button primary" to={`/play/${open.code}`}>
        {t("join.submit")}
      </Link>
    </div>
  );
}

export function BranchList({ branches, instructor }: Pick<Origin, "instructor"> & { branches: SessionSummary[] }) {
  const { t, i18n } = useTranslation();
  const navigate = useNavigate();
  const { busy, refusal, attempt } = useAttempt();
  if (branches.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t("branch.list")}</h2>
      <ol className="debrief-list">
        {branches.map((branch) => (
          <li key={branch.id}>
            <p>
              <b>{t("branch.from-short", forkOf(branch))}</b>{" "}
              <span className="soft">
                {[dateAndTime(branch.createdAt, i18n.language), ...branch.names].join(" · ")}
              </span>
            </p>
            {branch.score !== null && <span className="chip">{t("sessions.score", { score: branch.score })}</span>}
            {branch.phase === "ended" ? (
              <CompareLink branch={branch} />
            ) : instructor ? (
              <button
                type="button"
                className="button screen-only"
                disabled={busy}
                onClick={() => attempt(visit(branch.id), (path) => navigate(path))}
              >
                {t("branch.watch")}
              </button>
            ) : (
              <Link className="button screen-only" to={`/play/${branch.code}`}>
                {t("sessions.continue")}
              </Link>
            )}
          </li>
        ))}
      </ol>
      <Refused refusal={refusal} />
    </section>
  );
}

function CompareLink({ branch }: { branch: SessionSummary }) {
  const { t } = useTranslation();
  return (
    <Link className="button screen-only" to={`/compare/${branch.id}`}>
      <GitCompareArrows />
      {t("branch.compare")}
    </Link>
  );
}
