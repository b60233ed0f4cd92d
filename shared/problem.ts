import type { Localised } from "./text.ts";

/** The keys and positions that lead to a value in a script. */
export type Path = readonly (string | number)[];

/** Where something is in a work: at an `element` of its diagram, at a `path` in its script, or both. */
export type Place = { element?: string; path?: Path };

/** Something wrong with a user's file. `message` is in English and names the place itself. */
export type Problem = Place & {
  severity: "error" | "warning";
  message: string;
  /** The cause alone, in every language, for an editor that shows it in its place. */
  text?: Localised;
  /** The game has no field at `path`, so no form shows it, and the studio offers to take it out. */
  stray?: true;
};
