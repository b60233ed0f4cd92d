import type { Json } from "../../../shared/json.ts";
import { fieldsOf, listOf, valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";

/** A draft's tree may hold anything, so these read it as JSON. A node's address is its path from the tree's root. */

export const LEAVES = ["do", "check"] as const;
export const GROUPS = ["sequence", "first", "repeat", "run"] as const;
export type Group = (typeof GROUPS)[number];
/** A `hole` is a place that awaits a node. */
export type Kind = (typeof LEAVES)[number] | Group | "hole";

export const kindOf = (node: Json | undefined): Kind =>
  [...LEAVES, ...GROUPS].find((kind) => kind in fieldsOf(node)) ?? "hole";

export const isGroup = (kind: Kind): kind is Group => GROUPS.includes(kind as Group);

/** Where a node's branches are, in the order in which a cursor numbers them. */
export function slotsOf(node: Json | undefined): Path[] {
  const [kind, fields] = [kindOf(node), fieldsOf(node)];
  if (kind === "sequence" || kind === "first") return listOf(fields[kind]).map((_, at) => [kind, at]);
  if (kind === "run") return [["run"], ...Object.keys(fieldsOf(fields.on)).map((signal) => ["on", signal])];
  return kind === "repeat" ? [["repeat"]] : [];
}

export const branchesAt = (tree: Json | undefined, at: Path): Path[] =>
  slotsOf(valueAt(tree, at)).map((slot) => [...at, ...slot]);

/** Every node, each before its branches. */
export function addressesIn(tree: Json | undefined, from: Path = []): Path[] {
  return [from, ...branchesAt(tree, from).flatMap((branch) => addressesIn(tree, branch))];
}

export const isListed = (at: Path): boolean => typeof at.at(-1) === "number";

/** The signal that a node answers, if it is an interruption's. */
export const signalAt = (at: Path): string | undefined => (at.at(-2) === "on" ? String(at.at(-1)) : undefined);

export const parentOf = (at: Path): Path | undefined =>
  at.length === 0 ? undefined : at.slice(0, isListed(at) || signalAt(at) !== undefined ? -2 : -1);

export const keyOf = (at: Path): string => JSON.stringify(at);

export function levelsOf(node: Json | undefined): number {
  return 1 + Math.max(0, ...slotsOf(node).map((slot) => levelsOf(valueAt(node, slot))));
}
