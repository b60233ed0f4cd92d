// Finds the arena's fixed script: the playbook that does best against the shipped strategies under the default rules.
// No drawn rules are played, so nothing here can make it weak under them.

import { sum } from "../server/ai/range.ts";
import type { Bot } from "../server/games/arena/bots/bot.ts";
import { canned, type Playbook } from "../server/games/arena/bots/canned.ts";
import { botsOf } from "../server/games/arena/bots/roster.ts";
import { MEADOW } from "../server/games/arena/testing/scripts.ts";
import { scoreIn, seedsFrom, series } from "../server/games/arena/testing/series.ts";
import { PATROLS, type Patrol } from "../shared/games/arena/ruleset.ts";

const { patrols, tokens } = MEADOW.rules;
const rivals = Object.keys(MEADOW.strategies).map((id) => botsOf(MEADOW)[id] as Bot);

/** Every team after which the tokens buy nobody more. */
function openings(left: number, among: readonly Patrol[] = PATROLS): Patrol[][] {
  if (PATROLS.every((patrol) => patrols[patrol].cost > left)) return [[]];
  return among.flatMap((patrol, at) =>
    patrols[patrol].cost > left
      ? []
      : openings(left - patrols[patrol].cost, among.slice(at)).map((rest) => [patrol, ...rest]),
  );
}

function bestOf(playbooks: Playbook[], seeds: number, kept: number): Playbook[] {
  const scored = playbooks.map((playbook) => {
    const scores = rivals.map((rival) => scoreIn(series(canned(playbook), rival, seedsFrom(0, seeds), "default")));
    return { playbook, score: sum(scores) / scores.length };
  });
  const best = scored.sort((a, b) => b.score - a.score).slice(0, kept);
  console.log(`Of ${playbooks.length}, over ${seeds} seeds: ${JSON.stringify(best[0])}`);
  return best.map(({ playbook }) => playbook);
}

const cycles = PATROLS.flatMap((first, at) => PATROLS.slice(at).map((next) => [...new Set([first, next])]));
const builds = openings(tokens.red).flatMap((opening) =>
  cycles.map((cycle): Playbook => ({ opening, cycle, from: 1, after: "take-posts" })),
);
const turns = (["chase", "raid", "hold-posts"] as const).flatMap((after) => [5, 10].map((from) => ({ from, after })));
const plans = bestOf(bestOf(builds, 3, 20), 9, 4).flatMap((build) => [
  build,
  ...turns.map((turn) => ({ ...build, ...turn })),
]);
bestOf(bestOf(plans, 9, 5), 36, 1);
