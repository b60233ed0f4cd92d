/** Strategies after Chopinaud and Lemaître (2015), for the library that runs them and the pages that draw them. */

/** Holds while one of a game's own facts is within the bounds that are given. */
export type Condition = { fact: string; atLeast?: number; atMost?: number };

/** `resource` is a kind of resource, or a family of kinds. */
export type Need = { resource: string; count: number };

/** By kind of resource, how gladly it is chosen. One that is left out counts 1, and one at 0 is never asked for. */
export type Preferences = Record<string, number>;

/** One of a game's own tasks. It runs only with all that is `indispensable`, and does better with `reinforcing`. */
export type Task = {
  kind: "task";
  task: string;
  indispensable: Need[];
  reinforcing: Need[];
  /** These multiply the strategy's. */
  preferences?: Preferences;
};

/** Taken when all of `when` hold. Without `from`, it leaves any state. */
export type Transition = { from?: string; to: string; when: Condition[] };

/** A state machine that runs one of its `states`, at first the first. Of its transitions, the first that holds counts. */
export type Logical = { kind: "logical"; states: string[]; transitions: Transition[] };

/** Runs all its children, which share its resources in proportion to their importance. */
export type Parallel = { kind: "parallel"; children: { behaviour: string; importance: number }[] };

export type Behaviour = Task | Logical | Parallel;

/** Behaviours name their children by id, so two may share one. None may contain itself. */
export type Strategy = { root: string; behaviours: Record<string, Behaviour>; preferences: Preferences };

/** The state that each logical behaviour is in. It is all that a strategy remembers from one turn to the next. */
export type Mind = Record<string, string>;

export const MOST_BEHAVIOURS = 40;
export const MOST_CHILDREN = 8;
export const MOST_TRANSITIONS = 20;
export const MOST_CONDITIONS = 5;
export const MOST_NEEDS = 5;

export function childrenOf(behaviour: Behaviour): string[] {
  if (behaviour.kind === "task") return [];
  return behaviour.kind === "logical" ? behaviour.states : behaviour.children.map((child) => child.behaviour);
}
