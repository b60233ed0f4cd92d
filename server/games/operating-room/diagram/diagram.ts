import type { TriggerType } from "../../../../shared/games/operating-room/chart.ts";

/**
 * A BPMN diagram, reduced to what the token rules need, and to where its elements are drawn. Sessions store it, so a
 * field that is added must be optional.
 */
export type Diagram = { nodes: DiagramNode[]; flows: Flow[]; messages?: Message[]; pools?: Pool[]; drawing: Drawing };

/** By the id of a pool, a lane, a node or a flow. It is empty for a file that holds no drawing. */
export type Drawing = {
  shapes: [id: string, { x: number; y: number; width: number; height: number }][];
  edges: [id: string, points: [x: number, y: number][]][];
};

export type DiagramNode = {
  id: string;
  /** Empty when the author gave none. */
  name: string;
  kind: keyof typeof KIND_WORDS;
  /** Its scope: the process or the sub-process that holds it. */
  process: string;
  role: Role;
  /** What an event catches or throws. */
  triggers?: Trigger[];
  /** The activity that a boundary event is attached to. */
  host?: string;
  /** Of a boundary event, or the start of an event sub-process. */
  interrupts?: boolean;
  /** The scope that a sub-process runs: its own id, or that of the process that it calls. */
  body?: string;
  /** It runs only to compensate for another activity. */
  undoes?: boolean;
  /** How many times an activity runs for each token. Between `least` and `most`, a player decides. */
  repeats?: { marker: "loop" | "multi-instance"; least: number; most?: number };
};

/** A throw reaches a catch of the same `type` and `code`. The code is empty when the author gave none. */
export type Trigger = { type: TriggerType; code: string };

/** `id` is that of the lane, or failing that of the pool or the process. */
export type Role = { id: string; name: string };

/** A `conditional` flow has a condition or is the default. Conditions are never evaluated: a player decides. */
export type Flow = { id: string; name: string; from: string; to: string; conditional: boolean; isDefault?: boolean };

/** An end that is no node, such as a pool, is the world outside. */
export type Message = { id: string; name: string; from: string; to: string };

/** A `collapsed` pool shows no process, and nobody plays it. */
export type Pool = { id: string; name: string; collapsed: boolean };

const KIND_WORDS = {
  task: "task",
  "sub-process": "sub-process",
  "event-sub-process": "event sub-process",
  start: "start event",
  end: "end event",
  catch: "catch event",
  throw: "throw event",
  boundary: "boundary event",
  exclusive: "exclusive gateway",
  parallel: "parallel gateway",
  inclusive: "inclusive gateway",
  "event-based": "event-based gateway",
};

/** How a message names an element, so that its author can find it. */
export function mention(kind: string, { id, name }: { id: string; name: string }): string {
  return name ? `${kind} "${name}" (${id})` : `${kind} ${id}`;
}

export function mentionNode(node: DiagramNode): string {
  return mention(KIND_WORDS[node.kind], node);
}

export function triggerOf({ triggers }: DiagramNode, type: Trigger["type"]): Trigger | undefined {
  return triggers?.find((trigger) => trigger.type === type);
}

export const throws = ({ kind }: DiagramNode): boolean => kind === "throw" || kind === "end";

/** An error or an escalation with no code matches any. A signal or a link must have the same one. */
export function catches(node: DiagramNode, { type, code }: Trigger): boolean {
  const isLoose = type !== "signal" && type !== "link";
  const matches = (own: Trigger) => own.type === type && (own.code === code || (isLoose && !(own.code && code)));
  return !throws(node) && (node.triggers ?? []).some(matches);
}
