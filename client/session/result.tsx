import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { isScored, type Outcome } from "../../shared/debrief.ts";
import { useText } from "../texts/use-text.ts";
import { EventList } from "./event-list.tsx";
import { OutcomeMark, Score } from "./marks.tsx";
import { useVerdict } from "./use-verdict.ts";
import "./result.css";

/** `id` is the session's. `children` come under the link to its debrief. `onPick` leads to a finding's moment. */
type Props = {
  id: string;
  outcome: Outcome;
  onPick(tick: number): void;
  timeAt?: (tick: number) => string;
  children?: ReactNode;
};

/** The short form of a debrief, for a side panel. */
export function Result({ id, outcome, onPick, timeAt, children }: Props) {
  const { t } = useTranslation();
  const verdict = useVerdict(outcome);
  return (
    <section className="result stack" aria-label={t("result.title")}>
      <div className="verdict">
        {isScored(outcome) && <Score score={outcome.debrief.score} />}
        <h2>{verdict.title}</h2>
      </div>
      <p>{verdict.text}</p>
      <Link className="button primary" to={`/debrief/${id}`}>
        <ClipboardList />
        {t("debrief.open")}
      </Link>
      {children}
      {isScored(outcome) && <Marks debrief={outcome.debrief} onPick={onPick} timeAt={timeAt} />}
    </section>
  );
}

function Marks({
  debrief: { objectives, findings },
  onPick,
  timeAt,
}: Pick<Outcome, "debrief"> & Pick<Props, "onPick" | "timeAt">) {
  const { t } = useTranslation();
  const words = useText();
  return (
    <>
      {objectives.length > 0 && <h3>{t("result.objectives")}</h3>}
      <ul className="stack tight">
        {objectives.map((objective) => (
          <li key={objective.id} className="objective">
            {words(objective.title)}
            <OutcomeMark outcome={objective.outcome} />
          </li>
        ))}
      </ul>
      <h3>{t("result.findings")}</h3>
      {findings.length === 0 ? (
        <p className="soft">{t("result.no-findings")}</p>
      ) : (
        <EventList
          events={findings.map(({ tick, text }, index) => ({ id: String(index), tick, text }))}
          seats={[]}
          current={undefined}
          onPick={onPick}
          timeAt={timeAt}
        />
      )}
    </>
  );
}
