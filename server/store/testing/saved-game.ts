import type { Json } from "../../../shared/json.ts";
import type { Checkpoint } from "../../../shared/recording/format.ts";

export const SAVED_EXTENSION = ".saved.json.gz";

/** What a release stores of a game that was left half played. */
export type SavedGame = { game: string; rulesVersion: number; seed: number; scenario: Json; checkpoint: Checkpoint };
