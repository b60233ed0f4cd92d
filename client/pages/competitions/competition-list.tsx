import { Trophy } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { CompetitionPhase, CompetitionList as Listed } from "../../../shared/protocol/competitions.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Refused } from "../../components/refused.tsx";
import { dateAndTime } from "../../texts/time.ts";
import "../../components/session-list.css";

export function PhaseChip({ phase }: { phase: CompetitionPhase }) {
  const { t } = useTranslation();
  return <span className={phase === "finished" ? "chip" : "chip good"}>{t(`competitions.phase-${phase}`)}</span>;
}

/** A class's competitions, the newest first. */
export function CompetitionList({ classId }: { classId: string }) {
  const { t, i18n } = useTranslation();
  const [listed, setListed] = useState<Listed | Refusal>();
  useEffect(() => void ask<Listed>(`classes/${classId}/competitions`).then(setListed), [classId]);
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{t("competitions.title")}</h2>
        <Link className="button" to={`/classes/${classId}/competition`}>
          <Trophy />
          {t("competitions.open")}
        </Link>
      </div>
      {!listed ? (
        <p className="soft">{t("site.loading")}</p>
      ) : isRefusal(listed) ? (
        <Refused refusal={listed} />
      ) : listed.competitions.length === 0 ? (
        <p className="soft">{t("competitions.none")}</p>
      ) : (
        <ul className="sessions card">
          {listed.competitions.map(({ id, name, phase, createdAt, bots }) => (
            <li key={id}>
              <div>
                <strong>{name}</strong>
                <p className="soft">
                  {dateAndTime(createdAt, i18n.language)} · {t("competitions.bots", { bots })}
                </p>
              </div>
              <PhaseChip phase={phase} />
              <Link className="button" to={`/competitions/${id}`}>
                {t("competitions.see")}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
