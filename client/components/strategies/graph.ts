import type { Json } from "../../../shared/json.ts";
import { fieldsOf, isFields, listOf } from "../../../shared/paths.ts";
import { type Behaviour, type Condition, childrenOf, type Need, type Strategy } from "../../../shared/strategy.ts";

const textOf = (value: Json | undefined) => (typeof value === "string" ? value : "");
const numberOf = (value: Json | undefined) => (typeof value === "number" ? value : 0);

const needsOf = (value: Json | undefined): Need[] =>
  listOf(value).map((need) => ({ resource: textOf(fieldsOf(need).resource), count: numberOf(fieldsOf(need).count) }));

const preferencesOf = (value: Json | undefined) =>
  Object.fromEntries(Object.entries(fieldsOf(value)).map(([kind, liking]) => [kind, numberOf(liking)]));

function conditionOf(value: Json): Condition {
  const { fact, atLeast, atMost } = fieldsOf(value);
  return {
    fact: textOf(fact),
    ...(typeof atLeast === "number" && { atLeast }),
    ...(typeof atMost === "number" && { atMost }),
  };
}

function behaviourOf(value: Json | undefined): Behaviour {
  const { kind, task, indispensable, reinforcing, preferences, states, transitions, children } = fieldsOf(value);
  if (kind === "logical")
    return {
      kind,
      states: listOf(states).map(textOf),
      transitions: listOf(transitions)
        .map(fieldsOf)
        .map(({ from, to, when }) => ({
          ...(typeof from === "string" && { from }),
          to: textOf(to),
          when: listOf(when).map(conditionOf),
        })),
    };
  if (kind === "parallel")
    return {
      kind,
      children: listOf(children)
        .map(fieldsOf)
        .map(({ behaviour, importance }) => ({ behaviour: textOf(behaviour), importance: numberOf(importance) })),
    };
  return {
    kind: "task",
    task: textOf(task),
    indispensable: needsOf(indispensable),
    reinforcing: needsOf(reinforcing),
    ...(isFields(preferences) && { preferences: preferencesOf(preferences) }),
  };
}

/** A draft's graph may hold anything. This gives it a strategy's shape, though it may still have cycles and loose ends. */
export function graphOf(value: Json | undefined): Strategy {
  const { root, behaviours, preferences } = fieldsOf(value);
  const rows = Object.entries(fieldsOf(behaviours)).map(([id, behaviour]) => [id, behaviourOf(behaviour)]);
  return { root: textOf(root), behaviours: Object.fromEntries(rows), preferences: preferencesOf(preferences) };
}

export const behaviourIn = ({ behaviours }: Strategy, id: string): Behaviour | undefined =>
  Object.hasOwn(behaviours, id) ? behaviours[id] : undefined;

/** A behaviour and all that it leads to, each once and before its children. */
export function reachedFrom(graph: Strategy, id: string, reached = new Set<string>()): Set<string> {
  const behaviour = behaviourIn(graph, id);
  if (!behaviour || reached.has(id)) return reached;
  reached.add(id);
  for (const child of childrenOf(behaviour)) reachedFrom(graph, child, reached);
  return reached;
}

/** Each running behaviour by the ids that lead to it, since a shared one may run twice. They come parents first. */
export function runningWays<Running extends { behaviour: string }>(graph: Strategy, running: readonly Running[]) {
  const ways = new Map<string, Running>();
  let next = 0;
  function take(above: string[]): void {
    const each = running[next++];
    if (!each) return;
    const way = [...above, each.behaviour];
    ways.set(String(way), each);
    const behaviour = behaviourIn(graph, each.behaviour);
    const count = behaviour?.kind === "parallel" ? behaviour.children.length : Number(behaviour?.kind === "logical");
    for (let child = 0; child < count; child++) take(way);
  }
  take([]);
  return ways;
}
