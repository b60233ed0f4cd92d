import type { Element, Shape } from "bpmn-js/lib/model/Types";
import { X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { stoppedAt } from "../../../../../shared/games/operating-room/studio/outline.ts";
import { fieldsOf, valueAt } from "../../../../../shared/paths.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import { TextField } from "../../../../components/forms/fields.tsx";
import { ProblemLines } from "../../../../components/forms/problems.tsx";
import { ActionFields } from "../forms/action-fields.tsx";
import { EndingFields } from "../forms/outcomes.tsx";
import { SeatFields } from "../forms/roles.tsx";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import type { Board } from "./board.ts";
import { seatIn } from "./names.ts";
import { Building, GatewayKind, Label, Lane, Wiring } from "./structure.tsx";
import { kindOf } from "./use-titles.ts";

/** The form of the element that is selected. */
export function Side({ board, element }: { board: Board; element: Element }) {
  const { t } = useTranslation();
  const { say } = useSay();
  const { work, problems } = useEditing();
  const { id } = element;
  const { steps } = useCase().outline;
  const isStep = steps.some((step) => step.id === id);
  const kind = kindOf(element);
  const hasAction = isStep && valueAt(work.script, ["actions", id]) !== undefined;
  const seat = seatIn(work.script, id);
  const endings = Object.entries(fieldsOf(valueAt(work.script, ["endings"]))).filter(
    ([, row]) => valueAt(row, ["at"]) === id,
  );
  const decisions = steps.filter((step) => step.element === id && step.id !== id);
  const isTask = kind === "task" || kind === "sub-process";
  const inFields = ({ path = [] }: (typeof problems)[number]) =>
    path[0] === "seats" || (path[0] !== "diagram" && path[0] !== "anomalies" && path.length > 2);

  return (
    <section className="case-side form-fields" aria-label={say("diagram.side")}>
      <div className="row case-side-head">
        <h2>{say(`kind.${kind}`)}</h2>
        <Building board={board} element={element} />
        <button
          type="button"
          className="button quiet"
          aria-label={t("site.close")}
          onClick={() => board.select(undefined)}
        >
          <X />
        </button>
      </div>
      <ProblemLines problems={problems.filter((problem) => problem.element === id && !inFields(problem))} />
      {isStep && <Tally id={id} />}
      {!(isTask && hasAction) && !(kind === "lane" && seat) && kind !== "note" && (
        <Label board={board} element={element} />
      )}
      {hasAction && (
        <TextField path={["actions", id, "name"]} label={isTask ? t("forms.name") : say("action.offered-as")} />
      )}
      {kind === "gateway" && <GatewayKind board={board} gateway={element as Shape} />}
      {(isTask || kind === "gateway") && <Lane board={board} node={element as Shape} />}
      {hasAction && <ActionFields id={id} kind={kind === "flow" ? "decision" : "task"} />}
      {decisions.map((step) => (
        <TextField key={step.id} path={["actions", step.id, "name"]} label={say("action.offered-as")} />
      ))}
      {seat && <SeatFields id={seat} />}
      {kind === "lane" && !seat && <p className="soft">{say("diagram.empty-lane")}</p>}
      {endings.map(([ending]) => (
        <div key={ending} className="form-fields">
          <TextField path={["endings", ending, "title"]} label={say("endings.title")} />
          <EndingFields row={["endings", ending]} />
        </div>
      ))}
      <Wiring board={board} element={element} />
    </section>
  );
}

function Tally({ id }: { id: string }) {
  const { say } = useSay();
  const { rehearsal } = useEditing();
  if (!rehearsal?.runs || rehearsal.stale) return null;
  const stuck = rehearsal.stuck.find(({ element }) => element === id)?.runs;
  const stopped = rehearsal.done[stoppedAt(id)]?.runs;
  return (
    <p className={stuck ? "notice danger" : "notice good"}>
      {say("rehearsal.done", { runs: rehearsal.done[id]?.runs ?? 0, all: rehearsal.runs })}{" "}
      {stopped && say("rehearsal.stopped", { runs: stopped })} {stuck && say("rehearsal.stuck", { runs: stuck })}
    </p>
  );
}
