import type { Briefing } from "../../../shared/briefing.ts";
import { SETTINGS, SIDE_COLOURS } from "../../../shared/games/arena/backdrop.ts";
import { SIDE_NAMES } from "../../../shared/games/arena/phrases/words.ts";
import { SIDES } from "../../../shared/games/arena/ruleset.ts";
import type { Pair } from "../../../shared/pairs.ts";
import { say } from "../guide-words.ts";
import { rosterOf } from "./bots/roster.ts";
import type { Script } from "./script/script.ts";

/** About what a person takes over a turn, with the bot's answer. */
const MINUTES_A_ROUND = 0.7;

const WORDS = {
  red: ["You play first.", "Vous jouez en premier."],
  blue: ["You play second, and have the last word.", "Vous jouez en second, et avez le dernier mot."],
  opponent: ["The bot, where nobody takes a side", "Le robot, si un camp reste libre"],
  rules: ["Rules", "Règles"],
  drawn: ["Drawn at random", "Tirées au sort"],
  drawnHint: [
    "Each patrol’s cost, move, sight, range and strength are new in every match.",
    "Le prix, le pas, la vue, la portée et la force de chaque patrouille changent à chaque partie.",
  ],
  default: ["Default", "Par défaut"],
  defaultHint: ["The same four patrols in every match.", "Les quatre mêmes patrouilles à chaque partie."],
} as const satisfies Record<string, Pair>;

export function briefingOf(script: Script): Briefing {
  const { id, title, summary, text, rank, rules, opponent } = script;
  const bots = rosterOf(script).sort((a, b) => Number(b.id === opponent) - Number(a.id === opponent));
  const ways = (["drawn", "default"] as const).map((way) => ({
    id: way,
    name: say(WORDS[way]),
    hint: say(WORDS[`${way}Hint`]),
  }));
  return {
    id,
    game: "arena",
    title,
    summary,
    text,
    minutes: Math.ceil(rules.rounds * MINUTES_A_ROUND),
    seats: SIDES.map((side) => ({
      id: side,
      name: say(SIDE_NAMES[side]),
      brief: say(WORDS[side]),
      colour: SIDE_COLOURS[side],
    })),
    settings: [
      { id: SETTINGS.opponent, name: say(WORDS.opponent), choices: bots },
      { id: SETTINGS.rules, name: say(WORDS.rules), choices: ways },
    ],
    varies: true,
    opposed: true,
    rank,
  };
}
