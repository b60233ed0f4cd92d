import type { Element } from "bpmn-moddle";
import { error, type Problem, warning } from "../../reading.ts";
import { type DiagramNode, type Flow, type Role, triggerOf } from "./diagram.ts";
import { flowNodesIn, mentionElement, nameOf, processesIn, typeWords } from "./elements.ts";
import { rolesIn } from "./lanes.ts";
import { needsSeveralTriggers, repeatsOf, triggersOf } from "./markers.ts";
import { at } from "./problems.ts";

/** Sub-processes and calls, one inside another. */
const MOST_DEPTH = 20;

const KINDS: Record<string, DiagramNode["kind"]> = {
  "bpmn:StartEvent": "start",
  "bpmn:EndEvent": "end",
  "bpmn:IntermediateCatchEvent": "catch",
  "bpmn:IntermediateThrowEvent": "throw",
  "bpmn:BoundaryEvent": "boundary",
  "bpmn:ExclusiveGateway": "exclusive",
  "bpmn:ParallelGateway": "parallel",
  "bpmn:InclusiveGateway": "inclusive",
  "bpmn:EventBasedGateway": "event-based",
};

/** Reads the nodes and sequence flows of every process, with those of the sub-processes and processes that it runs. */
export class Scopes {
  readonly nodes: DiagramNode[] = [];
  readonly flows: Flow[] = [];
  readonly problems: Problem[] = [];
  readonly #processes: Element[];
  readonly #rolesIn: ReturnType<typeof rolesIn>;
  readonly #read = new Set<Element>();

