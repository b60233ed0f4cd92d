import { Check, CloudOff, GitFork } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import { LARGEST_WORK_MEGABYTES } from "../../../shared/protocol/studio.ts";
import { isPassing } from "../../../shared/refusal.ts";
import { asCopy } from "../../../shared/script.ts";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import type { Draft, DraftState } from "./draft/draft.ts";
import { sendWork } from "./requests.ts";

type Trouble = Pick<DraftState, "refusal" | "rival">;

export function SaveState({ isSaved, refusal, rival }: Trouble & { isSaved: boolean }) {
  const { t } = useTranslation();
  const state = refusal || rival ? "unsaved" : isSaved ? "saved" : "saving";
  return (
    <p className={`studio-saved ${state}`}>
      {state === "saved" && <Check />}
      {state === "unsaved" && <CloudOff />}
      {t(`studio.${state}`)}
    </p>
  );
}

/** Why the draft is not being saved, and the ways out. */
export function SaveTrouble({ draft, refusal, rival }: Trouble & { draft: Draft }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const copying = useAttempt();
  const saveCopy = () =>
    copying.attempt(sendWork<{ id: string }>("studio/works", asCopy(draft.get().history.present)), ({ id }) => {
      draft.yield();
      return navigate(`/studio/${id}`);
    });
  const button = (label: string, onClick: () => unknown) => (
    <button type="button" className="button" disabled={copying.busy} onClick={onClick}>
      {label}
    </button>
  );

  if (!rival && !refusal) return null;
  const cause = !refusal || rival ? "rival" : isPassing(refusal) ? "away" : refusal.refused;
  const known = (["rival", "away", "signed-out", "not-found", "too-large"] as const).find((each) => each === cause);
  return (
    <>
      <div className="notice warning" role="alert">
        {rival ? <GitFork /> : <CloudOff />}
        <p>{t(`studio.unsaved-${known ?? "other"}`, { megabytes: LARGEST_WORK_MEGABYTES })}</p>
        {(known === "rival" || known === "not-found") && button(t("studio.save-copy"), saveCopy)}
        {rival && button(t("studio.keep-mine"), () => draft.insist())}
        {rival && button(t("studio.keep-theirs"), () => draft.yield())}
        {known === "signed-out" && (
          <Link className="button" to="/instructor" target="_blank">
            {t("account.sign-in")}
          </Link>
        )}
      </div>
      <Refused refusal={copying.refusal} />
    </>
  );
}
