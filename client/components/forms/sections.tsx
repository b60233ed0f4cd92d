import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { isWithin } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { SharedValue } from "../shared-value.ts";
import { ProblemCount } from "./problems.tsx";
import { useShown } from "./use-shown.ts";

/** `fields` are what it edits: top-level fields, or paths. One that `fills` has no margins, as for a canvas. */
export type Section = {
  id: string;
  label: string;
  fields: readonly (string | Path)[];
  fills?: boolean;
  content: ReactNode;
};

const pathsOf = ({ fields }: Section) => fields.map((field) => (typeof field === "string" ? [field] : field));

export type Pages = { label: string; paths: Path[] }[];

/** What each page edits, so that the list of problems can name it. */
export const PAGES = new SharedValue<Pages>();

/** An editor's pages. Each counts its problems, and opens when one of them is sought. */
export function Sections({ sections }: { sections: readonly Section[] }) {
  const { t } = useTranslation();
  const [id, show] = useShown(
    (sought) => sections.find((each) => pathsOf(each).some((path) => isWithin(sought, path)))?.id,
  );
  const shown = sections.find((section) => section.id === id) ?? sections[0];
  // As text, so that the same pages are not announced again at each render.
  const pages = JSON.stringify(sections.map((section) => ({ label: section.label, paths: pathsOf(section) })));
  useEffect(() => PAGES.set(JSON.parse(pages)), [pages]);
  return (
    <div className="form-sections">
      <nav aria-label={t("forms.sections")}>
        {sections.map((section) => (
          <button key={section.id} type="button" aria-current={section === shown} onClick={() => show(section.id)}>
            {section.label}
            <ProblemCount paths={pathsOf(section)} />
          </button>
        ))}
      </nav>
      <div key={shown?.id} className={shown?.fills ? "form-canvas" : "form-page"}>
        {shown?.fills ? shown.content : <div className="form-fields">{shown?.content}</div>}
      </div>
    </div>
  );
}
