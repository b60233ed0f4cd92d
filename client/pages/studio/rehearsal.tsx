import { Clapperboard, Square } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Place } from "../../../shared/problem.ts";
import type { Rehearsal } from "../../../shared/protocol/studio.ts";
import { refuse } from "../../../shared/refusal.ts";
import { Refused } from "../../components/refused.tsx";
import { useText } from "../../texts/use-text.ts";
import type { Rehearsing } from "./use-rehearsal.ts";

/** Of ten points each. The last takes in 100. */
const BANDS = 10;

type Props = Rehearsing & { isBlocked: boolean; onSeek(place: Place): void };

export function RehearsalPanel(props: Props) {
  const { rehearsal, all, plays, isRunning, refusal, canGoOn, start, stop, isBlocked, onSeek } = props;
  const words = useText();
  const { t } = useTranslation();
  const played = { runs: rehearsal?.runs ?? 0, all };
  return (
    <>
      {plays && <p className="soft">{words(plays)}</p>}
      {!plays && !rehearsal && <p className="soft">{t("studio.rehearsal-hint", played)}</p>}
      {(isRunning || rehearsal) && (
        <label className="stack tight">
          {t("studio.played", played)}
          <progress value={played.runs} max={played.all} />
        </label>
      )}
      {rehearsal?.stale && <p className="notice warning">{t("studio.stale")}</p>}
      <Refused refusal={isBlocked && !isRunning ? refuse("unplayable") : refusal} />
      {(isRunning || rehearsal?.stale !== false || canGoOn) && (
        <button type="button" className="button" disabled={isBlocked && !isRunning} onClick={isRunning ? stop : start}>
          {isRunning ? <Square /> : <Clapperboard />}
          {t(isRunning ? "studio.stop" : canGoOn ? "studio.go-on" : "studio.rehearse-now")}
        </button>
      )}
      {rehearsal && <Findings rehearsal={rehearsal} ofTeams={!plays} onSeek={onSeek} />}
    </>
  );
}

/** `ofTeams` is false for a game that says in its own words who plays. */
function Findings({ rehearsal, ofTeams, onSeek }: { rehearsal: Rehearsal; ofTeams: boolean } & Pick<Props, "onSeek">) {
  const { t } = useTranslation();
  const words = useText();
  const { runs, scores, endings, objectives, stuck } = rehearsal;
  return (
    <>
      <h3>{t("studio.endings")}</h3>
      <ul className="stack tight">
        {endings.map(({ id, title, runs: count }) => (
          <li key={JSON.stringify([id, title])}>
            <Share label={title ? words(title) : t("result.time-limit")} count={count} of={runs} />
          </li>
        ))}
      </ul>
      {(ofTeams || stuck.length > 0) && <h3>{t("studio.stuck")}</h3>}
      {ofTeams && stuck.length === 0 && <p className="soft">{t("studio.never-stuck")}</p>}
      <ul className="studio-places studio-stuck">
        {stuck.map((snag) => (
          <li key={snag.key}>
            <button type="button" disabled={!snag.element && !snag.path} onClick={() => onSeek(snag)}>
              <Share label={words(snag.name)} count={snag.runs} of={runs} />
            </button>
          </li>
        ))}
      </ul>
      <h3>{t("studio.scores")}</h3>
      <Scores scores={scores} />
      {objectives.length > 0 && <h3>{t("studio.goals")}</h3>}
      <ul className="stack tight">
        {objectives
          .toSorted((a, b) => a.met / a.runs - b.met / b.runs)
          .map(({ id, title, met, runs }) => (
            <li key={id}>
              <Share label={words(title)} count={met} of={runs} />
            </li>
          ))}
      </ul>
    </>
  );
}

function Share({ label, count, of }: { label: string; count: number; of: number }) {
  const { t } = useTranslation();
  return (
    <span className="studio-share">
      <span>{label}</span>
      <b>{t("studio.share", { part: count, all: of })}</b>
      <progress value={count} max={of} aria-hidden />
    </span>
  );
}

function Scores({ scores }: { scores: number[] }) {
  const { t } = useTranslation();
  const bandOf = (score: number) => Math.min(BANDS - 1, Math.floor((score * BANDS) / 100));
  const bands = Array.from({ length: BANDS }, (_, band) => scores.filter((score) => bandOf(score) === band).length);
  const mean = Math.round(scores.reduce((total, score) => total + score, 0) / scores.length);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  if (least === most) return <p>{t("studio.score-always", { mean })}</p>;
  return (
    <>
      <p>{t("studio.score-range", { mean, least, most })}</p>
      <div className="studio-scores" aria-hidden>
        {[...bands.entries()].map(([band, count]) => (
          <i key={band} style={{ height: `${(100 * count) / Math.max(...bands)}%` }} />
        ))}
        <small>0</small>
        <small>100</small>
      </div>
    </>
  );
}
