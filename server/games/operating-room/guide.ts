import type { SeatId } from "../../../shared/audience.ts";
import { phrase } from "../../../shared/games/operating-room/phrases.ts";
import type { Guide } from "../../../shared/guide.ts";
import type { Pair } from "../../../shared/pairs.ts";
import type { Localised, Text } from "../../../shared/text.ts";
import { cuesSection, listed, objectivesSection, say, section } from "../guide-words.ts";
import { HEED, MEND, NO_GO, ONE_FEWER, OTHER } from "./scenario/teamwork-fields.ts";
import { type Case, mindOf, type State } from "./state.ts";
import type { Drill } from "./teamwork/doctrine.ts";
import { cuesOf } from "./teamwork/troubles.ts";
import { lineOf } from "./teamwork/variant.ts";

const WORDS = {
  sound: ["Nothing is wrong", "Tout va bien"],
  hurried: ["{{seat}} in a hurry", "{{seat}} veut aller vite"],
  onlyNpc: ["This happens only while an NPC plays: {{seat}}.", "Cela n’arrive que si un PNJ joue le rôle : {{seat}}."],
  after: ["It begins after “{{act}}”.", "Cela commence après « {{act}} »."],
  line: ["{{source}}, {{topic}}: {{value}}.", "{{source}}, {{topic}} : {{value}}."],
  other: ["not the same as elsewhere", "ne concorde pas avec le reste"],
  fewer: ["one too few", "une unité de moins"],
  reader: ["Found by: {{who}}, with “{{act}}”.", "Qui peut le voir : {{who}}, avec « {{act}} »."],
  witness: ["One of these notices it unasked: {{who}}.", "L’un de ces rôles le remarque sans chercher : {{who}}."],
  [NO_GO]: ["Right answer: raise it, and vote No-Go.", "Bonne réponse : le signaler et voter No-Go."],
  [MEND]: ["Right answer: raise it, then “{{act}}”.", "Bonne réponse : le signaler, puis « {{act}} »."],
  [HEED]: ["Right answer: raise it until it is heeded.", "Bonne réponse : le signaler jusqu’à être entendu."],
  strikes: ["If missed, it reaches the patient at “{{act}}”.", "Sinon, la patiente est atteinte à « {{act}} »."],
  onset: ["It comes without warning at “{{act}}”.", "Cela survient sans prévenir à « {{act}} »."],
  crisis: ["If the crisis comes: {{name}}", "Si la crise survient : {{name}}"],
  key: ["Key treatment: “{{act}}” ({{who}}).", "Traitement clé : « {{act}} » ({{who}})."],
  ending: ["The right ending", "La bonne fin"],
  go: ["Go: nothing calls for postponing.", "Go : rien ne justifie un report."],
  waits: [
    "No-Go if this crisis comes before the go-ahead: {{name}}. Otherwise, Go.",
    "No-Go si cette crise survient avant le feu vert : {{name}}. Sinon, Go.",
  ],
  steps: ["Each role’s steps", "Les étapes de chaque rôle"],
  role: ["{{seat}}: {{steps}}", "{{seat}} : {{steps}}"],
} as const satisfies Record<string, Pair>;

const WATCH_TEAMWORK: Pair[] = [
  ["Someone says aloud what only they have seen", "Quelqu’un dit tout haut ce qu’il est seul à avoir vu"],
  ["A message is read back, or is left unanswered", "Un message est répété, ou reste sans réponse"],
  ["Someone raises a doubt: how is it received?", "Quelqu’un exprime un doute : comment est-il reçu ?"],
  ["The team takes a decision together", "L’équipe prend une décision ensemble"],
];
const WATCH_PROTOCOL: Pair[] = [
  ["Someone waits for a teammate", "Quelqu’un attend un coéquipier"],
  ["A step is done out of order", "Une étape est faite dans le désordre"],
  ["A mistake is noticed and put right", "Une erreur est remarquée et corrigée"],
];

/** It names no side, count or witness that the seed drew, so one sheet serves every team with the same variant. */
export function guideOf(theCase: Case, state: State): Guide {
  const { script, doctrine } = theCase;
  const hidden = state.truth.troubles.map(({ anomaly }) => anomaly);
  const hurried = script.hurried && mindOf(state, script.hurried.seat).hurried ? script.hurried : undefined;
  const drills = doctrine.drills.filter(({ id }) => hidden.some((anomaly) => doctrine.anomaly(anomaly).crisis === id));
  const names = hidden.length > 0 ? hidden.map((anomaly) => doctrine.anomaly(anomaly).name) : [say(WORDS.sound)];
  const seat = namesOf(theCase, hurried ? [hurried.seat] : []);
  const varies = script.variants.length > 0 || script.hurried !== undefined;
  return {
    variant: varies ? listed(hurried ? [...names, say(WORDS.hurried, { seat })] : names, " · ") : null,
    sections: [
      ...hidden.flatMap((anomaly) => section(doctrine.anomaly(anomaly).name, anomalyLines(theCase, anomaly))),
      ...drills.flatMap((drill) => section(say(WORDS.crisis, { name: drill.name }), drillLines(theCase, drill))),
      ...(hurried
        ? section(doctrine.anomaly(hurried.anomaly).name, [
            say(WORDS.onlyNpc, { seat }),
            doctrine.anomaly(hurried.anomaly).lesson,
          ])
        : []),
      ...section(say(WORDS.ending), endingLines(theCase, hidden, drills)),
      ...goalSections(theCase),
      ...cuesSection(cuesOf(theCase, state)),
    ],
    watchFor: (doctrine.hasFacts ? WATCH_TEAMWORK : WATCH_PROTOCOL).map((pair) => say(pair)),
  };
}

