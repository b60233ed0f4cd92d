import { lens } from "../../../shared/games/arena/lens.ts";
import { PHRASES } from "../../../shared/games/arena/phrases.ts";
import type { Game } from "../contract.ts";
import { contest } from "./contest.ts";
import { rulesOf } from "./rules.ts";
import { CONTENT, readArena } from "./script/read.ts";
import type { Script } from "./script/script.ts";
import { studio } from "./studio.ts";

export const arena: Game<Script> = {
  id: "arena",
  rulesVersion: 1,
  phrases: PHRASES,
  content: CONTENT,
  readers: { ".yaml": readArena, ".yml": readArena },
  studio,
  lens,
  contest,
  load: rulesOf,
};
