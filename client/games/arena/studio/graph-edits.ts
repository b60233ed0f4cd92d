/** Edits that touch several places of a graph at once. Each gives a new graph, in which no reference is left dangling. */

import { ANY_CHILD } from "../../../../shared/games/arena/strategies.ts";
import { idFrom } from "../../../../shared/script.ts";
import { type Behaviour, childrenOf, type Strategy } from "../../../../shared/strategy.ts";
import { behaviourIn, reachedFrom } from "../../../components/strategies/graph.ts";

export type GroupKind = "logical" | "parallel";

const groupOf = (kind: GroupKind, children: string[]): Behaviour =>
  kind === "logical"
    ? { kind, states: children, transitions: [] }
    : { kind, children: children.map((behaviour) => ({ behaviour, importance: 1 })) };

export const freshTask = (task: string): Behaviour => ({
  kind: "task",
  task,
  indispensable: [],
  reinforcing: [{ resource: ANY_CHILD, count: 3 }],
});

export const freeId = (graph: Strategy, name: string) => idFrom(name, Object.keys(graph.behaviours));

export const withBehaviour = (graph: Strategy, id: string, behaviour: Behaviour): Strategy => ({
  ...graph,
  behaviours: { ...graph.behaviours, [id]: behaviour },
});

/** Whatever led to `from` now leads to `to`. */
function redirected(graph: Strategy, from: string, to: string): Strategy {
  const swap = (id: string) => (id === from ? to : id);
  const rewired = (behaviour: Behaviour): Behaviour => {
    if (behaviour.kind === "task") return behaviour;
    if (behaviour.kind === "parallel")
      return {
        ...behaviour,
        children: behaviour.children.map((child) => ({ ...child, behaviour: swap(child.behaviour) })),
      };
    const transitions = behaviour.transitions.map((each) => ({
      ...each,
      ...(each.from !== undefined && { from: swap(each.from) }),
      to: swap(each.to),
    }));
    return { ...behaviour, states: behaviour.states.map(swap), transitions };
  };
  const rows = Object.entries(graph.behaviours).map(([id, behaviour]) => [id, rewired(behaviour)]);
  return { ...graph, root: swap(graph.root), behaviours: Object.fromEntries(rows) };
}

export function renamed(graph: Strategy, from: string, to: string): Strategy {
  const moved = redirected(graph, from, to);
  const rows = Object.entries(moved.behaviours).map(([id, behaviour]) => [id === from ? to : id, behaviour]);
  return { ...moved, behaviours: Object.fromEntries(rows) };
}

/** A new group takes a behaviour's place, and has it as its only child. */
export const wrapped = (graph: Strategy, id: string, kind: GroupKind, group: string): Strategy =>
  withBehaviour(redirected(graph, id, group), group, groupOf(kind, [id]));

/** A group keeps its children, but not its transitions or their importance. */
export function turned(graph: Strategy, id: string, kind: GroupKind): Strategy {
  const group = behaviourIn(graph, id);
  return group && group.kind !== kind ? withBehaviour(graph, id, groupOf(kind, childrenOf(group))) : graph;
}

export function withChild(graph: Strategy, id: string, child: string): Strategy {
  const group = behaviourIn(graph, id);
  if (group?.kind === "logical") return withBehaviour(graph, id, { ...group, states: [...group.states, child] });
  if (group?.kind !== "parallel") return graph;
  return withBehaviour(graph, id, { ...group, children: [...group.children, { behaviour: child, importance: 1 }] });
}

/** The child's transitions go with it, and so does every behaviour that only it led to. */
export function withoutChild(graph: Strategy, id: string, child: string): Strategy {
  const group = behaviourIn(graph, id);
  if (!group || group.kind === "task") return graph;
  const cut = withBehaviour(
    graph,
    id,
    group.kind === "parallel"
      ? { ...group, children: group.children.filter(({ behaviour }) => behaviour !== child) }
      : {
          ...group,
          states: group.states.filter((state) => state !== child),
          transitions: group.transitions.filter(({ from, to }) => from !== child && to !== child),
        },
  );
  const [before, after] = [reachedFrom(graph, graph.root), reachedFrom(cut, cut.root)];
  const kept = Object.entries(cut.behaviours).filter(([each]) => after.has(each) || !before.has(each));
  return { ...cut, behaviours: Object.fromEntries(kept) };
}

/** The behaviours that a group could take as a child: those that it lacks, and that do not lead back to it. */
export function adoptable(graph: Strategy, id: string): string[] {
  const group = behaviourIn(graph, id);
  const own = group ? childrenOf(group) : [];
  return Object.keys(graph.behaviours).filter((each) => !own.includes(each) && !reachedFrom(graph, each).has(id));
}
