import { BEHAVIOUR_NAMES } from "../../../../shared/games/arena/phrases/strategies.ts";
import { PATROL_NAMES } from "../../../../shared/games/arena/phrases/words.ts";
import { ANY_CHILD } from "../../../../shared/games/arena/strategies.ts";
import { phrasesOf, under } from "../../../../shared/pairs.ts";

/** What a strategy's drawing calls the arena's resources, its yes-or-no facts, and the behaviours that the generator makes. */
export const STRATEGY_PHRASES = phrasesOf([
  ...under("resource.", { ...PATROL_NAMES, [ANY_CHILD]: ["Any child", "Tout enfant"] }),
  ...under("one.", { [ANY_CHILD]: ["child", "enfant"] }),
  ...under("several.", { [ANY_CHILD]: ["children", "enfants"] }),
  ...under("holds.", {
    "flag-lost": ["Our flag is taken", "Notre drapeau est pris"],
    "flag-carried": ["We have their flag", "Nous avons leur drapeau"],
  }),
  ...under("fails.", {
    "flag-lost": ["Our flag is home", "Notre drapeau est chez nous"],
    "flag-carried": ["We do not have their flag", "Nous n’avons pas leur drapeau"],
  }),
  ...under("behaviour.", BEHAVIOUR_NAMES),
]);
