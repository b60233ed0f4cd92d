import type { Inspection, Panel } from "../../../shared/inspection.ts";
import type { Pair } from "../../../shared/pairs.ts";
import type { Text } from "../../../shared/text.ts";
import type { Candidate } from "../../ai/mcts/search.ts";
import { randomStream } from "../../ai/random.ts";
import { listed, say } from "../guide-words.ts";
import { factsPanel, figure } from "../inspection.ts";
import { expectedOf } from "./choices.ts";
import { impulses } from "./npc/npc.ts";
import { onceJobsAreDone } from "./npc/protocol.ts";
import { isWilling } from "./npc/vigilance.ts";
import type { Planner } from "./protocol/planner.ts";
import type { Act, Situation } from "./protocol/protocol.ts";
import { type Case, type Knowledge, knowledgeOf, type Member, memberIn, type State } from "./state.ts";
import { doubtsOf, factsText, isFresh } from "./teamwork/notebook.ts";

const WORDS = {
  free: ["Free for the next task", "Disponible pour la suite"],
  going: ["On the way to: {{act}}", "En route pour : {{act}}"],
  plan: ["Plan", "Plan"],
  moves: ["The team’s candidate moves", "Coups envisagés pour l’équipe"],
  search: [
    "The search starts from when the work in hand is done. A value is the best ending found, less 1% for each move on the way. Playouts: {{iterations}}.",
    "La recherche part de la fin des tâches en cours. Une valeur est la meilleure fin trouvée, moins 1\u00a0% par coup pour y arriver. Simulations : {{iterations}}.",
  ],
  noMove: [
    "No move is open once the work in hand is done.",
    "Aucun coup ne s’offre une fois les tâches en cours finies.",
  ],
  visits: ["Visits", "Visites"],
  value: ["Value", "Valeur"],
  best: ["Best", "En tête"],
  mine: ["Best, and mine", "En tête, et pour moi"],
  remedy: ["{{who}}, to put something right", "{{who}}, pour corriger un écart"],
  inHand: ["Work in hand", "Tâches en cours"],
  part: ["My part", "Mon rôle"],
  player: ["Played by", "Joué par"],
  npc: ["An NPC", "Un PNJ"],
  hurried: ["An NPC in a hurry", "Un PNJ pressé"],
  person: ["A person: this is what an NPC would weigh", "Une personne : voici ce que pèserait un PNJ"],
  expected: ["The team looks to me for", "L’équipe attend de moi"],
  unwilling: ["I am holding back from", "Je me retiens de"],
  impulse: ["Before that, I would", "Avant cela, je voudrais"],
  knowledge: ["Knowledge", "Connaissances"],
  doubts: ["My doubts", "Mes doutes"],
  noDoubt: ["Nothing in my notebook worries me.", "Rien ne m’inquiète dans mon carnet."],
  notebook: ["My notebook", "Mon carnet"],
  noFact: ["I have learnt nothing yet.", "Je n’ai encore rien appris."],
  seen: ["Seen for myself", "Vu de mes yeux"],
  heard: ["Heard from {{who}}", "Transmis par : {{who}}"],
  stale: ["Put right since", "Corrigé depuis"],
} as const satisfies Record<string, Pair>;

/** By the type of the action that a teammate's impulse would be. */
const IMPULSES: Record<string, Pair> = {
  tell: ["Pass on a fact", "Transmettre un fait"],
  announce: ["Say a fact to the room", "Annoncer un fait"],
  ask: ["Ask a question", "Poser une question"],
  shrug: ["Say that I do not know", "Dire que je ne sais pas"],
  request: ["Ask a teammate to act", "Demander un geste"],
  decline: ["Turn down a request", "Refuser une demande"],
  "read-back": ["Read a message back", "Répéter un message"],
  confirm: ["Confirm a read-back", "Confirmer une répétition"],
  concern: ["Raise a concern", "Exprimer un doute"],
  insist: ["Raise my concern again", "Insister"],
  answer: ["Answer a concern", "Répondre à un doute"],
  count: ["Write down a count", "Noter un compte"],
  "call-vote": ["Call a vote", "Appeler au vote"],
  vote: ["Vote", "Voter"],
  declare: ["Name the crisis", "Nommer la crise"],
  hurry: ["Wave off the checklist", "Écarter la check-list"],
};
const OTHER_IMPULSE: Pair = ["Speak to the team", "Parler à l’équipe"];

