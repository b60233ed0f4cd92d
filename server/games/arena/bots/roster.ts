import type { Backdrop, BuiltInBot } from "../../../../shared/games/arena/backdrop.ts";
import { BOT_NAMES } from "../../../../shared/games/arena/phrases/words.ts";
import type { View } from "../../../../shared/games/arena/view.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import type { Strategy } from "../../../../shared/strategy.ts";
import { say } from "../../guide-words.ts";
import type { Script } from "../script/script.ts";
import type { Bot } from "./bot.ts";
import { canned, PLAYBOOK } from "./canned.ts";
import { generate } from "./generator.ts";
import { randomBot } from "./random.ts";
import { searcher } from "./searcher.ts";
import { strategist } from "./strategist.ts";

const BUILT_IN: Record<BuiltInBot, { bot: Bot; name: Pair; hint: Pair }> = {
  random: {
    bot: randomBot,
    name: BOT_NAMES.random,
    hint: ["Plays at random. Good for a first match.", "Joue au hasard. Parfait pour une première partie."],
  },
  script: {
    bot: canned(PLAYBOOK),
    name: BOT_NAMES.script,
    hint: [
      "Follows one fixed script. It is strong under the default rules, and never reads the drawn ones.",
      "Suit un script fixe. Il est fort avec les règles par défaut, et ne lit jamais celles du tirage.",
    ],
  },
  mcts: {
    bot: searcher,
    name: BOT_NAMES.mcts,
    hint: [
      "The hardest to beat. Guesses what the fog hides, and tries out its turn by Monte Carlo tree search.",
      "Le plus dur à battre. Devine ce que cache le brouillard, et essaie son tour par recherche arborescente de Monte-Carlo.",
    ],
  },
};

type Bots = Pick<Script, "strategies">;

/** Undefined for a bot that has none. */
export function strategyOf({ strategies }: Bots, id: string, { field, rules }: Pick<View, "field" | "rules">) {
  const { graph, generate: commission } = strategies[id] ?? {};
  return commission ? generate(field, rules, commission) : graph;
}

export function botsOf(script: Bots): Record<string, Bot> {
  return Object.fromEntries([
    ...Object.keys(script.strategies).map((id) => [id, strategist((view) => strategyOf(script, id, view) as Strategy)]),
    ...Object.entries(BUILT_IN).map(([id, { bot }]) => [id, bot]),
  ]);
}

export function rosterOf({ strategies }: Bots): Backdrop["bots"] {
  return [
    ...Object.entries(strategies).map(([id, { name, hint }]) => ({ id, name, hint })),
    ...Object.entries(BUILT_IN).map(([id, { name, hint }]) => ({ id, name: say(name), hint: say(hint) })),
  ];
}
