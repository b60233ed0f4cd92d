import { CircleAlert, TriangleAlert } from "lucide-react";
import { useTranslation } from "react-i18next";
import { isWithin } from "../../../shared/paths.ts";
import type { Path, Problem } from "../../../shared/problem.ts";
import { useText } from "../../texts/use-text.ts";
import { useEditing, useSought } from "./editing.ts";
import "./forms.css";

export function ProblemWords({ problem: { severity, text, message } }: { problem: Problem }) {
  const words = useText();
  return (
    <span className={`problem-words ${severity}`}>
      {severity === "error" ? <CircleAlert /> : <TriangleAlert />}
      <span lang={text ? undefined : "en"}>{text ? words(text) : message}</span>
    </span>
  );
}

/** A text that is missing in both languages has one problem for each, which is said once. */
export function ProblemLines({ problems, id }: { problems: readonly Problem[]; id?: string }) {
  const distinct = new Map(problems.map((problem) => [problem.text?.en ?? problem.message, problem]));
  if (distinct.size === 0) return null;
  return (
    <div id={id} className="problem-lines">
      {[...distinct].map(([key, problem]) => (
        <ProblemWords key={key} problem={problem} />
      ))}
    </div>
  );
}

/** The problems at a path that no field shows. With `deep`, those under it too. */
export function ProblemsAt({ path, deep = false }: { path: Path; deep?: boolean }) {
  const { problems } = useEditing();
  const here = problems.filter((each) => isWithin(each.path, path) && (deep || each.path?.length === path.length));
  const ref = useSought<HTMLDivElement>(path);
  return here.length === 0 ? null : (
    <div ref={deep ? ref : undefined}>
      <ProblemLines problems={here} />
    </div>
  );
}

/** For the heading of something folded away. */
export function ProblemCount({ paths }: { paths: readonly Path[] }) {
  const { t } = useTranslation();
  const within = useEditing().problems.filter(({ path }) => paths.some((parent) => isWithin(path, parent)));
  if (within.length === 0) return null;
  return (
    <span className={`chip ${within.some(({ severity }) => severity === "error") ? "danger" : "warning"}`}>
      <CircleAlert aria-label={t("forms.problems")} />
      {within.length}
    </span>
  );
}
