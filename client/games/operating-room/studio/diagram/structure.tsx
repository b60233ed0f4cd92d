import type { Element, Shape } from "bpmn-js/lib/model/Types";
import { Plus, Split, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Menu } from "../../../../components/forms/menu.tsx";
import { Statement } from "../forms/pairs-field.tsx";
import { useSay } from "../words/use-say.ts";
import { type Board, labelOf } from "./board.ts";
import { addAfter, addWay, canLeadOn, canLeadTo, flowsOutOf, holds, lanesAround, moveToLane, remove } from "./edits.ts";
import { kindOf, useTitles } from "./use-titles.ts";

const GATEWAYS = {
  "bpmn:ExclusiveGateway": "one",
  "bpmn:ParallelGateway": "all",
  "bpmn:InclusiveGateway": "some",
  "bpmn:EventBasedGateway": "event",
} as const;

export function Label({ board, element }: { board: Board; element: Element }) {
  const { say } = useSay();
  const [typed, setTyped] = useState<string>();
  return (
    <label className="field">
      {say("diagram.label")}
      <input
        value={typed ?? labelOf(element)}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          board.get("modeling").updateLabel(element, target.value);
        }}
      />
    </label>
  );
}

/** A gateway is worded by what it does where it stands: branches part at it, or meet. */
export function GatewayKind({ board, gateway }: { board: Board; gateway: Shape }) {
  const { t } = useTranslation();
  const { say } = useSay();
  const role = gateway.incoming.length > 1 && gateway.outgoing.length <= 1 ? "join" : "split";
  const kinds = Object.entries(GATEWAYS).filter(([type, kind]) => kind !== "event" || type === gateway.type);
  return (
    <Menu
      label={say(`gateway.${role}`)}
      value={gateway.type}
      {...(gateway.type in GATEWAYS ? {} : { placeholder: t("forms.choose") })}
      options={kinds.map(([value, kind]) => ({
        value,
        label: say(kind === "event" ? "gateway.event" : `gateway.${role}-${kind}`),
      }))}
      onChange={(type) => type && board.select(board.get("bpmnReplace").replaceElement(gateway, { type }).id)}
    />
  );
}

export function Lane({ board, node }: { board: Board; node: Shape }) {
  const { say } = useSay();
  const { titleOf } = useTitles(board);
  const lanes = lanesAround(board, node);
  if (lanes.length === 0) return null;
  return (
    <Menu
      label={say(kindOf(node) === "gateway" ? "diagram.who-decides" : "diagram.who")}
      value={lanes.find((lane) => holds(lane, node))?.id}
      options={lanes.map((lane) => ({ value: lane.id, label: titleOf(lane) }))}
      onChange={(id) => moveToLane(board, node, board.element(id) as Shape)}
    />
  );
}

/** What follows a node. */
export function Wiring({ board, element }: { board: Board; element: Element }) {
  const { t } = useTranslation();
  const { say } = useSay();
  const { elements, titleOf } = useTitles(board);
  if (!canLeadOn(element)) return null;
  const targets = elements.filter((each) => each.parent === element.parent && canLeadTo(board, element, each));
  const isGateway = kindOf(element) === "gateway";
  const branch = (node: Shape) => (isGateway ? addWay(board, node) : addAfter(board, node, "bpmn:ExclusiveGateway"));
  return (
    <fieldset className="form-field">
      <legend>{say("diagram.next")}</legend>
      <div className="case-pairs">
        {flowsOutOf(element).map((flow) => {
          const name = titleOf(flow.target as Element);
          return (
            <Statement key={flow.id} removal={say("diagram.unlink", { name })} onRemove={() => remove(board, flow)}>
              {labelOf(flow) ? `${labelOf(flow)} → ${name}` : name}
            </Statement>
          );
        })}
        <select
          aria-label={t("forms.add-to", { label: say("diagram.next") })}
          value=""
          onChange={({ target }) => board.get("modeling").connect(element, board.element(target.value) as Element)}
        >
          <option value="">{t("forms.add-one")}</option>
          {targets.map((each) => (
            <option key={each.id} value={each.id}>
              {titleOf(each)}
            </option>
          ))}
        </select>
        <button type="button" className="button" onClick={() => board.select(branch(element as Shape).id)}>
          <Split />
          {say(isGateway ? "diagram.add-way" : "diagram.add-gateway")}
        </button>
      </div>
    </fieldset>
  );
}

/** The buttons that add to the diagram, or take from it. */
export function Building({ board, element }: { board: Board; element: Element }) {
  const { say } = useSay();
  const isLane = ["lane", "pool"].includes(kindOf(element));
  const add = () =>
    isLane ? board.get("modeling").addLane(element as Shape, "bottom") : addAfter(board, element as Shape, "bpmn:Task");
  return (
    <>
      {(isLane || canLeadOn(element)) && (
        <button type="button" className="button" onClick={() => board.select(add().id)}>
          <Plus />
          {say(isLane ? "diagram.add-lane" : "diagram.add-task")}
        </button>
      )}
      <button
        type="button"
        className="button quiet"
        aria-label={say("diagram.delete")}
        title={say("diagram.delete")}
        onClick={() => remove(board, element)}
      >
        <Trash2 />
      </button>
    </>
  );
}
