import { error, type Problem, warning } from "../../reading.ts";
import { type DiagramNode, mentionNode, throws } from "./diagram.ts";
import { reach } from "./graph.ts";
import type { Net } from "./net.ts";
import { at } from "./problems.ts";

/** The tasks to which no flow, message or event leads from a start. A warning, unless nothing at all can start. */
export function unreachableTasks(net: Net): Problem[] {
  const { graph, layout } = net;
  const openers = (scope: string | undefined) => {
    const { starts = [], loose = [] } = layout.openings.get(scope ?? "") ?? {};
    return [...starts, ...loose];
  };
  const alerted = (node: DiagramNode) => {
    const signals = (throws(node) && node.triggers?.filter(({ type }) => type === "signal")) || [];
    const listeners = [...graph.receiversOf(node), ...signals.flatMap((signal) => graph.catchersOf(signal))];
    return listeners.filter((listener) => layout.causes.instantiates(listener));
  };
  const first = [...net.opening.visited, ...net.enabled(net.start).map(({ node }) => node)];
  const reached = reach(first, (node) => [
    ...graph.after(node),
    ...alerted(node),
    ...openers(node.kind === "start" ? node.process : node.body),
    ...graph.handlerStartsIn(node.process).map(({ process }) => graph.node(process)),
  ]);

  const isNeverTriggered = ({ kind, id }: DiagramNode) =>
    kind === "event-sub-process" && !graph.nodesIn(id).some((node) => node.kind === "start");
  const report = reached.size === 0 ? error : warning;
  return graph.diagram.nodes
    .filter((node) => (node.kind === "task" && !reached.has(node)) || isNeverTriggered(node))
    .map((task) => at(task, "unreachable", report(`No flow from a start ever reaches the ${mentionNode(task)}.`)));
}
