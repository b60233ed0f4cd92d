import type { Strategy } from "../../strategy.ts";
import type { Patrol, Ruleset, Trait } from "./ruleset.ts";

/** What a strategy's tasks may be. Each has the phrases `task.<id>` and `task.<id>.hint`. */
export const TASKS = ["take-posts", "hold-posts", "guard-flag", "chase", "raid", "scout"] as const;
export type TaskId = (typeof TASKS)[number];

/** What its conditions may ask of the view. Each has the phrase `fact.<id>`. The last two are 0 or 1. */
export const FACTS = [
  "round",
  "rounds-left",
  "children",
  "posts",
  "free-posts",
  "post-lead",
  "point-lead",
  "team-lead",
  "rivals-in-sight",
  "rivals-near-base",
  "flag-lost",
  "flag-carried",
] as const;
export type Fact = (typeof FACTS)[number];

/** A need names a patrol, or this for a child of any. Tokens go to recruit for the needs that are not met. */
export const ANY_CHILD = "child";

/** Bring the flag home, hold the most posts, or keep what is one's own and tag out whoever comes. */
export const GOALS = ["flag", "posts", "defence"] as const;
export type Goal = (typeof GOALS)[number];

/** What the generator is asked for. It makes a strategy of this and of each match's rules. */
export type Commission = {
  goal: Goal;
  /** From -2 to 2: how much more than its worth a trait is prized. Prizing `cost` is liking cheap children. */
  tastes: Partial<Record<Trait, number>>;
  constraints: {
    /** Patrols that it never recruits. */
    without: Patrol[];
    /** The first round in which it may set out for the rival's flag. */
    raidFrom: number;
    /** How many children always stay by its own flag. */
    guards: number;
  };
};

/** A row of the script's `strategies` has a `name`, a `hint` and one of these. */
export type Authored = { graph: Strategy } | { generate: Commission };

/** In the `found` of a checked work: the graph of each generated strategy, under the default rules and a few draws. */
export type Generated = Record<string, { seed: number | null; patrols: Ruleset["patrols"]; graph: Strategy }[]>;
