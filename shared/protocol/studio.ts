import type { Briefing } from "../briefing.ts";
import type { Objective } from "../debrief.ts";
import type { Json } from "../json.ts";
import type { Place, Problem } from "../problem.ts";
import type { Localised, Text } from "../text.ts";

export const LARGEST_WORK_MEGABYTES = 5;
export const MOST_WORKS = 200;
export const MOST_VERSIONS = 200;
export const REHEARSAL_RUNS = 100;
export const WORK_EXTENSION = ".scenario";

/** A work is played as the scenario whose id is one of these, followed by the work's id or the version's. */
export const DRAFT = "draft-";
export const VERSION = "version-";

/**
 * A scenario as its author edits it. It is plain data, may be invalid, and can name no file of the server.
 *
 * `script` is what a YAML file would hold, with `extends` resolved and no default filled in. Every game's has a `title`,
 * which names the work, and an `id`, which the studio sets. `files` are the texts that the script names, by those names.
 */
export type Work = { game: string; script: Json; files: Record<string, string> };

/** `offered` counts its versions that a class can launch. */
export type WorkSummary = { id: string; game: string; title: Localised; updatedAt: string; offered: number };

/** The caller's works, the last changed first. `games` have a studio, and `extensions` are what it imports. */
export type Shelf = { works: WorkSummary[]; games: string[]; extensions: string[] };

/** `writer` names the browser tab that saved this revision. */
export type SavedDraft = { id: string; work: Work; revision: number; writer: string };

/** How many runs make a rehearsal, where a game wants fewer than usual, and what it tells the author of them. */
export type RehearsalPlan = { runs: number; plays: Localised };

/** `more` counts the problems that were left out. */
export type Checked = {
  problems: Problem[];
  more: number;
  found: Record<string, Json>;
  plan?: RehearsalPlan | undefined;
};

/** `class` is null once it has been deleted. */
export type VersionSummary = {
  id: string;
  number: number;
  title: Localised;
  class: { id: string; name: string } | null;
  withdrawn: boolean;
  createdAt: string;
};

/** A version as its class's instructors see it. */
export type Published = { briefing: Briefing; number: number; author: string };

/** Where a run stood when it could go no further. Runs that give the same `key` are counted together. */
export type Snag = Place & { key: string; name: Localised };

/** What one run tells of itself. `done` counts by diagram element, or by any key that the game's editor knows. */
export type Trace = { done: Record<string, number>; stuck: Snag[] };

/** One play by NPCs. `title` is its verdict's. */
export type Run = Trace & {
  seed: number;
  score: number;
  ending: string;
  title: Text | null;
  objectives: Pick<Objective, "id" | "title" | "outcome">[];
};

/** The runs of a rehearsal so far, added up. Lists give the most frequent first. */
export type Rehearsal = {
  runs: number;
  /** One for each run. */
  scores: number[];
  /** `title` is null where the host, and not the rules, ended the run. */
  endings: { id: string; title: Text | null; runs: number }[];
  /** In how many runs each was met, of those that had it. */
  objectives: { id: string; title: Text; met: number; runs: number }[];
  /** In how many runs each was done, and how many times in all. */
  done: Record<string, { runs: number; times: number }>;
  stuck: (Snag & { runs: number })[];
};
