import type { Objective } from "../debrief.ts";
import type { Localised } from "../text.ts";

/** A recording file is gzipped JSON. */
export const RECORDING_EXTENSION = ".understudy";
export const LARGEST_RECORDING_MEGABYTES = 50;
export const LONGEST_RETENTION_DAYS = 36_500;

/** What an export or a deletion covers. `kind` is the first part of its routes. */
export type Scope = { kind: "sessions" | "lessons" | "classes"; id: string };

/** Those of a session's players who have yet to be erased. Erasing a `learner` reaches all their sessions. */
export type SessionPlayers = { players: { number: number; name: string; learner: string | null }[] };

/** How many teams had each outcome. `example` is the latest session that missed it. */
export type Tally = {
  id: string;
  title: Localised;
  outcomes: Record<Objective["outcome"], number>;
  example: string | null;
};

/** `objectives` has the most missed first. */
export type ScenarioResults = { id: string; title: Localised; teams: number; meanScore: number; objectives: Tally[] };

/** A learner's part in a session. `roles` is empty for an observer, and not every game has a personal score. */
export type Part = { roles: Localised[]; personalScore: number | null };

/** `scenario` is the id of one of the `scenarios`. */
export type Step = Part & { session: string; scenario: string; playedAt: string; teamScore: number };

/** Of the scored sessions that are no branches. `steps` are oldest first. */
export type ClassResults = {
  name: string;
  scenarios: ScenarioResults[];
  learners: { id: string; name: string; group: string | null; steps: Step[] }[];
};

export type TeamReport = {
  session: string;
  round: number;
  team: number;
  teamName: string | null;
  score: number | null;
  ending: Localised;
  people: (Part & { number: number; name: string })[];
  missed: Localised[];
  /** The shared ones that have words. */
  notes: { id: string; tick: number; text: string }[];
};

/** `unfinished` counts the teams that have no result yet. */
export type LessonReport = {
  class: { id: string; name: string };
  title: Localised;
  createdAt: string;
  scenarios: ScenarioResults[];
  teams: TeamReport[];
  unfinished: number;
};

/** Periods are in days. A class's null leaves it to the site, and the site's keeps sessions for ever. */
export type ClassRecords = {
  name: string;
  days: number | null;
  siteDays: number | null;
  sessions: number;
  learners: { id: string; name: string; email: string | null; group: string | null }[];
  lessons: { id: string; title: Localised; createdAt: string; sessions: number }[];
};

/** Of the caller's ended sessions. `failure` is the latest cause, in English. */
export type Sending = { host: string; sent: number; waiting: number; failed: number; failure: string | null };

/** `sending` is null when the server has no learning record store. */
export type SiteRecords = { first: boolean; days: number | null; sending: Sending | null };

/** How many sessions a retention period deletes at once. */
export type Expiring = { sessions: number };

/** `resumable` tells whether it can be played again from a moment. */
export type Imported = { id: string; resumable: boolean };
