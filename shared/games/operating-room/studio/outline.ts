import type { Json } from "../../../json.ts";

/** The name under which a work that was not made from a script keeps its diagram. */
export const DIAGRAM_FILE = "diagram.bpmn";

/** What the server tells the editor of a work's diagram. */
export type Outline = {
  /** What players do: tasks, ways out of a choice, and events. One `element` may stand for several, as a loop does. */
  steps: { id: string; kind: "task" | "decision" | "event"; element: string; lane: string }[];
  ends: { id: string; name: string }[];
  /** The id of every node and flow. */
  elements: string[];
  /** The rows that stand in for those that the script lacks, so that what has just been drawn plays at once. */
  defaults: { actions: Record<string, Json>; seats: Record<string, Json> };
};

/** A trace counts under this key the runs that a No-Go ended while a step was due. */
export const stoppedAt = (step: string): string => `no-go ${step}`;
