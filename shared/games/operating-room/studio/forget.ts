import type { Json } from "../../../json.ts";
import { fieldsOf, isFields, valueAt, withValue } from "../../../paths.ts";
import { factId } from "../facts.ts";

/**
 * Where a script refers to each kind of thing, by a word, in a list or as a key. `*` is any row. A row means nothing
 * once a field marked `!` is empty, and would mean something else once one marked `!!` has lost anything.
 */
const REFERENCES = {
  actions: [
    ...["actions.*.after", "objectives.*.steps!", "objectives.*.spoiledBy", "checklists.*.items!", "rounds"],
    ...["anomalies.*.after", "anomalies.*.strikes", "anomalies.*.unless", "hurried.act!"],
    ...["crises.*.treatment!", "crises.*.key!", "crises.*.repeat"],
  ],
  seats: ["actions.*.who!", "properties.*.of!", "topics.*.for", "anomalies.*.witness", "hurried.seat!"],
  objects: ["actions.*.where", "properties.*.of!"],
  properties: ["actions.*.needs", "actions.*.effects", "anomalies.*.needs", "endings.*.when!!", "monitor"],
  topics: ["sources.*.topics!", "actions.*.guards", "actions.*.mends", "actions.*.insteadFor"],
  sources: ["actions.*.reads"],
  facts: ["actions.*.checks", "anomalies.*.alters!", "crises.*.signs", "crises.*.leaves"],
  anomalies: ["variants.*.anomalies", "complications", "hurried.anomaly!"],
  checklists: ["hurried.checklist!"],
  crises: ["anomalies.*.crisis!"],
  lanes: ["seats.*.lane!"],
  ends: ["endings.*.at!"],
};
type Kind = keyof typeof REFERENCES;

const isKind = (word: string): word is Kind => Object.hasOwn(REFERENCES, word);

/** The script without what it said of some elements of the diagram. */
export function withoutElements(script: Json, elements: readonly string[]): Json {
  const kinds: Kind[] = ["actions", "lanes", "ends"];
  // The decisions of a loop or of an inclusive gateway are named after their element.
  const ids = elements.flatMap((id) => [id, `${id}.again`, `${id}.done`]);
  return withLossesMadeGood(
    script,
    ids.reduce((left, id) => kinds.reduce((rest, kind) => without(rest, kind, id), left), script),
  );
}

/** `after`, rid of every reference to the rows and facts that `before` had and that it lacks. */
export function withLossesMadeGood(before: Json, after: Json): Json {
  const lost = (script: Json, kind: Kind) => {
    const kept = new Set(idsOf(script, kind));
    return idsOf(before, kind).filter((id) => !kept.has(id));
  };
  let script = after;
  for (const kind of Object.keys(REFERENCES).filter(isKind)) {
    for (const id of lost(script, kind)) script = without(script, kind, id);
  }
  return script;
}

export function factsOf(script: Json): { id: string; source: string; topic: string }[] {
  return Object.entries(fieldsOf(valueAt(script, ["sources"]))).flatMap(([source, row]) => {
    const topics = valueAt(row, ["topics"]);
    return Array.isArray(topics) ? topics.map((topic) => ({ id: factId(source, topic), source, topic })) : [];
  });
}

function idsOf(script: Json, kind: Kind): string[] {
  return kind === "facts" ? factsOf(script).map(({ id }) => id) : Object.keys(fieldsOf(valueAt(script, [kind])));
}

function without(script: Json, kind: Kind, id: string): Json {
  let left = withValue(script, [kind, id], undefined);
  for (const reference of REFERENCES[kind]) {
    for (const path of pathsOf(left, reference.replace(/!+$/, "").split("."))) {
      const value = valueAt(left, path);
      const rest = rid(value, id);
      if (rest === value) continue;
      const [table, row] = path as [string, string];
      const isEmpty = rest === undefined || Object.keys(rest ?? {}).length === 0;
      if (reference.endsWith("!!") || (reference.endsWith("!") && isEmpty)) {
        left = isKind(table) ? without(left, table, row) : withValue(left, path.slice(0, -1), undefined);
      } else left = withValue(left, path, rest);
      if (path.at(-1) === "where") left = withValue(left, [table, row, "spot"], undefined);
    }
  }
  return left;
}

/** The same value when it does not hold the id. */
function rid(value: Json | undefined, id: string): Json | undefined {
  if (Array.isArray(value)) return value.includes(id) ? value.filter((item) => item !== id) : value;
  if (isFields(value)) return withValue(value, [id], undefined);
  return value === id ? undefined : value;
}

function pathsOf(script: Json, [table = "", row, field = ""]: string[]): (string | number)[][] {
  if (row !== "*") return [row === undefined ? [table] : [table, row]];
  const rows = valueAt(script, [table]);
  return (Array.isArray(rows) ? [...rows.keys()] : Object.keys(fieldsOf(rows))).map((key) => [table, key, field]);
}
