import type { Inspection, Panel } from "../../../../shared/inspection.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import type { Localised } from "../../../../shared/text.ts";
import type { Hunt } from "../../../ai/hunt/hunt.ts";
import { distancesFrom } from "../../../ai/hunt/maze.ts";
import type { Suspicion } from "../../../ai/hunt/suspicion.ts";
import { entropy } from "../../../ai/pomdp/belief.ts";
import { say } from "../../guide-words.ts";
import { factsPanel, figure, NOTHING, percent } from "../../inspection.ts";

const MOST_ROWS = 8;

const WORDS = {
  tab: ["Search", "Recherche"],
  where: ["Where could they be?", "Où chercher ?"],
  note: [
    "I go where I expect to learn most, which is not always the likeliest place.",
    "Je vais là où je pense apprendre le plus, et pas toujours à l’endroit le plus probable.",
  ],
  chance: ["Chance", "Probabilité"],
  steps: ["Steps away", "Distance en pas"],
  truth: ["Really there", "C’est là"],
  knowledge: ["What I know", "Ce que je sais"],
  entropy: ["Entropy of my belief, in nats", "Entropie de ma croyance, en nats"],
  open: ["Places not ruled out", "Endroits encore possibles"],
  actual: ["What I do not know: the real place", "Ce que j’ignore : le vrai endroit"],
} as const satisfies Record<string, Pair>;

/** A seeker's belief beside the truth, in the maze or on the grounds. */
export function suspicionTab(
  { maze }: Hunt,
  { seeker, chances }: Suspicion,
  truth: number,
  nameOf: (cell: number) => Localised,
): Inspection["tabs"][number] {
  const distances = distancesFrom(maze, seeker);
  const open = [...chances.entries()].filter(([, chance]) => chance > 0).sort(([, a], [, b]) => b - a);
  const ranking: Panel = {
    kind: "ranking",
    title: say(WORDS.where),
    note: say(WORDS.note),
    columns: [say(WORDS.chance), say(WORDS.steps)],
    rows: open.slice(0, MOST_ROWS).map(([cell, chance]) => ({
      name: nameOf(cell),
      share: chance,
      figures: [percent(chance), figure(distances[cell] as number)],
      ...(cell === truth && { verdict: say(WORDS.truth) }),
    })),
    empty: NOTHING,
  };
  const facts = factsPanel(say(WORDS.knowledge), [
    [say(WORDS.entropy), [figure(entropy(chances), 2)]],
    [say(WORDS.open), [figure(open.length)]],
    [say(WORDS.actual), [nameOf(truth)]],
  ]);
  return { title: say(WORDS.tab), panels: [ranking, facts] };
}
