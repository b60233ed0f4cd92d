import { CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { isWithin, withValue } from "../../../shared/paths.ts";
import type { Path, Place } from "../../../shared/problem.ts";
import { ProblemWords } from "../../components/forms/problems.tsx";
import type { Pages } from "../../components/forms/sections.tsx";
import { Refused } from "../../components/refused.tsx";
import type { EditorProps } from "../../games/contract.ts";
import { useText } from "../../texts/use-text.ts";
import { namesAlong } from "./place-names.ts";
import type { Check } from "./use-check.ts";

type Props = { check: Check; editing: EditorProps; pages: Pages | null; onSeek(place: Place): void };

export function ProblemList({ check, editing: { work, change }, pages, onSeek }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const { problems, more, isCurrent, refusal } = check;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const verdict = errors > 0 ? "errors" : problems.length > 0 ? "warnings" : "sound";
  const pageOf = (path: Path) => pages?.find(({ paths }) => paths.some((parent) => isWithin(path, parent)));
  const whereIs = (path: Path) =>
    [pageOf(path)?.label, ...namesAlong(work.script, path).map(words)].filter(Boolean).join(" › ");
  const takeOut = (path: Path) => change((now) => ({ ...now, script: withValue(now.script, path, undefined) }));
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
              <b>{whereIs(problem.path ?? [])}</b>
              <ProblemWords problem={problem} />
            </button>
            {problem.stray && isCurrent && (
              <button type="button" className="button" onClick={() => takeOut(problem.path ?? [])}>
                {t("studio.take-out")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {more > 0 && <p className="soft">{t("studio.more-problems", { more })}</p>}
    </>
  );
}
