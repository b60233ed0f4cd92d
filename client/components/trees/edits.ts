import { MOST_BRANCHES, MOST_LEVELS } from "../../../shared/behaviour.ts";
import type { Json } from "../../../shared/json.ts";
import { fieldsOf, isWithin, listOf, valueAt, withValue } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import {
  addressesIn,
  branchesAt,
  type Group,
  isGroup,
  isListed,
  keyOf,
  kindOf,
  levelsOf,
  parentOf,
  signalAt,
} from "./nodes.ts";

/** A changed tree, and the node to select in it. An edit that cannot be made gives undefined. */
export type Edited = { tree: Json; at: Path };
export type Side = "before" | "after" | "inside";

export const HOLE: Json = {};

export function grouped(kind: Group, branches: readonly Json[]): Json {
  if (kind === "sequence" || kind === "first") return { [kind]: [...branches] };
  const [branch = HOLE] = branches;
  return kind === "run" ? { run: branch, on: {} } : { repeat: branch };
}

/** A draft that is already past a limit can still be made smaller. */
function withinLimits(before: Json, edited: Edited): Edited | undefined {
  const widest = (tree: Json) => Math.max(...addressesIn(tree).map((at) => branchesAt(tree, at).length));
  const fits = (size: (tree: Json) => number, most: number) => size(edited.tree) <= Math.max(most, size(before));
  return fits(levelsOf, MOST_LEVELS) && fits(widest, MOST_BRANCHES) ? edited : undefined;
}

function spliced(tree: Json, at: Path, removed: number, nodes: readonly Json[]): Json {
  const list = at.slice(0, -1);
  return withValue(tree, list, listOf(valueAt(tree, list)).toSpliced(at.at(-1) as number, removed, ...nodes));
}

/** A hole is filled. Where there is room for one node alone, the two become a sequence. */
function placed(tree: Json, target: Path, side: Side, node: Json): Edited {
  const there = valueAt(tree, target) ?? null;
  const kind = kindOf(there);
  if (kind === "hole") return { tree: withValue(tree, target, node), at: target };
  if (side === "inside" && (kind === "repeat" || kind === "run")) {
    const slot = [...target, kind];
    return placed(tree, slot, kindOf(valueAt(tree, slot)) === "sequence" ? "inside" : "after", node);
  }
  if (side === "inside" && isGroup(kind)) {
    const at = [...target, kind, branchesAt(tree, target).length];
    return { tree: spliced(tree, at, 0, [node]), at };
  }
  const offset = side === "before" ? 0 : 1;
  if (!isListed(target)) {
    const sequence = grouped("sequence", [there].toSpliced(offset, 0, node));
    return { tree: withValue(tree, target, sequence), at: [...target, "sequence", offset] };
  }
  const at = target.with(-1, (target.at(-1) as number) + offset);
  return { tree: spliced(tree, at, 0, [node]), at };
}

export const insert = (tree: Json, target: Path, side: Side, node: Json) =>
  withinLimits(tree, placed(tree, target, side, node));

/** A node that its parent cannot do without leaves a hole. */
export function remove(tree: Json, at: Path): Edited {
  const parent = parentOf(at);
  if (!parent || (!isListed(at) && signalAt(at) === undefined)) return { tree: withValue(tree, at, HOLE), at };
  const left = withValue(tree, at, undefined);
  const siblings = isListed(at) ? branchesAt(left, parent) : [];
  return { tree: left, at: siblings[at.at(-1) as number] ?? siblings.at(-1) ?? parent };
}

export function move(tree: Json, from: Path, target: Path, side: Side): Edited | undefined {
  if (isWithin(target, from) || kindOf(valueAt(tree, from)) === "hole") return undefined;
  // Each step shifts addresses, so the node and the place that it leaves are followed by their identity.
  const [node, left] = [{ ...fieldsOf(valueAt(tree, from)) }, { check: null }] as [Json, Json];
  const find = (within: Json, sought: Json) => addressesIn(within).find((at) => valueAt(within, at) === sought) as Path;
  const both = placed(withValue(tree, from, left), target, side, node).tree;
  const moved = remove(both, find(both, left)).tree;
  return withinLimits(tree, { tree: moved, at: find(moved, node) });
}

export const DIRECTIONS = ["up", "down", "out", "in"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** One step: past a sibling, out to after its parent, or into the group above it, or else the one below. */
export function shift(tree: Json, at: Path, direction: Direction): Edited | undefined {
  const parent = parentOf(at);
  if (!parent) return undefined;
  if (direction === "out") return parent.length > 0 ? move(tree, at, parent, "after") : undefined;
  const siblings = isListed(at) ? branchesAt(tree, parent) : [];
  const index = siblings.findIndex((each) => keyOf(each) === keyOf(at));
  const [above, below] = [siblings[index - 1], siblings[index + 1]];
  if (direction === "up") return above && move(tree, at, above, "before");
  if (direction === "down") return below && move(tree, at, below, "after");
  const group = [above, below].find((each) => each && isGroup(kindOf(valueAt(tree, each))));
  return group && move(tree, at, group, "inside");
}

export const wrap = (tree: Json, at: Path, kind: Group) =>
  withinLimits(tree, { tree: withValue(tree, at, grouped(kind, [valueAt(tree, at) ?? HOLE])), at });

/** Puts a group's branches in its place. Those that answer signals would have nowhere to go, so they prevent it. */
export function unwrap(tree: Json, at: Path): Edited | undefined {
  const branches = branchesAt(tree, at);
  const nodes = branches.map((branch) => valueAt(tree, branch) ?? HOLE);
  if (nodes.length === 0 || branches.some((branch) => signalAt(branch) !== undefined)) return undefined;
  if (isListed(at)) return withinLimits(tree, { tree: spliced(tree, at, 1, nodes), at });
  return nodes.length === 1 ? { tree: withValue(tree, at, nodes[0]), at } : undefined;
}

export function duplicate(tree: Json, at: Path): Edited | undefined {
  const node = valueAt(tree, at) ?? HOLE;
  return kindOf(node) === "hole" ? undefined : insert(tree, at, "after", node);
}
