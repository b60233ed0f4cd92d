import type { Entity, Point } from "../../entity.ts";
import type { GameEvent } from "../../event.ts";
import type { Pair } from "../../pairs.ts";
import type { Localised, Text } from "../../text.ts";

export const PROPS = {
  campfire: ["A campfire", "Un feu de camp"],
  ball: ["A ball", "Un ballon"],
  cake: ["A cake", "Un gâteau"],
} as const satisfies Record<string, Pair>;
export type Prop = keyof typeof PROPS;

/** A scene of life under way. `cast` is those who are in it now. */
export type Playing = Entity<
  "vignette",
  { zone: string; name: Localised; caption: Localised; prop: Prop | null; at: Point; cast: string[] }
>;

/** Words in a bubble, over a character or over a parent's entity. */
export type Line = Entity<"line", { who: string; words: Text }>;

/** Someone who has come for `child`. Their `smile`, from -1 to 1, foretells their verdict. */
export type Parent = Entity<"parent", { child: string; smile: number }>;

/** A scene that is over. `news` is its last caption, or why it was cut short. */
export type Billed = { name: Localised; minute: number; cast: string[]; played: boolean; news: Localised };

/** Present in the evening. */
export type Playbill = Entity<"playbill", { scenes: Billed[] }>;

export type VignetteEntity = Playing | Line | Parent | Playbill;

export type VignetteEvent = GameEvent<
  "vignette",
  { zone: string; name: Localised; at: Point; stage: "begun" | "played" | "cut" }
>;

export const parentOf = (child: string): string => `parent:${child}`;
