/** Behaviour trees, for the interpreter that runs them and the pages that draw them. */

/** Does one of a game's own acts. What `with` and `seconds` mean is the act's business. */
export type Act = { do: string; with?: string; seconds?: number };

/** A behaviour tree as plain data. */
export type Tree =
  | Act
  /** Succeeds if one of a game's own conditions holds. */
  | { check: string }
  /** Each in turn, until one fails. */
  | { sequence: Tree[] }
  /** Each in turn, until one succeeds. */
  | { first: Tree[] }
  /** Again and again, until it fails. */
  | { repeat: Tree }
  /** An event named in `on` interrupts whatever is running here, and its tree runs instead. */
  | { run: Tree; on: Record<string, Tree> };

export const MOST_BRANCHES = 30;
export const MOST_LEVELS = 12;
export const MOST_SECONDS = 600;

export function branchesOf(tree: Tree): Tree[] {
  if ("sequence" in tree) return tree.sequence;
  if ("first" in tree) return tree.first;
  if ("repeat" in tree) return [tree.repeat];
  return "run" in tree ? [tree.run, ...Object.values(tree.on)] : [];
}
