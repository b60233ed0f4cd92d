import { PATROL_NAMES } from "../../../shared/games/arena/phrases/words.ts";
import { PATROLS } from "../../../shared/games/arena/ruleset.ts";
import type { Guide } from "../../../shared/guide.ts";
import type { Pair } from "../../../shared/pairs.ts";
import { say, section } from "../guide-words.ts";
import { worthOf } from "./bots/worth.ts";
import type { State } from "./state.ts";

const WORDS = {
  variant: ["Best buy: {{patrol}}", "Meilleur achat : {{patrol}}"],
  patrols: ["The patrols, from the best buy down", "Les patrouilles, du meilleur achat au pire"],
  patrol: [
    "{{patrol}}, worth {{worth}}: cost {{cost}}, move {{move}}, sight {{sight}}, range {{range}}, strength {{strength}}",
    "{{patrol}}, valeur {{worth}} : prix {{cost}}, pas {{move}}, vue {{sight}}, portée {{range}}, force {{strength}}",
  ],
} as const satisfies Record<string, Pair>;

const WATCH_FOR: Pair[] = [
  ["Which side read the rules best before spending?", "Quel camp a le mieux lu les règles avant de dépenser ?"],
  ["When did a side change its plan, and why?", "Quand un camp a-t-il changé de plan, et pourquoi ?"],
];

export function guideOf({ position: { rules } }: State): Guide {
  const worth = worthOf(rules);
  const ranked = PATROLS.toSorted((a, b) => worth[b] - worth[a]).map((patrol) => ({
    ...rules.patrols[patrol],
    patrol: say(PATROL_NAMES[patrol]),
    worth: Math.round(100 * worth[patrol]),
  }));
  const lines = ranked.map((blanks) => say(WORDS.patrol, blanks));
  return {
    variant: say(WORDS.variant, ranked[0]),
    sections: section(say(WORDS.patrols), lines),
    watchFor: WATCH_FOR.map((pair) => say(pair)),
  };
}
