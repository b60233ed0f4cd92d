import { GitBranch, UserRound, UsersRound } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Branched, Joined, SessionSummary } from "../../../shared/protocol/http.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { enter } from "../../identity.ts";
import { clockTime } from "../../texts/time.ts";

export type Origin = { session: SessionSummary; instructor: boolean };
type Props = Origin & { tick: number; timeAt?: (tick: number) => string; label?: string; quiet?: boolean };

/** The path by which an instructor enters a session that they have no player in. */
export async function visit(id: string): Promise<string | Refusal> {
  const joined = await ask<Joined>(`sessions/${id}/visits`, {});
  return isRefusal(joined) ? joined : enter(joined);
}

async function branch({ session, instructor }: Origin, tick: number, alone: boolean): Promise<string | Refusal> {
  const made = await ask<Branched>(`sessions/${session.id}/branches`, { tick, alone });
  if (isRefusal(made)) return made;
  if (instructor && session.lesson) return `/lessons/${session.lesson.id}`;
  return made.player === null ? visit(made.id) : enter({ code: made.code, player: made.player });
}

/** Starts a branch from the moment that was shown when it was pressed, once the user has confirmed. */
export function PlayAgain({ tick, timeAt = clockTime, label, quiet, ...origin }: Props) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<number>();
  const text = label ?? t("branch.again");
  if (origin.session.match) return null;
  return (
    <>
      <button type="button" className={quiet ? "button quiet screen-only" : "button"} onClick={() => setChosen(tick)}>
        <GitBranch />
        {text}
      </button>
      {chosen !== undefined && (
        <Dialog title={t("branch.from", { time: timeAt(chosen) })} onClose={() => setChosen(undefined)}>
          {/* Nothing is left to play at the last tick, where the rules may already have reached their ending. */}
          <Choices origin={origin} tick={Math.max(0, Math.min(chosen, origin.session.ticks - 1))} />
        </Dialog>
      )}
    </>
  );
}

function Choices({ origin, tick }: { origin: Origin; tick: number }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { busy, refusal, attempt } = useAttempt();
  const { session, instructor } = origin;
  const together = instructor || (session.practice && session.names.length > 1);
  const start = (alone: boolean) => attempt(branch(origin, tick, alone), (path) => navigate(path));
  return (
    <>
      <p>{t("branch.explained")}</p>
      <p className="soft">{t(!together ? "branch.npcs" : session.lesson ? "branch.follow" : "branch.offered")}</p>
      <Refused refusal={refusal} />
      {together && (
        <button type="button" className="button primary" disabled={busy} onClick={() => start(false)}>
          <UsersRound />
          {t("branch.together")}
        </button>
      )}
      {!instructor && (
        <button
          type="button"
          className={together ? "button" : "button primary"}
          disabled={busy}
          onClick={() => start(true)}
        >
          <UserRound />
          {t("branch.alone")}
        </button>
      )}
      {busy && <p role="status">{t("branch.preparing")}</p>}
    </>
  );
}
