import { phrasesOf, under } from "../../pairs.ts";
import { CHECK_NAMES, GROUP_NAMES, OUTCOMES, REASONS, URGES } from "./phrases/appraisal.ts";
import { TREE_PHRASES } from "./phrases/behaviour.ts";
import { DRILL_PHRASES } from "./phrases/drill.ts";
import { TELLINGS } from "./phrases/happenings.ts";
import { HUNT_NOTICES } from "./phrases/hide-and-seek.ts";
import { OUTING_PHRASES } from "./phrases/outing.ts";
import { PARENTS } from "./phrases/parents.ts";
import { SAYINGS } from "./phrases/sayings.ts";
import { SEARCH_NOTICES } from "./phrases/search.ts";
import { LESSON_TEXTS, NOTICES, REFUSALS } from "./phrases/staff.ts";
import { GREETINGS } from "./phrases/vignettes.ts";
import { EMOTION_NAMES, WEATHER_NAMES, WORDS } from "./phrases/words.ts";

export const PHRASES = phrasesOf([
  ...under("", { ...NOTICES, ...PARENTS }),
  ...under("", { ...HUNT_NOTICES, ...SEARCH_NOTICES }),
  ...under("word.", WORDS),
  ...under("", GREETINGS),
  ...TREE_PHRASES,
  ...under("", DRILL_PHRASES),
  ...under("outing.", OUTING_PHRASES),
  ...under("emotion.", EMOTION_NAMES),
  ...under("weather.", WEATHER_NAMES),
  ...under("says.", SAYINGS),
  ...under("refusal.", REFUSALS),
  ...under("lesson.", LESSON_TEXTS),
  ...under("reason.", REASONS),
  ...Object.entries(OUTCOMES).flatMap(([goal, pairs]) => under(`outcome.${goal}.`, pairs)),
  ...under("coping.", URGES),
  ...under("check-group.", GROUP_NAMES),
  ...Object.entries(CHECK_NAMES).flatMap(([check, { name, low, high }]) =>
    under(`check.${check}`, { "": name, ".low": low, ".high": high }),
  ),
  ...Object.entries(TELLINGS).flatMap(([kind, parts]) => under(`happening.${kind}.`, parts)),
]);
