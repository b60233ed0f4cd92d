import { MOST_COUNTED } from "../../../../shared/games/operating-room/actions.ts";
import { factsIn } from "../../../../shared/games/operating-room/facts.ts";
import { PLAINLY, unread } from "./plain-words.ts";
import type { Checks } from "./references.ts";
import type { Script } from "./script.ts";
import { MEND, NO_GO, ONE_FEWER, OTHER } from "./teamwork-fields.ts";

const entries = <Row>(rows: Partial<Record<string, Row>>) => Object.entries(rows) as [string, Row][];

/** Every name in the teamwork part of a script must lead somewhere, and every fact must be there to be found. */
export function checkTeamwork(script: Script, { fault, expect, expectValues }: Checks): void {
  const { seats, actions, topics, sources, checklists, crises, anomalies, variants, complications, hurried } = script;
  const facts = new Map(factsIn(sources).map((fact) => [fact.id, fact]));
  const known = {
    seat: seats,
    action: actions,
    topic: topics,
    source: sources,
    checklist: checklists,
    crisis: crises,
    anomaly: anomalies,
    fact: Object.fromEntries(facts),
  };
  const refer = (path: PropertyKey[], what: keyof typeof known, ...names: (string | undefined)[]) => {
    for (const name of names) {
      if (name !== undefined && !Object.hasOwn(known[what], name)) expect(path, name, Object.keys(known[what]), what);
    }
  };
  const expectLines = (path: PropertyKey[], lines: Record<string, string>) => {
    for (const [fact, value] of entries(lines)) {
      refer([...path, fact], "fact", fact);
      const topic = topics[facts.get(fact)?.topic ?? ""];
      if (!topic) continue;
      const drawn = topic.numbers.length + Object.keys(topic.values).length > 1 ? [OTHER] : [];
      const values = [...Object.keys(topic.values), ...drawn, ...(topic.numbers.length > 0 ? [ONE_FEWER] : [])];
      expect([...path, fact], value, values, "value");
    }
  };
  const read = new Set(Object.values(actions).map(({ reads }) => reads));

  expectValues(["monitor"], script.monitor);
  for (const [id, topic] of entries(topics)) {
    const path = ["topics", id];
    const kinds = [Object.keys(topic.values).length > 0, topic.numbers.length > 0, topic.vital !== undefined];
    if (kinds.filter(Boolean).length !== 1)
      fault(path, "a topic needs exactly one of `values`, `numbers` and `vital`", PLAINLY.noValues);
    for (const value of topic.alarming)
      expect([...path, "alarming"], value, Object.keys(topic.values).slice(1), "later value");
    refer([...path, "for"], "seat", topic.for);
    if (topic.answer === NO_GO && !Object.values(actions).some(({ vote }) => vote === "go"))
      fault([...path, "answer"], "no action has `vote: go`, so the team could never vote");
    if (topic.answer === MEND && !Object.values(actions).some(({ mends }) => mends === id))
      fault([...path, "answer"], `this needs an action with \`mends: ${id}\``, PLAINLY.noRemedy);
  }
  for (const [id, { form, topics: shown }] of entries(sources)) {
    refer(["sources", id, "topics"], "topic", ...shown);
    const countable = ({ numbers }: Script["topics"][string]) =>
      numbers.length > 0 && Math.max(...numbers) <= MOST_COUNTED;
    if (form === "tray" && shown.some((topic) => topics[topic] && !countable(topics[topic])))
      fault(
        ["sources", id, "topics"],
        `a tray holds only topics with \`numbers\` up to ${MOST_COUNTED}`,
        PLAINLY.uncountable,
      );
  }
  for (const [id, action] of entries(actions)) {
    const path = ["actions", id];
    refer([...path, "reads"], "source", action.reads);
    refer([...path, "after"], "action", ...(action.after ?? []));
    refer(path, "topic", action.mends, action.insteadFor, ...(action.guards ?? []));
    refer([...path, "checks"], "fact", ...(action.checks ?? []));
    for (const fact of action.checks ?? []) {
      const source = facts.get(fact)?.source;
      if (source !== undefined && !read.has(source))
        fault(
          [...path, "checks"],
          `no action reads the source of "${fact}"`,
          unread((sources[source] as Script["sources"][string]).name),
        );
    }
    if (action.choices || action.right)
      expect([...path, "right"], action.right ?? "", Object.keys(action.choices ?? {}), "choice");
  }
  for (const [id, { items }] of entries(checklists)) refer(["checklists", id, "items"], "action", ...items);
  for (const [id, { signs, leaves, key, repeat, treatment }] of entries(crises)) {
    expectLines(["crises", id, "signs"], signs);
    expectLines(["crises", id, "leaves"], leaves);
    refer(["crises", id, "treatment"], "action", ...treatment);
    for (const act of [key, repeat]) expect(["crises", id], act, treatment, "treatment");
  }
  for (const [id, { alters, after, witness, strikes, unless, crisis, needs }] of entries(anomalies)) {
    const path = ["anomalies", id];
    expectLines([...path, "alters"], alters);
    refer(path, "action", after, strikes, unless);
    refer([...path, "witness"], "seat", ...witness);
    refer([...path, "crisis"], "crisis", crisis);
    expectValues([...path, "needs"], needs);
    if (!crisis && Object.keys(alters).length === 0)
      fault(path, "an anomaly needs `alters`, `crisis` or both", PLAINLY.harmless);
  }
  variants.forEach((variant, index) => void refer(["variants", index, "anomalies"], "anomaly", ...variant.anomalies));
  refer(["rounds"], "action", ...script.rounds);
  refer(["complications"], "anomaly", ...complications);
  refer(["hurried", "seat"], "seat", hurried?.seat);
  refer(["hurried", "checklist"], "checklist", hurried?.checklist);
  refer(["hurried", "anomaly"], "anomaly", hurried?.anomaly);
  refer(["hurried", "act"], "action", hurried?.act);
}
