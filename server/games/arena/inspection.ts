import { SIDE_COLOURS } from "../../../shared/games/arena/backdrop.ts";
import { sideEntityId } from "../../../shared/games/arena/entities.ts";
import { PATROLS, type Patrol, SIDES } from "../../../shared/games/arena/ruleset.ts";
import { FACTS } from "../../../shared/games/arena/strategies.ts";
import type { Child, View } from "../../../shared/games/arena/view.ts";
import type { Character, Inspection, Panel } from "../../../shared/inspection.ts";
import type { Pair } from "../../../shared/pairs.ts";
import type { Mind, Strategy } from "../../../shared/strategy.ts";
import type { Localised, Text } from "../../../shared/text.ts";
import { type Random, randomStream } from "../../ai/random.ts";
import { flattened, type Running } from "../../ai/strategy/running.ts";
import { say } from "../guide-words.ts";
import { factsPanel, figure, NOTHING, percent } from "../inspection.ts";
import { rosterOf, strategyOf } from "./bots/roster.ts";
import { BUDGET, searchFor } from "./bots/searcher.ts";
import { deliberate } from "./bots/strategist.ts";
import { factsOf } from "./bots/tasks.ts";
import { viewOf } from "./engine/sight.ts";
import { patrolName, sideName, teamName } from "./news.ts";
import type { Script } from "./script/script.ts";
import { botOf, type State } from "./state.ts";

const WORDS = {
  person: [
    "Played by a person. This is what {{bot}} would think.",
    "Joué par une personne. Voici ce que penserait {{bot}}.",
  ],
  strategy: ["Strategy", "Stratégie"],
  graph: ["Running behaviours", "Comportements en cours"],
  shares: ["Who does what", "Qui fait quoi"],
  sharesNote: [
    "Each task first gets what is indispensable to it. The other children are shared out by importance.",
    "Chaque tâche reçoit d’abord ce qui lui est indispensable. Les autres enfants sont répartis selon l’importance.",
  ],
  share: ["Share", "Part"],
  children: ["Children", "Enfants"],
  nobody: ["Nobody yet", "Personne pour l’instant"],
  recruiting: ["Recruiting", "Recrutement"],
  next: ["Wanted next", "Prochaines recrues"],
  preferences: ["Preferences", "Préférences"],
  facts: ["What it knows", "Ce qu’il sait"],
  search: ["Search", "Recherche"],
  candidates: ["The best plans tried", "Les meilleurs plans essayés"],
  candidatesNote: [
    "{{iterations}} playouts, each four turns deep, on a guess at what the fog hides.",
    "{{iterations}} simulations de quatre tours, sur une hypothèse de ce que cache le brouillard.",
  ],
  outlook: ["Outlook", "Chances"],
  chosen: ["Best", "En tête"],
  noChild: ["There is no child to give a task to.", "Il n’y a aucun enfant à qui donner une tâche."],
} as const satisfies Record<string, Pair>;

const SHOWN_PLANS = 6;

export const charactersOf = (): Character[] =>
  SIDES.map((side) => ({ entity: sideEntityId(side), name: sideName(side), colour: SIDE_COLOURS[side] }));

/** What the side's bot would make of its view, were its turn to start now. */
export function* inspect(script: Script, state: State, entity: string): Generator<void, Inspection | null> {
  const side = SIDES.find((each) => sideEntityId(each) === entity);
  if (!side) return null;
  const id = botOf(script, state, side);
  const { name, hint } = rosterOf(script).find((bot) => bot.id === id) as { name: Localised; hint: Localised };
  const doing = state.controllers[side] === "npc" ? name : say(WORDS.person, { bot: name });
  const seen = viewOf(state.position, side);
  const view = {
    ...seen,
    turn: side,
    children: seen.children.map((child) => ({ ...child, canMove: true, canThrow: true })),
  };
  const strategy = strategyOf(script, id, view);
  const facts = factsOf(view);
  const known = factsPanel(
    say(WORDS.facts),
    FACTS.map((fact) => [{ key: `fact.${fact}` }, [figure(facts[fact])]]),
  );
  const tabs = strategy ? strategyTabs(strategy, view, state.minds[side]) : [];
  if (id === "mcts")
    tabs.push({ title: say(WORDS.search), panels: [yield* plansOf(view, randomStream(state.seed, side, view.round))] });
  return { doing, tabs: [...tabs, { title: say(WORDS.facts), panels: [{ ...known, note: hint }] }] };
}

function strategyTabs(strategy: Strategy, view: View, mind: Mind): Inspection["tabs"] {
  const { root, given, wanted } = deliberate(strategy, view, mind);
  const childrenOf = (running: Running): Child[] => flattened(running).flatMap((each) => given.get(each) ?? []);
  const graph: Panel = {
    kind: "strategy",
    title: say(WORDS.graph),
    strategy,
    running: flattened(root).map((running) => ({
      behaviour: running.behaviour,
      share: running.share,
      resources: childrenOf(running).map(({ patrol }) => patrolName(patrol)),
    })),
  };
  const shares: Panel = {
    kind: "ranking",
    title: say(WORDS.shares),
    note: say(WORDS.sharesNote),
    columns: [say(WORDS.share), say(WORDS.children)],
    rows: [...given]
      .sort(([a], [b]) => b.share - a.share)
      .map(([{ task, share }, children]) => ({
        name: { key: `task.${task?.task}` },
        detail: teamName(children.map(({ patrol }) => patrol)) ?? say(WORDS.nobody),
        share,
        figures: [percent(share), figure(children.length)],
      })),
    empty: NOTHING,
  };
  const liking = (patrol: Patrol) => strategy.preferences[patrol] ?? 1;
  const most = Math.max(...PATROLS.map(liking));
  const preferences: Panel = {
    kind: "gauges",
    title: say(WORDS.preferences),
    gauges: PATROLS.map((patrol) => ({
      name: patrolName(patrol),
      share: liking(patrol) / most,
      reading: figure(liking(patrol), 2),
    })),
  };
  const next = factsPanel(say(WORDS.recruiting), [
    [say(WORDS.next), wanted.map(({ kind }) => patrolName(kind as Patrol))],
  ]);
  return [
    { title: say(WORDS.strategy), panels: [graph, shares] },
    { title: say(WORDS.recruiting), panels: [preferences, next] },
  ];
}

function* plansOf(view: View, random: Random): Generator<void, Panel> {
  const { search, tried } = searchFor(view, random);
  yield* search.run(BUDGET);
  const joined = (parts: Text[]) => parts.reduce((first, next) => ({ key: "list.and", params: { first, next } }));
  const plans = view.children.length > 0 ? tried.toSorted((a, b) => b.value - a.value).slice(0, SHOWN_PLANS) : [];
  return {
    kind: "ranking",
    title: say(WORDS.candidates),
    note: say(WORDS.candidatesNote, { iterations: tried.length }),
    columns: [say(WORDS.outlook)],
    rows: plans.map(({ tasks, value }, rank) => ({
      name: joined(
        [...new Set(tasks)].map((task) => ({
          key: "list.count",
          params: { what: { key: `task.${task}` }, count: tasks.filter((each) => each === task).length },
        })),
      ),
      share: value,
      figures: [percent(value)],
      ...(rank === 0 && { verdict: say(WORDS.chosen) }),
    })),
    empty: say(WORDS.noChild),
  };
}
