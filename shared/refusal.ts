import type { Text } from "./text.ts";

/** A "no" as a value. `refused` is a stable code for programs; a game adds `text` for people. */
export type Refusal = { refused: string; text?: Text; detail?: string };

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}

/** The platform's own reasons. The client has words for each, in every language. */
export type Reason =
  | "malformed"
  | "unknown-message"
  | "too-large"
  | "out-of-turn"
  | "no-seat"
  | "unknown-seat"
  | "seat-taken"
  | "not-leader"
  | "not-instructor"
  | "unknown-setting"
  | "chat-full"
  | "not-started"
  | "already-started"
  | "paused"
  | "ended"
  | "session-full"
  | "unknown-code"
  | "unknown-scenario"
  | "not-found"
  | "not-joined"
  | "not-allowed"
  | "not-ended"
  | "other-rules"
  | "signed-out"
  | "wrong-password"
  | "email-taken"
  | "link-used"
  | "lesson-code"
  | "name-taken"
  | "ambiguous-name"
  | "removed"
  | "instructor-decides"
  | "held"
  | "nobody-here"
  | "teams-playing"
  | "no-resume"
  | "limit-reached"
  | "changed-elsewhere"
  | "unplayable"
  | "database-away"
  | "too-many"
  | "no-guests"
  | "foreign-origin"
  | "busy"
  | "server-error";

export function refuse(reason: Reason, detail?: string): Refusal {
  return detail === undefined ? { refused: reason } : { refused: reason, detail };
}

/** `unreachable` is a client's own word for a failure of the network. */
const PASSING = ["unreachable", "server-error", "database-away", "busy"];

/** Whether the same request is worth making again in a moment. */
export function isPassing({ refused }: Refusal): boolean {
  return PASSING.includes(refused);
}
