import type { Audience, SeatId } from "./audience.ts";
import type { Json } from "./json.ts";
import type { Text } from "./text.ts";

/** Why the host, and not the rules, brought a session to its end. */
export const INTERRUPTIONS = ["ended-early", "time-limit", "fault", "other-rules"] as const;
export type Interruption = (typeof INTERRUPTIONS)[number];

/** `by-npc` was met by an NPC where a person could have. `unknown` may have been met without being recorded. */
export type Objective = {
  id: string;
  title: Text;
  outcome: "met" | "missed" | "not-reached" | "by-npc" | "unknown";
  tick?: number;
};

/** `points` is what it took off the score. */
export type Finding = {
  text: Text;
  tick: number;
  seats: SeatId[];
  audience: Audience;
  objective?: string;
  points?: number;
};

/** A session's result, computed once when it ends and stored as it was. */
export type Debrief = {
  /** From 0 to 100. */
  score: number;
  /** Absent when the session stopped before the rules reached an ending. */
  verdict?: { title: Text; text: Text };
  objectives: Objective[];
  findings: Finding[];
  /** For each seat that a person played. What an NPC did in that seat is left out. */
  people?: { seat: SeatId; score: number; objectives: Objective[] }[];
  /** For the game's own part of the debrief page. Every player may see it once the session has ended. */
  details?: Json;
  /** The game's own figures, which `understudy simulate` prints beside each run. */
  figures: Record<string, Json>;
};

export type Outcome = { ending: string; finished: boolean; debrief: Debrief };

/** A session that outlived its rules was never debriefed, so the 0 in its outcome is not a score. */
export function isScored({ ending }: Outcome): boolean {
  return ending !== "other-rules";
}

/** Where seats are opposed, a player's result is their own: the mean with their rival's would say nothing. */
export function outcomeForRival(outcome: Outcome, seat: SeatId | null): Outcome {
  const own = outcome.debrief.people?.find((person) => person.seat === seat);
  if (!own) return outcome;
  const findings = outcome.debrief.findings.filter(({ seats }) => seats.includes(own.seat));
  return { ...outcome, debrief: { ...outcome.debrief, score: own.score, objectives: own.objectives, findings } };
}
