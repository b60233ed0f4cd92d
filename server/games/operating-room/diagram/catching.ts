import { catches, type DiagramNode, type Trigger, throws, triggerOf } from "./diagram.ts";
import type { Graph } from "./graph.ts";
import type { Tokens } from "./tokens.ts";

/**
 * The event that catches an error, an escalation or a cancellation thrown in a scope: the nearest, and there one with
 * its very code before one with none.
 */
export function catcherOf(
  graph: Graph,
  tokens: Tokens,
  trigger: Trigger,
  scope: string,
  isFromHandler = false,
): DiagramNode | undefined {
  const among = (nodes: DiagramNode[]) => {
    const catchers = nodes.filter((node) => catches(node, trigger));
    return catchers.find(({ triggers }) => triggers?.some(({ code }) => code === trigger.code)) ?? catchers[0];
  };
  const start = isFromHandler ? undefined : among(graph.handlerStartsIn(scope));
  const runner = tokens.runnerOf(scope);
  if (start || !runner) return start;
  return (
    among(graph.boundariesOf(runner)) ??
    catcherOf(graph, tokens, trigger, runner.process, runner.kind === "event-sub-process")
  );
}

/** The compensation events that undo an activity once it is complete: on its boundary, or starting a handler in it. */
export function undoersOf(graph: Graph, activity: DiagramNode): DiagramNode[] {
  const events = [...graph.boundariesOf(activity), ...(activity.body ? graph.handlerStartsIn(activity.body) : [])];
  return events.filter((event) => triggerOf(event, "compensate"));
}

/**
 * The compensation events that a node sets off, downstream ones first (BPMN 2.0, 13.4.5). A sub-process with none of
 * its own is undone from within.
 */
export function compensatedBy(graph: Graph, node: DiagramNode): DiagramNode[] {
  const trigger = throws(node) ? (triggerOf(node, "compensate") ?? triggerOf(node, "cancel")) : undefined;
  if (!trigger) return [];
  const undo = (activities: DiagramNode[]): DiagramNode[] => {
    const groups = activities.flatMap((activity) => {
      const own = undoersOf(graph, activity);
      const events =
        own.length === 0 && activity.kind === "sub-process" ? undo(graph.nodesIn(activity.body as string)) : own;
      return events.length > 0 ? { events, upstream: graph.upstreamOf([activity]).size } : [];
    });
    return groups.sort((a, b) => b.upstream - a.upstream).flatMap(({ events }) => events);
  };
  const [owner] = graph.ownersOf(node.process);
  const scopes = [node.process, ...(owner?.kind === "event-sub-process" ? [owner.process] : [])];
  return undo(scopes.flatMap((scope) => graph.nodesIn(scope)).filter(({ id }) => !trigger.code || id === trigger.code));
}