export function* inspect(theCase: Case, state: State, entity: string): Generator<void, Inspection | null> {
  const member = state.team.find(({ seat }) => entity === `figure:${seat}`);
  if (!member) return null;
  const { seat } = member;
  const knowledge = knowledgeOf(state, seat);
  const doing = doingOf(theCase, member);
  const inHand = factsPanel(
    say(WORDS.inHand),
    state.team.map((each) => [seatName(theCase, each.seat), each.job ? [doingOf(theCase, each)] : []]),
  );
  const part = partPanel(theCase, knowledge);
  const known = theCase.doctrine.hasFacts ? [knowledgeTab(theCase, knowledge)] : [];
  const moves = yield* movesPanel(theCase, onceJobsAreDone(theCase.protocol, knowledge), seat);
  return { doing, tabs: [{ title: say(WORDS.plan), panels: [moves, part, inHand] }, ...known] };
}

function doingOf({ protocol }: Case, { job }: Member): Text {
  if (!job) return say(WORDS.free);
  const act = protocol.act(job.act).name;
  return job.work ? act : say(WORDS.going, { act });
}

const seatName = ({ script }: Case, seat: string) => script.seats[seat]?.name ?? say(WORDS.npc);

type Searched = { key: string; iterations: number; candidates: Candidate<Act>[]; best: Act[] };

/** The debugger asks several times a second, and a situation lasts far longer. */
const lastSearches = new WeakMap<Planner, Searched>();

/** Its random numbers come from the situation, so the figures hold still for as long as that does. */
function* searchFrom(planner: Planner, situation: Situation): Generator<void, Searched> {
  const key = planner.problem.key(situation);
  const last = lastSearches.get(planner);
  if (last?.key === key) return last;
  const search = yield* planner.plan(situation, randomStream("inspection", key));
  const searched = { key, iterations: search.iterations, candidates: search.candidates(), best: search.best() };
  lastSearches.set(planner, searched);
  return searched;
}

function* movesPanel(theCase: Case, ahead: Situation, seat: string): Generator<void, Panel> {
  const { iterations, candidates, best } = yield* searchFrom(theCase.planner, ahead);
  const rows = candidates
    .toSorted((a, b) => b.value - a.value || b.visits - a.visits)
    .map(({ move, visits, value }) => {
      const who = listed(move.who.map((each) => seatName(theCase, each)));
      return {
        name: move.name,
        detail: theCase.protocol.isDue(ahead, move) ? who : say(WORDS.remedy, { who }),
        share: value,
        figures: [figure(visits), figure(value, 3)],
        ...(best.includes(move) && { verdict: say(move.who.includes(seat) ? WORDS.mine : WORDS.best) }),
      };
    });
  return {
    kind: "ranking",
    title: say(WORDS.moves),
    note: say(WORDS.search, { iterations }),
    columns: [say(WORDS.visits), say(WORDS.value)],
    rows,
    empty: say(WORDS.noMove),
  };
}

function partPanel(theCase: Case, knowledge: Knowledge): Panel {
  const { protocol } = theCase;
  const me = memberIn(knowledge, knowledge.seat);
  const expected = expectedOf(protocol, knowledge, me);
  const names = (acts: Act[]) => acts.map(({ name }) => name);
  const [impulse] = impulses(theCase, knowledge);
  const urge =
    impulse && (impulse.type === "do" ? protocol.act(impulse.act).name : say(IMPULSES[impulse.type] ?? OTHER_IMPULSE));
  const player = me.controller === "person" ? WORDS.person : knowledge.mind.hurried ? WORDS.hurried : WORDS.npc;
  return factsPanel(say(WORDS.part), [
    [say(WORDS.player), [say(player)]],
    [say(WORDS.expected), names(expected)],
    [say(WORDS.unwilling), names(expected.filter((act) => !isWilling(theCase, knowledge, act)))],
    [say(WORDS.impulse), urge ? [urge] : []],
  ]);
}

function knowledgeTab(theCase: Case, knowledge: Knowledge): Inspection["tabs"][number] {
  const { mind, board, team } = knowledge;
  const doubts = doubtsOf(theCase, knowledge).map(({ topic, facts }): [Text, Text[]] => [
    theCase.doctrine.topic(topic).name,
    facts.map((fact) => factsText(theCase, [fact])),
  ]);
  const learnt = (from: string | null, fresh = true) =>
    mind.facts
      .filter((fact) => isFresh(board, fact) === fresh && (!fresh || fact.from === from))
      .map((fact) => factsText(theCase, [fact]));
  const notebook: [Text, Text[]][] = [
    [say(WORDS.seen), learnt(null)],
    ...team.map(({ seat }): [Text, Text[]] => [say(WORDS.heard, { who: seatName(theCase, seat) }), learnt(seat)]),
    [say(WORDS.stale), learnt(null, false)],
  ];
  return {
    title: say(WORDS.knowledge),
    panels: [
      factsPanel(say(WORDS.doubts), doubts, say(WORDS.noDoubt)),
      factsPanel(say(WORDS.notebook), notebook, say(WORDS.noFact)),
    ],
  };
}