  constructor(definitions: Element) {
    this.#processes = processesIn(definitions).filter((process) => flowNodesIn(process).length > 0);
    this.#rolesIn = rolesIn(definitions);
    // A process that is called is read from its caller, whose role it takes.
    const called = new Set<Element | undefined>();
    const scopes = [...this.#processes];
    for (const scope of scopes) {
      for (const element of flowNodesIn(scope)) {
        called.add(this.#calledBy(element));
        scopes.push(element);
      }
    }
    for (const process of this.#processes) if (!called.has(process)) this.#readScope(process, []);
    for (const process of this.#processes) this.#readScope(process, []);
    this.#readCompensations([...(definitions.rootElements ?? []), ...scopes]);
  }

  #calledBy({ calledElement }: Element): Element | undefined {
    const id = calledElement?.replace(/^.*:/, "");
    return id ? this.#processes.find((process) => process.id === id) : undefined;
  }

  #readScope(scope: Element, around: Element[], within?: Role): void {
    if (this.#read.has(scope)) return;
    this.#read.add(scope);
    const roleOf = this.#rolesIn(scope, within);
    const kept = new Set<Element | undefined>();
    for (const element of flowNodesIn(scope)) {
      const role = roleOf(element.attachedToRef ?? element);
      const body = this.#bodyOf(element, [...around, scope]);
      const node = this.#nodeOf(element, scope, role, body);
      if (!node) continue;
      kept.add(element);
      this.nodes.push(node);
      if (body) this.#readScope(body, [...around, scope], role);
    }
    this.#readFlows(scope, kept);
  }

  /** A sub-process with nothing in it, or a call to a process of another file, is how people draw a big task. */
  #bodyOf(element: Element, around: Element[]): Element | undefined {
    const body = flowNodesIn(element).length > 0 ? element : this.#calledBy(element);
    if (body && around.includes(body)) {
      const message = `The ${mentionElement(element)} calls a process that is already running, and is played as a task.`;
      this.problems.push(at(element, "recursion", warning(message)));
    } else if (body && around.length > MOST_DEPTH) this.#refuse(element, `is more than ${MOST_DEPTH} levels deep`);
    else return body;
    return undefined;
  }

  #nodeOf(element: Element, scope: Element, role: Role, body: Element | undefined): DiagramNode | undefined {
    const { id, attachedToRef: host } = element;
    const kind = kindOf(element, body);
    if (!kind) return this.#refuse(element, "is not supported");
    if (!id) return void this.problems.push(error(`A ${typeWords(element)} has no id.`));
    if (needsSeveralTriggers(element))
      this.#refuse(element, "waits for several triggers at once, which is not supported");
    if (kind === "boundary" && !(host?.id && host.$parent === scope && host.$instanceOf("bpmn:Activity"))) {
      const message = `The ${mentionElement(element)} is attached to no activity.`;
      return void this.problems.push(at(element, "looseBoundary", error(message)));
    }

    const node: DiagramNode = { id, name: nameOf(element), kind, process: scope.id ?? "", role };
    const [triggers, repeats] = [triggersOf(element), repeatsOf(element)];
    if (triggers.length > 0) node.triggers = triggers;
    if (repeats && kind !== "event-sub-process") node.repeats = repeats;
    if (body?.id) node.body = body.id;
    if (element.isForCompensation) node.undoes = true;
    if (kind === "boundary") node.host = host?.id as string;
    const mayInterrupt = kind === "boundary" || (kind === "start" && scope.triggeredByEvent);
    if (mayInterrupt && !triggerOf(node, "compensate")) {
      const isFatal = triggers.some(({ type }) => type === "error" || type === "cancel");
      node.interrupts = isFatal || (kind === "boundary" ? element.cancelActivity : element.isInterrupting) !== false;
    }
    return node;
  }

  /** Edges come from `sourceRef` and `targetRef`: tools often write the `incoming` and `outgoing` tags wrong. */
  #readFlows(scope: Element, kept: Set<Element | undefined>): void {
    const nodes = new Set<Element | undefined>(flowNodesIn(scope));
    for (const flow of scope.flowElements ?? []) {
      if (flow.$type !== "bpmn:SequenceFlow") continue;
      const { sourceRef, targetRef } = flow;
      if (!nodes.has(sourceRef) || !nodes.has(targetRef)) {
        const end = nodes.has(sourceRef) ? "end at" : "start from";
        const message = `The ${mentionElement(flow)} does not ${end} a node of its own ${scope.$type === "bpmn:Process" ? "pool" : "sub-process"}.`;
        this.problems.push(at(flow, "looseFlow", error(message)));
      } else if (sourceRef?.id && targetRef?.id && kept.has(sourceRef) && kept.has(targetRef)) {
        const isDefault = sourceRef.default === flow;
        this.flows.push({
          id: flow.id ?? `${sourceRef.id}>${targetRef.id}`,
          name: nameOf(flow),
          from: sourceRef.id,
          to: targetRef.id,
          conditional: isDefault || Boolean(flow.conditionExpression),
          ...(isDefault && sourceRef.$type === "bpmn:InclusiveGateway" ? { isDefault } : {}),
        });
      }
    }
  }

  /** An association from a compensation event to its handler works as a flow. Tools file it in any container. */
  #readCompensations(containers: Element[]): void {
    const nodes = new Map<string | undefined, DiagramNode>(this.nodes.map((node) => [node.id, node]));
    for (const { id, sourceRef, targetRef } of new Set(containers.flatMap(({ artifacts = [] }) => artifacts))) {
      const ends = [sourceRef, targetRef].map((end) => nodes.get(end?.id));
      const from = ends.find((node) => node?.host && triggerOf(node, "compensate"));
      const to = ends.find((node) => node?.kind === "task" || node?.kind === "sub-process");
      if (!from || to?.process !== from.process) continue;
      this.flows.push({ id: id ?? `${from.id}>${to.id}`, name: "", from: from.id, to: to.id, conditional: false });
    }
  }

  #refuse(element: Element, why: string): undefined {
    this.problems.push(at(element, "unsupported", error(`The ${mentionElement(element)} ${why}.`)));
  }
}

function kindOf(element: Element, body: Element | undefined): DiagramNode["kind"] | undefined {
  if (element.triggeredByEvent) return "event-sub-process";
  if (element.$instanceOf("bpmn:Activity")) return body ? "sub-process" : "task";
  return KINDS[element.$type];
}
