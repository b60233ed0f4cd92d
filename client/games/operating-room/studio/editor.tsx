import { useMemo, useState } from "react";
import { withLossesMadeGood } from "../../../../shared/games/operating-room/studio/forget.ts";
import type { Outline } from "../../../../shared/games/operating-room/studio/outline.ts";
import { Editing } from "../../../components/forms/editing.ts";
import { Sections } from "../../../components/forms/sections.tsx";
import type { EditorProps } from "../../contract.ts";
import { Diagram } from "./diagram/diagram.tsx";
import { About } from "./forms/about.tsx";
import { Anomalies } from "./forms/anomalies.tsx";
import { Facts } from "./forms/facts.tsx";
import { Mistakes } from "./forms/mistakes.tsx";
import { Outcomes } from "./forms/outcomes.tsx";
import { Roles } from "./forms/roles.tsx";
import { Room } from "./forms/room.tsx";
import { States } from "./forms/states.tsx";
import { useOptions } from "./options.ts";
import { Case, editedWithDefaults, inLanguage, NO_OUTLINE, withDefaults } from "./outline.ts";
import { useSay } from "./words/use-say.ts";
import "./editor.css";

export { PHRASES as phrases } from "./words/use-say.ts";

/** The forms see a row for every step and lane, and whatever they remove takes its references with it. */
export function Editor(props: EditorProps) {
  const { work, change, found, sought } = props;
  // A diagram that cannot be read has no outline, and the last one serves meanwhile.
  const [last, setLast] = useState(NO_OUTLINE);
  if (found.outline && found.outline !== last) setLast(found.outline as Outline);
  const { language } = useSay();
  const outline = useMemo(() => inLanguage(last, language), [last, language]);

  const editing: EditorProps = {
    ...props,
    work: useMemo(() => ({ ...work, script: withDefaults(work.script, outline) }), [work, outline]),
    sought: useMemo(() => (sought && !sought.path ? { ...sought, path: ["diagram"] } : sought), [sought]),
    change: (update, gesture) =>
      change(
        (now) => ({
          ...now,
          script: editedWithDefaults(now.script, outline, (script) =>
            withLossesMadeGood(script, update({ ...now, script }).script),
          ),
        }),
        gesture,
      ),
  };
  return (
    <Case value={{ outline, own: { work, change } }}>
      <Editing value={editing}>
        <Pages />
      </Editing>
    </Case>
  );
}

function Pages() {
  const { say } = useSay();
  const { steps, others } = useOptions();
  const rows = (actions: typeof steps) => actions.map(({ value }) => ["actions", value]);
  const pages = [
    { id: "diagram", fields: ["diagram", ...rows(steps)], fills: true, content: <Diagram /> },
    { id: "anomalies", fields: ["anomalies", "variants", "complications"], content: <Anomalies /> },
    { id: "facts", fields: ["topics", "sources"], content: <Facts /> },
    { id: "roles", fields: ["seats"], content: <Roles /> },
    { id: "room", fields: ["room", "objects"], content: <Room /> },
    { id: "states", fields: ["properties"], content: <States /> },
    { id: "mistakes", fields: rows(others), content: <Mistakes /> },
    { id: "outcomes", fields: ["objectives", "endings"], content: <Outcomes /> },
    {
      id: "about",
      fields: ["title", "summary", "briefing", "minutes", "limitMinutes", "guideline"],
      content: <About />,
    },
  ] as const;
  return <Sections sections={pages.map((page) => ({ ...page, label: say(`page.${page.id}`) }))} />;
}
