import type { Pair } from "../../../shared/pairs.ts";
import type { Path } from "../../../shared/problem.ts";
import { childrenOf, type Strategy } from "../../../shared/strategy.ts";
import { sum } from "../range.ts";

/** Behaviours may be shared, so a small graph could otherwise run millions of tasks. */
export const MOST_RUNNING_TASKS = 32;

export type GraphFault = { path: Path; words: Pair };

/** What would keep a strategy from running. Whether its tasks, facts and resources exist is for the game to say. */
export function faultsOf(strategy: Strategy): GraphFault[] {
  const faults = [...brokenLinks(strategy)];
  if (faults.length > 0) return faults;
  const { root, behaviours } = strategy;
  const widths = new Map<string, number | "open">();
  function widthOf(id: string): number {
    const [known, behaviour] = [widths.get(id), behaviours[id]];
    if (known === "open")
      faults.push({ path: ["behaviours", id], words: [`“${id}” contains itself`, `« ${id} » se contient lui-même`] });
    if (known !== undefined || !behaviour) return known === "open" ? 0 : (known ?? 0);
    widths.set(id, "open");
    const below = childrenOf(behaviour).map(widthOf);
    const width = behaviour.kind === "parallel" ? sum(below) : Math.max(1, ...below);
    widths.set(id, width);
    return width;
  }
  for (const id of Object.keys(behaviours)) widthOf(id);
  if (widthOf(root) > MOST_RUNNING_TASKS) {
    const most = MOST_RUNNING_TASKS;
    const words: Pair = [
      `more than ${most} tasks could run at once`,
      `plus de ${most} tâches pourraient tourner à la fois`,
    ];
    faults.push({ path: ["root"], words });
  }
  return faults;
}

function* brokenLinks({ root, behaviours }: Strategy): Generator<GraphFault> {
  const missing = (id: string): Pair => [`there is no behaviour “${id}”`, `il n’y a pas de comportement « ${id} »`];
  if (!Object.hasOwn(behaviours, root)) yield { path: ["root"], words: missing(root) };
  for (const [id, behaviour] of Object.entries(behaviours)) {
    for (const [at, child] of childrenOf(behaviour).entries()) {
      const place = behaviour.kind === "logical" ? ["states", at] : ["children", at, "behaviour"];
      if (!Object.hasOwn(behaviours, child)) yield { path: ["behaviours", id, ...place], words: missing(child) };
    }
    if (behaviour.kind !== "logical") continue;
    for (const [at, transition] of behaviour.transitions.entries()) {
      const path = ["behaviours", id, "transitions", at];
      for (const end of ["from", "to"] as const) {
        const state = transition[end];
        if (state === undefined || behaviour.states.includes(state)) continue;
        yield {
          path: [...path, end],
          words: [
            `“${state}” is not one of this behaviour’s states`,
            `« ${state} » n’est pas un état de ce comportement`,
          ],
        };
      }
      for (const [index, { atLeast = -Infinity, atMost = Infinity }] of transition.when.entries())
        if (atLeast > atMost)
          yield {
            path: [...path, "when", index],
            words: ["no value is within these bounds", "aucune valeur n’est entre ces bornes"],
          };
    }
  }
}

/** The behaviours that can never run, because nothing leads to them from the root. */
export function unreached({ root, behaviours }: Strategy): string[] {
  const reached = new Set([root]);
  for (const id of reached) {
    const behaviour = behaviours[id];
    if (!behaviour) continue;
    const entered =
      behaviour.kind === "logical"
        ? [behaviour.states[0], ...behaviour.transitions.map(({ to }) => to)]
        : childrenOf(behaviour);
    for (const child of entered) reached.add(child as string);
  }
  return Object.keys(behaviours).filter((id) => !reached.has(id));
}
