import {
  type Behaviour,
  type Condition,
  childrenOf,
  type Logical,
  type Mind,
  type Strategy,
  type Task,
} from "../../../shared/strategy.ts";
import { sum } from "../range.ts";

/** What a game tells a strategy of the moment. A fact that is left out holds no condition. */
export type Facts = Readonly<Record<string, number>>;

/** A behaviour that runs now. `share`, from 0 to 1, is the part of all resources to which importance entitles it. */
export type Running = { behaviour: string; share: number; children: Running[]; task?: Task };

export function holds({ fact, atLeast = -Infinity, atMost = Infinity }: Condition, facts: Facts): boolean {
  const value = facts[fact];
  return value !== undefined && value >= atLeast && value <= atMost;
}

/**
 * Takes at most one transition in each logical behaviour that runs. One that does not run forgets its state, and starts
 * from its first when it next does. The strategy must be one in which `faultsOf` finds nothing.
 */
export function step(strategy: Strategy, before: Mind, facts: Facts): { root: Running; mind: Mind } {
  const mind: Mind = {};
  function run(id: string, share: number): Running {
    const behaviour = strategy.behaviours[id] as Behaviour;
    if (behaviour.kind === "task") return { behaviour: id, share, children: [], task: behaviour };
    if (behaviour.kind === "logical") {
      const state = nextState(behaviour, before[id], facts);
      mind[id] = state;
      return { behaviour: id, share, children: [run(state, share)] };
    }
    const total = sum(behaviour.children.map(({ importance }) => importance));
    const children = behaviour.children.map((child) => run(child.behaviour, (share * child.importance) / total));
    return { behaviour: id, share, children };
  }
  return { root: run(strategy.root, 1), mind };
}

/** A transition to the present state counts too, and so holds the machine there against those that follow it. */
function nextState({ states, transitions }: Logical, remembered: string | undefined, facts: Facts): string {
  const state = states.find((each) => each === remembered) ?? (states[0] as string);
  const taken = transitions.find(({ from = state, when }) => from === state && when.every((it) => holds(it, facts)));
  return taken?.to ?? state;
}

/** The behaviours that ran in the step which gave this mind. */
export function behavioursIn({ root, behaviours }: Strategy, mind: Mind): string[] {
  const ran = new Set([root]);
  for (const id of ran) {
    const behaviour = behaviours[id] as Behaviour;
    for (const child of childrenOf(behaviour)) if (behaviour.kind === "parallel" || child === mind[id]) ran.add(child);
  }
  return [...ran];
}

/** A behaviour, and then all that run under it. */
export const flattened = (running: Running): Running[] => [running, ...running.children.flatMap(flattened)];
