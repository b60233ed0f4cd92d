import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, replace, useLoaderData } from "react-router";
import { isScored, type Objective, type Outcome } from "../../../shared/debrief.ts";
import type { Replay } from "../../../shared/protocol/http.ts";
import { need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { loadGame } from "../../session/load-game.ts";
import { OutcomeMark, Score } from "../../session/marks.tsx";
import { useVerdict } from "../../session/use-verdict.ts";
import { clockTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { Findings } from "../debrief/lists.tsx";
import { curvesIn } from "../review/outline.ts";
import { CurvePairs } from "./curve-pairs.tsx";
import { changedObjectives, findingsApart } from "./differences.ts";
import "../debrief/debrief.css";
import "./branches.css";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const replayOf = (session: string) => need<Replay>(`sessions/${encodeURIComponent(session)}/replay`);
  const branch = await replayOf(id);
  const { parent: parentId, tick: fork = 0 } = branch.session.branch ?? {};
  // The debrief says why there is nothing to compare.
  const nothing = replace(`/debrief/${branch.session.id}`);
  if (!parentId) throw nothing;
  const [parent, game] = await Promise.all([replayOf(parentId), loadGame(branch.recording.header.game)]);
  const sideOf = (replay: Replay) => {
    const { outcome, ticks } = replay.recording;
    if (!outcome) throw nothing;
    return { id: replay.session.id, outcome, ticks, curves: curvesIn(game, replay) };
  };
  return { briefing: branch.recording.header.briefing, fork, before: sideOf(parent), after: sideOf(branch) };
}

export function Component() {
  const { t } = useTranslation();
  const words = useText();
  const { briefing, fork, before, after } = useLoaderData<typeof loader>();
  const title = `${t("compare.title")} · ${words(briefing.title)}`;
  const changes = changedObjectives(before.outcome.debrief, after.outcome.debrief);
  const scored = isScored(before.outcome) && isScored(after.outcome);
  const gain = Math.round(after.outcome.debrief.score) - Math.round(before.outcome.debrief.score);
  const sides = [
    { ...before, name: t("compare.before"), other: after },
    { ...after, name: t("compare.after"), other: before },
  ];
  return (
    <Page title={title}>
      <div className="debrief">
        <header>
          <h1>{title}</h1>
          <p className="soft">{t("compare.fork", { time: clockTime(fork) })}</p>
        </header>
        <div className="compare-sides">
          {sides.map(({ id, name, outcome }) => (
            <Verdict key={id} {...{ id, name, outcome }} gain={scored && id === after.id ? gain : undefined} />
          ))}
        </div>
        <section className="card stack">
          <h2>{t("compare.objectives")}</h2>
          {changes.length === 0 ? (
            <p className="soft">{t("compare.no-change")}</p>
          ) : (
            <table className="compare-table">
              <thead>
                <tr>
                  <th scope="col">{t("result.objectives")}</th>
                  <th scope="col">{t("compare.before")}</th>
                  <th scope="col">{t("compare.after")}</th>
                </tr>
              </thead>
              <tbody>
                {changes.map((change) => (
                  <tr key={change.id}>
                    <th scope="row">{words(change.title)}</th>
                    <Cell objective={change.before} />
                    <Cell objective={change.after} />
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </section>
        <div className="compare-sides">
          {sides.map(({ id, name, outcome, other }) => (
            <section key={id} className="card stack">
              <p className="caption">{name}</p>
              <h2>{t("compare.findings")}</h2>
              <Findings
                id={id}
                findings={findingsApart(outcome.debrief, other.outcome.debrief, fork)}
                seats={briefing.seats}
                played={[]}
              />
            </section>
          ))}
        </div>
        <CurvePairs
          before={before.curves}
          after={after.curves}
          span={{ from: fork, to: Math.max(before.ticks, after.ticks) }}
        />
      </div>
    </Page>
  );
}

type VerdictProps = { id: string; name: string; outcome: Outcome; gain: number | undefined };

function Verdict({ id, name, outcome, gain }: VerdictProps) {
  const { t, i18n } = useTranslation();
  const verdict = useVerdict(outcome);
  return (
    <section className="card compare-verdict" aria-label={name}>
      {isScored(outcome) && <Score score={outcome.debrief.score} />}
      <div className="stack tight">
        <p className="row">
          <span className="caption">{name}</span>
          {gain !== undefined && (
            <span className={gain === 0 ? "chip" : gain > 0 ? "chip good" : "chip danger"}>
              {gain === 0
                ? t("compare.same-score")
                : t("sessions.score", { score: gain.toLocaleString(i18n.language, { signDisplay: "always" }) })}
            </span>
          )}
        </p>
        <h2>{verdict.title}</h2>
        <p>{verdict.text}</p>
        <Link className="button screen-only" to={`/debrief/${id}`}>
          {t("debrief.open")}
        </Link>
      </div>
    </section>
  );
}

function Cell({ objective }: { objective: Objective | undefined }) {
  const { t } = useTranslation();
  return (
    <td>
      {objective ? <OutcomeMark outcome={objective.outcome} /> : <span className="soft">{t("compare.absent")}</span>}
    </td>
  );
}
