import type { Text } from "../../text.ts";
import type { Lapse } from "./actions.ts";
import type { Patrol, Ruleset, Side } from "./ruleset.ts";
import type { Result } from "./view.ts";

/** What one side got from one patrol. `soaked` is what its balloons took off rivals, and `lost` were tagged out. */
export type PatrolAccount = { recruited: number; spent: number; soaked: number; captures: number; lost: number };

export type Account = {
  /** Null where a person played. */
  bot: string | null;
  patrols: Record<Patrol, PatrolAccount>;
  unspent: number;
  points: number;
  /** The round of its first throw. */
  firstAttack: number | null;
  lapses: { round: number; reason: Lapse; loses: "turn" | "match" }[];
};

/** How a side stood when a round ended. `team` is what its children on the field had cost. */
export type Tally = { points: number; posts: number; team: number };

/** The arena's part of the debrief. */
export type Details = {
  /** Null when the match was stopped before its end. */
  result: Result | null;
  rules: Ruleset;
  /** What a token buys in each patrol, as the strategies' generator reckons it. The best has 100. */
  worth: Record<Patrol, number>;
  sides: Record<Side, Account>;
  rounds: ({ round: number; tick: number } & Record<Side, Tally>)[];
  turningPoints: { round: number; tick: number; side: Side; text: Text }[];
};
