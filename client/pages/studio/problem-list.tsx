import { CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Place } from "../../../shared/problem.ts";
import type { Work } from "../../../shared/protocol/studio.ts";
import { ProblemWords } from "../../components/forms/problems.tsx";
import { Refused } from "../../components/refused.tsx";
import { useText } from "../../texts/use-text.ts";
import { namesAlong } from "./place-names.ts";
import type { Check } from "./use-check.ts";

export function ProblemList({ check, work, onSeek }: { check: Check; work: Work; onSeek(place: Place): void }) {
  const { t } = useTranslation();
  const words = useText();
  const { problems, more, isCurrent, refusal } = check;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const verdict = errors > 0 ? "errors" : problems.length > 0 ? "warnings" : "sound";
  return (
    <>
      {refusal ? (
        <Refused refusal={refusal} />
      ) : (
        <p className={isCurrent && errors === 0 ? "notice good" : "notice"} role="status">
          {isCurrent && errors === 0 && <CircleCheck />}
          {t(isCurrent ? `studio.check-${verdict}` : "studio.checking")}
        </p>
      )}
      <ul className="studio-places">
        {[...problems.entries()].map(([at, problem]) => (
          <li key={at}>
            <button type="button" disabled={!problem.element && !problem.path?.length} onClick={() => onSeek(problem)}>
              <b>
                {namesAlong(work.script, problem.path ?? [])
                  .map(words)
                  .join(" › ")}
              </b>
              <ProblemWords problem={problem} />
            </button>
          </li>
        ))}
      </ul>
      {more > 0 && <p className="soft">{t("studio.more-problems", { more })}</p>}
    </>
  );
}
