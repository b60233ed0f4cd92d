import { MoveRight, TrendingDown, TrendingUp } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { ClassResults, Step } from "../../../shared/protocol/records.ts";
import { dateAndTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import "./progress.css";

type Learner = ClassResults["learners"][number];
type Scenarios = ClassResults["scenarios"];

const CHART = { width: 180, height: 44, margin: 5 };
/** More would make a line of dots. */
const MOST_DOTS = 16;

const scoreOf = ({ personalScore, teamScore }: Step) => personalScore ?? teamScore;

/** A line for each learner, which opens on their sessions. */
export function Progress({ learners, scenarios }: Omit<ClassResults, "name">) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const [only, setOnly] = useState("");
  const { compare } = new Intl.Collator(i18n.language);
  return (
    <section className="stack">
      <div className="row apart">
        <div>
          <h2>{t("results.progress")}</h2>
          <p className="soft">{t("results.progress-hint")}</p>
        </div>
        {scenarios.length > 1 && (
          <select aria-label={t("results.scenario")} value={only} onChange={({ target }) => setOnly(target.value)}>
            <option value="">{t("results.all-scenarios")}</option>
            {scenarios.map(({ id, title }) => (
              <option key={id} value={id}>
                {words(title)}
              </option>
            ))}
          </select>
        )}
      </div>
      <ul className="card progress-list">
        {learners
          .toSorted((one, other) => compare(one.name, other.name))
          .map(({ steps, ...learner }) => (
            <li key={learner.id}>
              <Line
                {...learner}
                steps={steps.filter((step) => !only || step.scenario === only)}
                scenarios={scenarios}
              />
            </li>
          ))}
      </ul>
    </section>
  );
}

function Line({ name, group, steps, scenarios }: Learner & { scenarios: Scenarios }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const scores = steps.filter(({ roles }) => roles.length > 0).map(scoreOf);
  const [first, last] = [scores[0], scores.at(-1)];
  const who = (
    <span>
      <strong>{name}</strong> <span className="soft small">{group}</span>
    </span>
  );
  if (steps.length === 0)
    return (
      <p className="progress-line">
        {who}
        <span className="soft">{t("results.not-played")}</span>
      </p>
    );
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="progress-line">
        {who}
        <span className="soft">{t("results.sessions", { sessions: steps.length })}</span>
        {scores.length > 0 && <Chart scores={scores} />}
        <span>{last === undefined ? t("results.observer") : t("results.latest", { score: last })}</span>
        {first !== undefined && last !== undefined && scores.length > 1 && <Change points={last - first} />}
      </summary>
      {open && <Steps steps={steps} scenarios={scenarios} />}
    </details>
  );
}

/** From 0 to 100. The same figures are in the table beneath. */
function Chart({ scores }: { scores: number[] }) {
  const { width, height, margin } = CHART;
  const points = scores.map((score, place) => ({
    x: scores.length === 1 ? width - margin : margin + (place * (width - 2 * margin)) / (scores.length - 1),
    y: height - margin - (score * (height - 2 * margin)) / 100,
  }));
  return (
    <svg className="progress-chart" width={width} height={height} aria-hidden="true">
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.slice(points.length > MOST_DOTS ? -1 : 0).map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={3} />
      ))}
    </svg>
  );
}

function Change({ points }: { points: number }) {
  const { t, i18n } = useTranslation();
  const [Icon, tone] = points > 0 ? [TrendingUp, "good"] : points < 0 ? [TrendingDown, "warning"] : [MoveRight, ""];
  return (
    <span className={`chip ${tone}`}>
      <Icon />
      {t("results.change", { points: points.toLocaleString(i18n.language, { signDisplay: "exceptZero" }) })}
    </span>
  );
}

function Steps({ steps, scenarios }: { steps: Step[]; scenarios: Scenarios }) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const titles = new Map(scenarios.map(({ id, title }) => [id, words(title)]));
  return (
    <table className="records-table">
      <thead>
        <tr>
          <th>{t("debrief.title")}</th>
          <th>{t("results.scenario")}</th>
          <th>{t("results.role")}</th>
          <th>{t("debrief.team-score")}</th>
          <th>{t("results.personal-score")}</th>
        </tr>
      </thead>
      <tbody>
        {steps.map(({ session, scenario, playedAt, roles, teamScore, personalScore }) => (
          <tr key={session}>
            <td>
              <Link to={`/debrief/${session}`}>{dateAndTime(playedAt, i18n.language)}</Link>
            </td>
            <td>{titles.get(scenario)}</td>
            <td>{roles.map(words).join(", ") || t("results.observer")}</td>
            <td>{teamScore}</td>
            <td>{personalScore ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
