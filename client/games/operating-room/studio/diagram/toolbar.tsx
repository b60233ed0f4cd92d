import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Menu } from "../../../../components/forms/menu.tsx";
import { HideAnomaly } from "../hiding/hide-anomaly.tsx";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import type { Board } from "./board.ts";
import { OpenDiagram } from "./open-diagram.tsx";
import { kindOf, useTitles } from "./use-titles.ts";

/** Its menu selects an element without a pointer. */
export function Toolbar({ board, selected }: { board: Board; selected: string | undefined }) {
  const { t } = useTranslation();
  const { say } = useSay();
  const { elements, titleOf } = useTitles(board);
  const steps = new Set(useCase().outline.steps.map(({ id }) => id));
  const listed = elements.filter(
    (each) => each.id === selected || steps.has(each.id) || !["flow", "message", "note"].includes(kindOf(each)),
  );
  const views = [
    { key: "zoom-out", Icon: ZoomOut, look: () => board.lookout.zoom("out") },
    { key: "zoom-in", Icon: ZoomIn, look: () => board.lookout.zoom("in") },
    { key: "fit", Icon: Maximize, look: () => board.lookout.showAll() },
  ] as const;
  return (
    <div className="case-tools row">
      <Menu
        label={say("diagram.selected")}
        value={selected}
        placeholder={t("forms.choose")}
        options={listed.map((each) => ({ value: each.id, label: titleOf(each), group: say(`kind.${kindOf(each)}`) }))}
        onChange={(id) => board.select(id || undefined)}
      />
      {views.map(({ key, Icon, look }) => (
        <button
          key={key}
          type="button"
          className="button quiet"
          aria-label={say(`diagram.${key}`)}
          title={say(`diagram.${key}`)}
          onClick={look}
        >
          <Icon />
        </button>
      ))}
      <HideAnomaly />
      <OpenDiagram label={say("diagram.replace")} />
    </div>
  );
}
