import type { GameEvent } from "../../event.ts";
import type { Lapse } from "./actions.ts";
import type { Cell } from "./field.ts";
import type { Patrol, Side } from "./ruleset.ts";
import type { Result } from "./view.ts";

/**
 * `seat` is the side that acted. All are for everyone except `spending`, of which every turn has exactly one: events are
 * numbered, so a hidden one that came only sometimes would show as a gap. Walks are in the `side` entities.
 */
export type ArenaEvent =
  | GameEvent<"turn", { round: number; side: Side }>
  | GameEvent<"spending", { recruits: Patrol[]; spent: number }>
  /** `dry` is what the target has left. At 0 it is tagged out. */
  | GameEvent<"throw", { from: Cell; at: Cell; patrol: Patrol; target: Patrol; soaked: number; dry: number }>
  | GameEvent<"capture", { at: Cell; from: Side | null }>
  /** `of` is the side whose flag it is. It goes back to its base when its carrier is tagged out. */
  | GameEvent<"flag", { of: Side; at: Cell; what: "taken" | "returned" }>
  | GameEvent<"lapse", { reason: Lapse; loses: "turn" | "match" }>
  | GameEvent<"result", Result>;
