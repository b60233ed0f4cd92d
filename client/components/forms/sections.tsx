import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ProblemCount } from "./problems.tsx";
import { useShown } from "./use-shown.ts";

/** `fields` are the script's top-level fields that the section edits. One that `fills` has no margins, as for a canvas. */
export type Section = { id: string; label: string; fields: readonly string[]; fills?: boolean; content: ReactNode };

/** An editor's pages. Each counts its problems, and opens when one of them is sought. */
export function Sections({ sections }: { sections: readonly Section[] }) {
  const { t } = useTranslation();
  const [id, show] = useShown(([field]) => sections.find(({ fields }) => fields.includes(`${field}`))?.id);
  const shown = sections.find((section) => section.id === id) ?? sections[0];
  return (
    <div className="form-sections">
      <nav aria-label={t("forms.sections")}>
        {sections.map(({ id, label, fields }) => (
          <button key={id} type="button" aria-current={id === shown?.id} onClick={() => show(id)}>
            {label}
            <ProblemCount paths={fields.map((field) => [field])} />
          </button>
        ))}
      </nav>
      <div key={shown?.id} className={shown?.fills ? "form-canvas" : "form-page"}>
        {shown?.fills ? shown.content : <div className="form-fields">{shown?.content}</div>}
      </div>
    </div>
  );
}
