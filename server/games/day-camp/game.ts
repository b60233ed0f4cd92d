import { lens } from "../../../shared/games/day-camp/lens.ts";
import { PHRASES } from "../../../shared/games/day-camp/phrases.ts";
import type { Game } from "../contract.ts";
import { migrate } from "./migration.ts";
import { rulesOf } from "./rules.ts";
import { CONTENT, readCamp } from "./script/read.ts";
import type { Script } from "./script/script.ts";
import { studio } from "./studio/studio.ts";

export const dayCamp: Game<Script> = {
  id: "day-camp",
  rulesVersion: 2,
  phrases: PHRASES,
  content: CONTENT,
  readers: { ".yaml": readCamp, ".yml": readCamp },
  studio,
  lens,
  load: rulesOf,
  migrate,
};
