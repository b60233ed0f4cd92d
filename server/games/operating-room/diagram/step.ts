import type { Localised } from "../../../../shared/text.ts";
import type { DiagramNode, Flow, Role } from "./diagram.ts";

/** Something that a player does to move a token: a task, one way out of a choice, or an event from outside. */
export type Step = {
  /**
   * That of the task, the event, the flow chosen or the start event chosen. A decision that is drawn as no element
   * has its node's id, then `.again` or `.done`.
   */
  id: string;
  /** The id of what stands for it in the drawing. */
  element: string;
  kind: "task" | "decision" | "event";
  /** `words`, in English. */
  name: string;
  words: Localised;
  node: DiagramNode;
  role: Role;
  /** Where its token waits. A boundary event and the start of an event sub-process have none of their own. */
  place: number | undefined;
  /**
   * Set for an event that may happen, and that nobody waits for. It either takes a token that would have gone another
   * way, or starts something alongside.
   */
  optional?: "instead" | "alongside";
  effect: Effect;
};

export type Effect =
  | { type: "work" | "happen" | "start" | "again" | "stop" | "go-on"; flow?: never }
  /** `take` a flow out of a choice, `pick` one of several, or let the event that it leads to `win`. */
  | { type: "take" | "pick" | "win"; flow: Flow };
