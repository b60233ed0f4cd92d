import { type Act, branchesOf, type Tree } from "../../../shared/behaviour.ts";

export type { Act, Tree };

export type Status = "running" | "success" | "failure";

/** Where a character is in a tree: the branch taken at each depth, and when the act in hand began. It is plain JSON. */
export type Cursor = { path: number[]; since: number | null };

export const atTheRoot = (): Cursor => ({ path: [], since: null });

export interface Actor {
  holds(condition: string): boolean;
  /** `elapsed` is 0 when the act begins. */
  perform(act: Act, elapsed: number): Status;
}

export function runningNode(tree: Tree, { path }: Cursor): Tree {
  return path.reduce((node, branch) => branchesOf(node)[branch] ?? node, tree);
}

/** Goes on from the cursor until an act is still running or the tree ends. `events` came since the last step. */
export function step(tree: Tree, cursor: Cursor, actor: Actor, now: number, events: readonly string[] = []): Status {
  const { path } = cursor;

  function enter(depth: number, branch: number): void {
    path.length = depth;
    path.push(branch);
    cursor.since = null;
  }

  function visit(node: Tree, depth: number): Status {
    if ("check" in node) return actor.holds(node.check) ? "success" : "failure";
    if ("do" in node) {
      cursor.since ??= now;
      return actor.perform(node, now - cursor.since);
    }
    if (path.length <= depth) enter(depth, 0);
    const branches = branchesOf(node);
    if ("run" in node) {
      const handler = Object.keys(node.on).findIndex((event) => events.includes(event));
      if (handler >= 0) enter(depth, handler + 1);
    }
    const goesOnAfter = "sequence" in node ? "success" : "first" in node ? "failure" : undefined;
    for (let at = path[depth] as number; ; enter(depth, ++at)) {
      const branch = branches[at];
      if (!branch) return goesOnAfter ?? "failure";
      const status = visit(branch, depth + 1);
      if ("repeat" in node && status === "success") {
        // The next round waits for the next step, so a round that takes no time cannot hang the game.
        enter(depth, 0);
        return "running";
      }
      if (status !== goesOnAfter) return status;
    }
  }

  const status = visit(tree, 0);
  if (status !== "running") Object.assign(cursor, atTheRoot());
  return status;
}
