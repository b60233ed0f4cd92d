/** What passes between the server and a bot on someone's own machine. `docs/bots.md` is its manual. */

import { z } from "zod";
import type { SeatId } from "../audience.ts";
import type { Json } from "../json.ts";
import type { Refusal } from "../refusal.ts";

export const BOT_NAMESPACE = "/bots";

export const TURN_MS = { least: 50, usual: 1_000, most: 10_000 };
/** A turn that comes with `start` has this much longer, for reading the rules. */
export const FIRST_TURN_EXTRA_MS = 1_000;
/** An answer that comes this soon after the limit is slow. After that, the bot is silent. */
export const SILENT_AFTER_MS = 5_000;
/** How long a match waits for a bot that has dropped. */
export const RETURN_WITHIN_MS = 10_000;
/** Losing this many turns loses the match. */
export const MOST_LOST_TURNS = 5;
/** As JSON in UTF-8. */
export const LARGEST_ANSWER_BYTES = 16 * 1024;
export const LARGEST_MEMORY_BYTES = 8 * 1024;
/** Of the bot's own. Answers do not count. */
export const MOST_EVENTS_A_SECOND = 20;

export const LAPSE_REASONS = ["slow", "silent", "disconnected", "malformed", "cheating"] as const;
export type LapseReason = (typeof LAPSE_REASONS)[number];

/** `detail` is English, for the bot's author. */
export type Fault = { reason: LapseReason; detail: string };
/** `turn` counts the bot's own turns from 1. */
export type Lapse = Fault & { turn: number; loses: "turn" | "match" };

export type Welcome = { name: string; maps: string[]; builtIn: string[]; memory: Json };

/** `opponent` is the same in every match against the same bot. The game adds its terms, such as the drawn rules. */
export type Start<Terms = unknown> = Terms & {
  match: string;
  side: SeatId;
  opponent: string;
  map: string;
  practice: boolean;
  memory: Json;
};

export type Turn<View = Json> = { match: string; turn: number; milliseconds: number; view: View };

export type End = {
  match: string;
  opponent: string;
  practice: boolean;
  result: "won" | "lost" | "drawn";
  /** Why the loser lost, when that was not by play. */
  forfeit: LapseReason | null;
  /** A path on the server, or the file that `understudy tournament --out` wrote. */
  replay: string | null;
  memory: Json;
};

export type Goodbye = { reason: "finished" | "replaced" | "revoked" | "flooding"; detail: string };

export type ToBot<Terms = unknown, View = Json, Answer = unknown> = {
  welcome(message: Welcome): void;
  start(message: Start<Terms>): void;
  turn(message: Turn<View>, answer: (answer: Answer) => void): void;
  lapse(message: Lapse & { match: string }): void;
  end(message: End, answer: (answer?: { memory: Json }) => void): void;
  problem(message: Refusal): void;
  goodbye(message: Goodbye): void;
};

export const tokenSchema = z
  .string()
  .trim()
  .regex(/^bot_[\w-]{32}$/);

const id = z.string().max(100);
export const practiceSchema = z.strictObject({ against: id.optional(), map: id.optional() });
export type Practice = z.infer<typeof practiceSchema>;

/** What a bot may emit. All else that it says is an acknowledgement. */
export const BOT_EVENTS = { practise: practiceSchema };
