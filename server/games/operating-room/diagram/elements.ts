import type { Element } from "bpmn-moddle";
import { mention } from "./diagram.ts";

export function nameOf(element: Element | undefined): string {
  return (element?.name ?? "").normalize().replace(/\s+/g, " ").trim();
}

/** "bpmn:BoundaryEvent" reads as "boundary event". */
export function typeWords({ $type }: Element): string {
  return $type
    .replace(/^.*:/, "")
    .replace(/(?<=[a-z])[A-Z]/g, " $&")
    .toLowerCase()
    .replace("sub process", "sub-process");
}

export function mentionElement(element: Element): string {
  return mention(typeWords(element), { id: element.id ?? "with no id", name: nameOf(element) });
}

export function flowNodesIn(container: Element): Element[] {
  return (container.flowElements ?? []).filter((element) => element.$instanceOf("bpmn:FlowNode"));
}

export function processesIn({ rootElements = [] }: Element): Element[] {
  return rootElements.filter((root) => root.$type === "bpmn:Process");
}

export function poolsIn({ rootElements = [] }: Element): Element[] {
  return rootElements.flatMap((root) => root.participants ?? []);
}
