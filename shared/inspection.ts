/** What the debugger shows. A game fills these few shapes with its own words, and the page draws them for any game. */

import type { Tree } from "./behaviour.ts";
import type { Strategy } from "./strategy.ts";
import type { Text } from "./text.ts";

/** Someone who can be inspected. Those with the same `group` are listed together. */
export type Character = { entity: string; name: Text; colour: string; group?: Text };

export type Inspection = {
  /** In a few words, what they are about. */
  doing: Text;
  tabs: { title: Text; panels: Panel[] }[];
};

export type Panel = { title: Text; note?: Text } & (
  | Running
  | Strategic
  | Appraised
  | Stacks
  | Ranking
  | Gauges
  | Facts
);

/** `path` is the branch taken at each depth. It may stop short of a leaf when the tree has not begun. */
export type Running = { kind: "tree"; tree: Tree; path: number[]; seconds: number | null };

/** `running` lists the behaviours that run, each before those under it, with its share from 0 to 1 and what it was given. */
export type Strategic = {
  kind: "strategy";
  strategy: Strategy;
  running: { behaviour: string; share: number; resources: Text[] }[];
};

/** Null while nothing is felt. A result is from 0, `low`, to 100, `high`. */
export type Appraised = {
  kind: "appraisal";
  feeling: {
    what: Text;
    blend: { emotion: Text; percent: number }[];
    urge: Text;
    groups: {
      title: Text;
      checks: { name: Text; low: Text; high: Text; result: number; reason: Text; decisive: boolean }[];
    }[];
  } | null;
};

export const STACKS = ["wished", "acquired", "threatened", "lost"] as const;

/** The top of each stack comes first. */
export type Stacks = { kind: "stacks"; mostLack: number } & Record<
  (typeof STACKS)[number],
  { name: Text; lack?: number; detail?: Text }[]
>;

/** Rival choices, the best first. `share`, from 0 to 1, is a bar's length, and `figures` follow `columns`. */
export type Ranking = {
  kind: "ranking";
  columns: Text[];
  rows: { name: Text; detail?: Text; share: number; figures: Text[]; verdict?: Text }[];
  empty: Text;
};

export type Gauges = { kind: "gauges"; gauges: { name: Text; share: number; reading: Text; pressing?: boolean }[] };

export type Facts = { kind: "facts"; facts: { label: Text; values: Text[] }[]; empty: Text };
