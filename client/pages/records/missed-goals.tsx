import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { ScenarioResults, Tally } from "../../../shared/protocol/records.ts";
import { useText } from "../../texts/use-text.ts";
import "./missed-goals.css";

const OUTCOMES = ["missed", "not-reached", "by-npc", "unknown", "met"] as const;

/** A scenario's goals, the most missed first. With `most`, the others wait behind a button. */
export function MissedGoals({ scenario, most }: { scenario: ScenarioResults; most?: number }) {
  const { t } = useTranslation();
  const words = useText();
  const [all, setAll] = useState(false);
  const { title, teams, meanScore, objectives } = scenario;
  const shown = all ? objectives : objectives.slice(0, most);
  return (
    <article className="card stack">
      <div className="row apart">
        <h3 className="records-name">{words(title)}</h3>
        <div className="row">
          <span className="chip">{t("results.teams", { teams })}</span>
          <span className="chip">{t("results.mean", { score: meanScore })}</span>
        </div>
      </div>
      {objectives.length === 0 && <p className="soft">{t("results.no-goals")}</p>}
      <ul className="missed-goals">
        {shown.map((tally) => (
          <Goal key={tally.id} tally={tally} />
        ))}
      </ul>
      {shown.length < objectives.length && (
        <button type="button" className="button quiet" onClick={() => setAll(true)}>
          {t("results.all-goals", { goals: objectives.length })}
        </button>
      )}
    </article>
  );
}

function Goal({ tally: { title, outcomes, example } }: { tally: Tally }) {
  const { t } = useTranslation();
  const words = useText();
  const occurring = OUTCOMES.filter((outcome) => outcomes[outcome] > 0);
  const teams = occurring.reduce((total, outcome) => total + outcomes[outcome], 0);
  return (
    <li>
      <p>{words(title)}</p>
      <div>
        <div className="outcome-bar" aria-hidden>
          {occurring.map((outcome) => (
            <span key={outcome} data-outcome={outcome} style={{ flexGrow: outcomes[outcome] }} />
          ))}
        </div>
        <p className="outcome-counts small">
          {occurring.map((outcome, place) => (
            <span key={outcome} data-outcome={outcome}>
              {t(place === 0 ? "results.share" : "results.tally", {
                outcome: t(`result.${outcome}`),
                some: outcomes[outcome],
                teams,
              })}
            </span>
          ))}
        </p>
      </div>
      {example && (
        <Link
          className="button quiet screen-only"
          to={`/debrief/${example}`}
          aria-label={`${t("results.example")} · ${words(title)}`}
        >
          {t("results.example")}
        </Link>
      )}
    </li>
  );
}
