import type { Point } from "../../../shared/entity.ts";
import type { Localised } from "../../../shared/text.ts";
import type { Pull, RoleKind, StepKind } from "../../../shared/vignettes.ts";

/** A step lasts at least its `seconds`. A walk lasts until they are there, and `carry-on` while they have its quality. */
export type Step<Seconds = number> = { do: StepKind; with: string | null; words: Localised | null; seconds: Seconds };

export type Role = {
  name: Localised;
  /** A scene needs all `count` of a main role. It takes up to that many of the others, at any time, and waits for no extra. */
  kind: RoleKind;
  count: number;
  /** The qualities that a candidate must have, and the weight of those that make them fit. */
  is: string[];
  prefers: Record<string, number>;
  /** A candidate who fits less than this does not care to. */
  threshold: number;
  ignores: Pull[];
  /** Whether a main role that is left goes to someone else. */
  recast: boolean;
  /** In metres from the scene's middle. */
  distance: number;
};

/** It ends in a synchronisation point: once every role but the extras has finished its track, or after `seconds`. */
export type Beat<Seconds = number> = {
  caption: Localised;
  prop: string | null;
  seconds: Seconds;
  tracks: Record<string, Step<Seconds>[]>;
};

/** A scene of life. It is about whoever has its first role, the lead. Those who remain play `ending` if it is cut short. */
export type Vignette<Seconds = number> = {
  roles: Record<string, Role>;
  timeline: Beat<Seconds>[];
  ending: Beat<Seconds>["tracks"];
};

/** A smart zone: a vignette placed in the world. */
export type Zone = {
  id: string;
  name: Localised;
  vignette: Vignette;
  /** Null forms it round its lead, wherever they are. */
  at: Point | null;
  /** The ground that it takes up, and how far it calls people from. */
  radius: number;
  reach: number;
  priority: number;
  trigger: Trigger;
  /** Seconds from the end of one performance to the next. */
  pause: number;
};

/** All three must hold: the time of day in seconds, this many people within the radius, and the world's states. */
export type Trigger = { from: number | null; until: number | null; near: number; when: string[] };

export const ENDING_SECONDS = 3;

/** No performance lasts longer, give or take one call of `direct` for each beat. */
export const longestSeconds = ({ timeline }: Vignette): number =>
  timeline.reduce((total, { seconds }) => total + seconds, ENDING_SECONDS);
