import { Clapperboard, PencilRuler, RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import { type Outcome, outcomeForRival } from "../../../shared/debrief.ts";
import { DRAFT } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Loading } from "../../components/loading.tsx";
import { StartButton } from "../../components/start-button.tsx";
import { pathToMoment } from "../../session/moment.ts";
import { Result } from "../../session/result.tsx";
import { type Context, sameAgain } from "./context.ts";

export function Ending({ id, context }: { id: string; context: Context }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [outcome, setOutcome] = useState<Outcome | Refusal>();
  useEffect(() => void ask<Outcome>(`sessions/${id}/outcome`).then(setOutcome), [id]);
  if (!outcome) return <Loading />;
  if (isRefusal(outcome)) throw outcome;
  const { briefing, me } = context;
  const ownWork = me.instructor && briefing.id.startsWith(DRAFT) && briefing.id.slice(DRAFT.length);
  const shown = briefing.opposed ? outcomeForRival(outcome, me.seat) : outcome;
  return (
    <div className="scrolls">
      <Result id={id} outcome={shown} onPick={(tick) => navigate(pathToMoment(id, tick))}>
        <div className="row">
          <Link className="button" to={`/review/${id}`}>
            <Clapperboard />
            {t("result.replay")}
          </Link>
          {context.mayStart && !context.lesson && (
            <StartButton {...sameAgain(context)}>
              <RotateCcw />
              {t("result.again")}
            </StartButton>
          )}
          {ownWork && (
            <Link className="button" to={`/studio/${ownWork}`}>
              <PencilRuler />
              {t("studio.back")}
            </Link>
          )}
        </div>
        {context.lesson && !me.instructor && <p className="notice good">{t("door.stay")}</p>}
      </Result>
    </div>
  );
}
