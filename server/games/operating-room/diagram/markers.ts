import type { Element } from "bpmn-moddle";
import type { DiagramNode, Trigger } from "./diagram.ts";
import { nameOf } from "./elements.ts";

/** A count above this is left to the players, who would not sit through it. */
const MOST_PASSES = 20;

const TRIGGERS: Record<string, Trigger["type"]> = {
  "bpmn:TimerEventDefinition": "timer",
  "bpmn:ConditionalEventDefinition": "conditional",
  "bpmn:MessageEventDefinition": "message",
  "bpmn:SignalEventDefinition": "signal",
  "bpmn:LinkEventDefinition": "link",
  "bpmn:ErrorEventDefinition": "error",
  "bpmn:EscalationEventDefinition": "escalation",
  "bpmn:CancelEventDefinition": "cancel",
  "bpmn:CompensateEventDefinition": "compensate",
  "bpmn:TerminateEventDefinition": "terminate",
};

function definitionsOf({ eventDefinitions = [], eventDefinitionRef = [] }: Element): Element[] {
  return [...eventDefinitions, ...eventDefinitionRef];
}

export function triggersOf(event: Element): Trigger[] {
  return definitionsOf(event).flatMap((definition) => {
    const type = TRIGGERS[definition.$type];
    return type ? { type, code: codeOf(type, definition, event) } : [];
  });
}

/** People who give a signal or a link no name of its own pair its events by their labels. */
function codeOf(type: Trigger["type"], definition: Element, event: Element): string {
  const { signalRef, errorRef, escalationRef, target, activityRef } = definition;
  if (type === "compensate") return activityRef?.id ?? "";
  if (type === "signal") return nameOf(signalRef) || signalRef?.id || nameOf(event) || (event.id ?? "");
  if (type === "link") return nameOf(target ?? definition) || nameOf(target?.$parent ?? event);
  return errorRef?.errorCode || errorRef?.id || escalationRef?.escalationCode || escalationRef?.id || "";
}

export function repeatsOf({ loopCharacteristics: loop }: Element): DiagramNode["repeats"] {
  if (!loop) return undefined;
  const isLoop = loop.$type === "bpmn:StandardLoopCharacteristics";
  const count = Number(isLoop ? loop.loopMaximum : loop.loopCardinality?.body);
  const most = Number.isInteger(count) && count >= 1 && count <= MOST_PASSES ? count : undefined;
  const least = isLoop ? (loop.testBefore ? 0 : 1) : (most ?? 1);
  return { marker: isLoop ? "loop" : "multi-instance", least, ...(most ? { most } : {}) };
}

export function needsSeveralTriggers(event: Element): boolean {
  return event.parallelMultiple === true && definitionsOf(event).length > 1;
}
