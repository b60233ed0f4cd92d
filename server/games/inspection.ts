import type { Inspection, Panel, Ranking } from "../../shared/inspection.ts";
import type { Pair } from "../../shared/pairs.ts";
import type { Localised, Text } from "../../shared/text.ts";
import { type Action, isActivated, stacksOf, utilityOf } from "../ai/resources/choice.ts";
import { type Holder, isExcited, type Model, type Thing, wellBeingOf } from "../ai/resources/holder.ts";
import { say } from "./guide-words.ts";

const WORDS = {
  resources: ["Resources", "Ressources"],
  stacks: ["The four stacks", "Les quatre piles"],
  ways: ["What I could do", "Ce que je pourrais faire"],
  waysNote: [
    "Defending comes before acquiring, and nothing is done at a loss.",
    "Défendre passe avant acquérir, et rien ne se fait à perte.",
  ],
  noWay: ["Nothing here would meet a wish or a threat.", "Rien ici ne répond à un désir ou à une menace."],
  utility: ["Utility", "Utilité"],
  best: ["Best", "En tête"],
  acquire: ["To get: {{resource}}", "Pour obtenir : {{resource}}"],
  protect: ["To defend: {{resource}}", "Pour défendre : {{resource}}"],
  barred: ["I never do that", "Je ne fais jamais ça"],
  by: ["By: {{cause}}", "Par : {{cause}}"],
  forGood: ["Never forgotten", "Jamais oublié"],
  bias: ["What colours my choice", "Ce qui pèse sur mon choix"],
  outlook: ["Outlook", "Tempérament"],
  optimist: ["Optimist: costs look smaller", "Optimiste : les coûts paraissent moindres"],
  realist: ["Realist", "Réaliste"],
  pessimist: ["Pessimist: rewards look smaller", "Pessimiste : les gains paraissent moindres"],
  wellBeing: ["Well-being", "Bien-être"],
  good: ["Good", "Bon"],
  neutral: ["Middling", "Moyen"],
  bad: ["Bad: rewards look larger", "Mauvais : les gains paraissent plus grands"],
  temper: ["State", "État"],
  excited: ["Excited: what comes late is ignored", "Excitation : ce qui viendra tard est ignoré"],
  calm: ["Calm", "Calme"],
  weights: ["Weights", "Poids"],
  weighing: ["Myself {{egoism}}, others {{altruism}}", "Moi {{egoism}}, les autres {{altruism}}"],
  nothing: ["Nothing.", "Rien."],
} as const satisfies Record<string, Pair>;

export const NOTHING = say(WORDS.nothing);

/** Adding 0 turns -0 into 0. */
export const rounded = (value: number, decimals = 1): number => Number(value.toFixed(decimals)) + 0;

export const figure = (value: number, decimals = 1): Localised =>
  say(["{{n}}", "{{n}}"], { n: rounded(value, decimals) });

export const percent = (share: number): Localised => say(["{{n}}%", "{{n}}\u00a0%"], { n: rounded(100 * share, 0) });

/** A fact with no value is left out. */
export function factsPanel(title: Text, facts: [label: Text, values: Text[]][], empty: Text = NOTHING): Panel {
  const known = facts.filter(([, values]) => values.length > 0);
  return { kind: "facts", title, facts: known.map(([label, values]) => ({ label, values })), empty };
}

/** `Rules.inspect` for a game whose answer takes no time. */
export const atOnce = <State>(inspect: (state: State, entity: string) => Inspection | null) =>
  // biome-ignore lint/correctness/useYield: there is one slice
  function* (state: State, entity: string): Generator<void, Inspection | null> {
    return inspect(state, entity);
  };

/** A game's words for what its characters want, hold and could do. `cause` names the `by` of a threat. */
export type ResourceWords<Way> = {
  resource(id: string): Localised;
  thing(thing: Thing): Localised;
  cause(by: string): Localised;
  way(way: Way): Text;
};

/** The tab of any character who runs on the resource model. */
export function resourcesTab<Way extends Action>(
  model: Model,
  holder: Holder,
  offered: readonly Way[],
  now: number,
  words: ResourceWords<Way>,
): Inspection["tabs"][number] {
  const { wished, threatened } = stacksOf(model, holder, offered, now);
  const rank = ({ thing }: { thing: Thing }) => threatened.findIndex(({ resource }) => resource in thing.compensations);
  const stacks: Panel = {
    kind: "stacks",
    title: say(WORDS.stacks),
    mostLack: model.maxLack,
    wished: wished.map(({ resource, lack }) => ({ name: words.resource(resource), lack })),
    acquired: holder.acquired.toReversed().map((thing) => ({ name: words.thing(thing) })),
    threatened: holder.threatened
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ thing, by }) => ({ name: words.thing(thing), detail: say(WORDS.by, { cause: words.cause(by) }) })),
    lost: holder.lost
      .toReversed()
      .map(({ thing, until }) => ({ name: words.thing(thing), ...(until === null && { detail: say(WORDS.forGood) }) })),
  };
  const ways: Panel = {
    kind: "ranking",
    title: say(WORDS.ways),
    note: say(WORDS.waysNote),
    columns: [say(WORDS.utility)],
    rows: rankWays(model, holder, offered, now, words),
    empty: say(WORDS.noWay),
  };
  const weights = { egoism: rounded(holder.egoism, 2), altruism: rounded(holder.altruism, 2) };
  const bias = factsPanel(say(WORDS.bias), [
    [say(WORDS.outlook), [say(WORDS[holder.outlook])]],
    [say(WORDS.wellBeing), [say(WORDS[wellBeingOf(model, holder)])]],
    [say(WORDS.temper), [say(isExcited(holder, now) ? WORDS.excited : WORDS.calm)]],
    [say(WORDS.weights), [say(WORDS.weighing, weights)]],
  ]);
  return { title: say(WORDS.resources), panels: [stacks, ways, bias] };
}

function rankWays<Way extends Action>(
  model: Model,
  holder: Holder,
  offered: readonly Way[],
  now: number,
  words: ResourceWords<Way>,
): Ranking["rows"] {
  const unbarred = { ...holder, barred: [] };
  const weighed = offered
    .filter((way) => isActivated(unbarred, way))
    .map((way) => {
      const [utility, barred] = [utilityOf(model, holder, way, now), holder.barred.includes(way.kind)];
      return { way, utility, barred, standing: barred || utility <= 0 ? 0 : way.aim === "protect" ? 2 : 1 };
    })
    .sort((a, b) => b.standing - a.standing || b.utility - a.utility);
  const most = Math.max(1, ...weighed.map(({ utility }) => utility));
  const [first] = weighed;
  return weighed.map(({ way, utility, barred, standing }) => ({
    name: words.way(way),
    detail: say(barred ? WORDS.barred : WORDS[way.aim], { resource: words.resource(way.resource) }),
    share: standing > 0 ? utility / most : 0,
    figures: [figure(utility)],
    ...(standing > 0 && standing === first?.standing && utility === first.utility && { verdict: say(WORDS.best) }),
  }));
}