const namesOf = ({ script }: Case, seats: readonly SeatId[]): Localised =>
  listed(Object.entries(script.seats).flatMap(([id, { name }]) => (seats.includes(id) ? name : [])));

const answersTo = ({ doctrine }: Case, lines: Record<string, string>) =>
  doctrine.topicsIn(lines).map((topic) => ({ topic, answer: doctrine.topic(topic).answer }));

const stopsTheCase = (theCase: Case, lines: Record<string, string>) =>
  answersTo(theCase, lines).some(({ answer }) => answer === NO_GO);

/** What each source shows, and who can look at it. */
function factLines(theCase: Case, lines: Record<string, string>): Localised[] {
  const { doctrine } = theCase;
  return Object.entries(lines).map(([fact, shown]) => {
    const { source, topic } = doctrine.placeOf(fact);
    const drawn = shown === OTHER ? WORDS.other : shown === ONE_FEWER ? WORDS.fewer : undefined;
    const value = drawn ? say(drawn) : lineOf(theCase, source, topic, shown).words;
    const line = say(WORDS.line, { source: doctrine.source(source).name, topic: doctrine.topic(topic).name, value });
    const readers = doctrine
      .readingsOf(source)
      .map(({ who, name }) => say(WORDS.reader, { who: namesOf(theCase, who), act: name }));
    return listed([line, ...readers], " ");
  });
}

function anomalyLines(theCase: Case, anomaly: string): Localised[] {
  const { doctrine, protocol } = theCase;
  const { alters, after, witness, strikes, lesson } = doctrine.anomaly(anomaly);
  const facts = factLines(theCase, alters);
  const answers = answersTo(theCase, alters).flatMap(({ topic, answer }) => {
    if (answer !== MEND) return answer ? say(WORDS[answer]) : [];
    const remedy = [...protocol.acts.values()].find(({ mends }) => mends === topic);
    return remedy ? say(WORDS[MEND], { act: remedy.name }) : [];
  });
  return [
    ...(after ? [say(WORDS.after, { act: protocol.act(after).name })] : []),
    ...facts,
    ...(witness.length > 0 ? [say(WORDS.witness, { who: namesOf(theCase, witness) })] : []),
    ...new Map(answers.map((answer) => [answer.en, answer])).values(),
    ...(strikes ? [say(facts.length > 0 ? WORDS.strikes : WORDS.onset, { act: protocol.act(strikes).name })] : []),
    lesson,
  ];
}

function drillLines(theCase: Case, { signs, key, lesson }: Drill): Localised[] {
  const { name, who } = theCase.protocol.act(key);
  return [...factLines(theCase, signs), say(WORDS.key, { act: name, who: namesOf(theCase, who) }), lesson];
}

function endingLines(theCase: Case, hidden: string[], drills: Drill[]): Text[] {
  const { script, doctrine } = theCase;
  if (hidden.some((anomaly) => stopsTheCase(theCase, doctrine.anomaly(anomaly).alters)))
    return [phrase("ending.no-go.title")];
  const endings = Object.values(script.endings);
  const highest = Math.max(...endings.map(({ value }) => value));
  const best = endings.filter(({ value }) => value === highest && value > 0).map(({ title }) => title);
  const graves = drills.filter(({ leaves }) => stopsTheCase(theCase, leaves)).map(({ name }) => name);
  const decision = graves.length > 0 ? say(WORDS.waits, { name: listed(graves) }) : say(WORDS.go);
  return [...(doctrine.go ? [decision] : []), ...(best.length > 0 ? best : [phrase("ending.completed.title")])];
}

/** A bare diagram names no objectives, and is judged on its steps. */
function goalSections({ script, doctrine, protocol }: Case): Guide["sections"] {
  const named = Object.values(script.objectives).map(({ name }) => name);
  const teamwork = [
    ...(doctrine.go ? [phrase("objective.decision")] : []),
    ...(Object.keys(script.checklists).length > 0 ? [phrase("objective.checklists")] : []),
    phrase("objective.loops"),
  ];
  const roles = Object.entries(script.seats).flatMap(([id, { name }]) => {
    const steps = [...protocol.acts.values()]
      .filter(({ step, who }) => step && who.includes(id))
      .map((act) => act.name);
    return steps.length > 0 ? say(WORDS.role, { seat: name, steps: listed(steps, " · ") }) : [];
  });
  return [
    ...objectivesSection(doctrine.hasFacts ? [...named, ...teamwork] : named),
    ...section(say(WORDS.steps), named.length > 0 ? [] : roles),
  ];
}
