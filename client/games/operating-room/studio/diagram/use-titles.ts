import type { Connection, Element } from "bpmn-js/lib/model/Types";
import { is } from "bpmn-js/lib/util/ModelUtil";
import { useSay } from "../words/use-say.ts";
import { type Board, labelOf } from "./board.ts";

/** The first that fits is an element's kind. */
const KINDS = {
  "bpmn:SubProcess": "sub-process",
  "bpmn:Activity": "task",
  "bpmn:StartEvent": "start",
  "bpmn:EndEvent": "end",
  "bpmn:Event": "event",
  "bpmn:Gateway": "gateway",
  "bpmn:Lane": "lane",
  "bpmn:Participant": "pool",
  "bpmn:SequenceFlow": "flow",
  "bpmn:MessageFlow": "message",
} as const;
export type Kind = (typeof KINDS)[keyof typeof KINDS] | "note";

export const kindOf = (element: Element): Kind =>
  Object.entries(KINDS).find(([type]) => is(element, type))?.[1] ?? "note";

/** What to call each element. One with no label is numbered among its kind, from left to right. */
export function useTitles(board: Board) {
  const { say } = useSay();
  const elements = board.elements
    .filter(({ parent }) => parent)
    .sort((a, b) => (a.x ?? 0) - (b.x ?? 0) || (a.y ?? 0) - (b.y ?? 0));
  const counts = new Map<Kind, number>();
  const numbers = new Map<Element, number>();
  for (const element of elements.filter((each) => !labelOf(each))) {
    const number = (counts.get(kindOf(element)) ?? 0) + 1;
    counts.set(kindOf(element), number);
    numbers.set(element, number);
  }
  function titleOf(element: Element): string {
    const { source, target } = element as Partial<Connection>;
    if (!source || !target)
      return labelOf(element) || `${say(`kind.${kindOf(element)}`)} ${numbers.get(element) ?? ""}`;
    return `${titleOf(source as Element)} → ${labelOf(element) || titleOf(target as Element)}`;
  }
  return { elements, titleOf };
}
