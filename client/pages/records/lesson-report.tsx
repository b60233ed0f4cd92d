import { CircleX, Printer } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { LessonReport, TeamReport } from "../../../shared/protocol/records.ts";
import { need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { Score } from "../../session/marks.tsx";
import { clockTime, dateAndTime } from "../../texts/time.ts";
import { useName } from "../../texts/use-name.ts";
import { useText } from "../../texts/use-text.ts";
import { useTeamName } from "../lessons/use-team-name.ts";
import { Downloads } from "./downloads.tsx";
import { Heading } from "./heading.tsx";
import { MissedGoals } from "./missed-goals.tsx";
import "./lesson-report.css";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  return { id, report: await need<LessonReport>(`lessons/${encodeURIComponent(id)}/report`) };
}

export function Component() {
  const { t, i18n } = useTranslation();
  const words = useText();
  const [names, setNames] = useState(true);
  const { id, report } = useLoaderData<typeof loader>();
  const { scenarios, teams, unfinished } = report;
  const title = `${t("report.title")} · ${words(report.title)}`;
  const facts = `${report.class.name} · ${dateAndTime(report.createdAt, i18n.language)}`;
  return (
    <Page title={title}>
      <Heading title={title} facts={facts} back={{ to: `/lessons/${id}`, label: t("report.back") }}>
        <label className="records-choice">
          <input type="checkbox" checked={names} onChange={({ target }) => setNames(target.checked)} />
          {t("report.names")}
        </label>
        <button type="button" className="button primary" onClick={() => print()}>
          <Printer />
          {t("debrief.print")}
        </button>
      </Heading>
      {unfinished > 0 && <p className="notice warning">{t("report.unfinished", { teams: unfinished })}</p>}
      {teams.length === 0 ? (
        <p className="card">{t("results.none")}</p>
      ) : (
        <div className="screen-only">
          <Downloads kind="lessons" id={id} />
        </div>
      )}
      {scenarios.map((scenario) => (
        <section key={scenario.id} className="stack">
          <h2>{t("results.missed")}</h2>
          <MissedGoals scenario={scenario} />
        </section>
      ))}
      {[...new Set(teams.map(({ round }) => round))].map((round) => (
        <section key={round} className="stack">
          <h2 className="report-round">{t("report.round", { round })}</h2>
          <div className="report-teams">
            {teams
              .filter((team) => team.round === round)
              .map((team) => (
                <Team key={team.session} report={team} names={names} />
              ))}
          </div>
        </section>
      ))}
    </Page>
  );
}

/** Notes may name anyone, so they go with the names. */
function Team({ report, names }: { report: TeamReport; names: boolean }) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const named = useTeamName();
  const { session, team, teamName, score, ending, people, missed, notes } = report;
  const scored = people.some(({ personalScore }) => personalScore !== null);
  return (
    <article className="card stack">
      <header>
        {score !== null && <Score score={score} />}
        <div>
          <h3 className="records-name">{named(team, teamName)}</h3>
          <p>{words(ending)}</p>
        </div>
        <Link className="button screen-only" to={`/debrief/${session}`}>
          {t("debrief.title")}
        </Link>
      </header>
      {people.length === 0 ? (
        <p className="soft">{t("report.only-npcs")}</p>
      ) : (
        <table className="records-table">
          <thead>
            <tr>
              {names && <th>{t("report.learner")}</th>}
              <th>{t("results.role")}</th>
              {scored && <th>{t("results.personal-score")}</th>}
            </tr>
          </thead>
          <tbody>
            {people.map((person) => (
              <tr key={person.number}>
                {names && <td>{nameOf(person)}</td>}
                <td>{person.roles.map(words).join(", ") || t("results.observer")}</td>
                {scored && <td>{person.personalScore ?? "–"}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {missed.length > 0 && (
        <div className="stack tight">
          <h4 className="caption">{t("report.missed")}</h4>
          <ul className="report-lines">
            {[...missed.entries()].map(([place, title]) => (
              <li key={place}>
                <CircleX />
                {words(title)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {names && notes.length > 0 && (
        <div className="stack tight">
          <h4 className="caption">{t("report.notes")}</h4>
          <ul className="report-lines">
            {notes.map(({ id, tick, text }) => (
              <li key={id}>
                <time className="soft">{clockTime(tick)}</time>
                {text}
              </li>
            ))}
          </ul>
        </div>
      )}
    </article>
  );
}
