import type { Json } from "../json.ts";
import type { Place } from "../problem.ts";
import type { Localised, Text } from "../text.ts";

/**
 * A scenario as its author edits it. It is plain data, may be invalid, and can name no file of the server.
 *
 * `script` is what a YAML file would hold, with `extends` resolved and no default filled in. Every game's has a `title`,
 * which names the work, and an `id`, which the studio sets. `files` are the texts that the script names, by those names.
 */
export type Work = { game: string; script: Json; files: Record<string, string> };

/** Where a run stood when it could go no further. Runs that give the same `key` are counted together. */
export type Snag = Place & { key: string; name: Localised };

/** What one run tells of itself. `done` counts by diagram element, or by any key that the game's editor knows. */
export type Trace = { done: Record<string, number>; stuck: Snag[] };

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
