import type { Localised } from "../../text.ts";
import type { Field } from "./field.ts";
import type { Side, Trait } from "./ruleset.ts";

export const SIDE_COLOURS: Record<Side, string> = { red: "#c8402f", blue: "#2563b8" };

/** The lobby's settings. The choices of `opponent` are the bots' ids, and those of `rules` are `drawn` and `default`. */
export const SETTINGS = { opponent: "opponent", rules: "rules" } as const;

/** Beside these, each of the script's strategies is a bot. */
export const BUILT_IN_BOTS = ["random", "script", "mcts"] as const;
export type BuiltInBot = (typeof BUILT_IN_BOTS)[number];

export type Backdrop = {
  field: Field;
  /** The least and the most that each trait can be drawn as. */
  draw: Record<Trait, [least: number, most: number]>;
  bots: { id: string; name: Localised; hint: Localised }[];
};
