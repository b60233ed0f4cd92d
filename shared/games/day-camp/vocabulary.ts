import { COMMONS, DIRECTOR } from "./backdrop.ts";
import { POSES } from "./entities.ts";
import { SAYINGS } from "./phrases/sayings.ts";
import { WORDS } from "./phrases/words.ts";

/** The words that a script's goals and trees may use. */

export const ORDERS = ["activity", "play", "meal", "rest"] as const;
export type OrderKind = (typeof ORDERS)[number];

export const CONDITIONS = [
  "frozen",
  "quarrelling",
  "has-errand",
  "has-deed",
  "missing",
  "searching",
  "in-danger",
  "could-eat",
  "wronged-by-a-child",
  "wronged-a-child",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** `other` is whoever the goal in hand is about. */
export const DESTINATIONS = [
  "group",
  "canteen",
  "table",
  "hammocks",
  "green",
  "gate",
  "hideout",
  "refuge",
  "counsellor",
  "other",
] as const;
export type Destination = (typeof DESTINATIONS)[number];

/** Each act, and what its `with` may be. */
export const ACTS = {
  walk: DESTINATIONS,
  run: DESTINATIONS,
  pose: POSES,
  say: Object.keys(SAYINGS),
  "take-part": [],
  play: [],
  queue: [],
  eat: [],
  sleep: [],
  deed: [],
  attend: [],
  search: [],
  "pick-quarrel": [],
  tell: [],
  apologise: [],
} satisfies Record<string, readonly string[]>;
export type ActName = keyof typeof ACTS;

/** The acts that heed `seconds`. Without it, the endless ones go on until another goal takes over. */
export const ENDLESS_ACTS: readonly string[] = ["pose", "take-part", "play", "sleep"] satisfies ActName[];
export const TIMED_ACTS: readonly string[] = ["eat", "deed", "attend"] satisfies ActName[];

/** What can interrupt a tree. */
export const SIGNALS = ["called", "comforted", "thunder"] as const;
export type Signal = (typeof SIGNALS)[number];

/** What a child may do to get or keep a resource. A child's `never` bars some. */
export const DEEDS = [
  "fetch",
  "snatch",
  "chat",
  "show-off",
  "tease",
  "console",
  "wait",
  "jump",
  "stand-up",
  "tell",
] as const;
export type DeedKind = (typeof DEEDS)[number];

export const NORMS = ["kindness", "fairness", "obedience", "excellence"] as const;
export type Norm = (typeof NORMS)[number];

/** No child, counsellor, activity or fear may have one of these as its id. */
export const RESERVED_IDS = [DIRECTOR, "cook", ...COMMONS, ...Object.keys(WORDS)];
