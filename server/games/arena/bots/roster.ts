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
    hint: [
      "Very easy. Plays at random. Good for a first match.",
      "Très facile. Joue au hasard. Parfait pour une première partie.",
    ],
  },
  script: {
    bot: canned(PLAYBOOK),
    name: BOT_NAMES.script,
    hint: [
      "Easy, but hard under the default rules, which its fixed script was made for.",
      "Facile, sauf avec les règles par défaut, pour lesquelles son script fixe est fait.",
    ],
  },
  mcts: {
    bot: searcher,
    name: BOT_NAMES.mcts,
    hint: [
      "Hardest. Guesses what the fog hides, and plans by Monte Carlo tree search.",
      "Le plus dur. Devine ce que cache le brouillard, et planifie par recherche de Monte-Carlo.",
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
