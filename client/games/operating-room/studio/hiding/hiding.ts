import { type Form, factId } from "../../../../../shared/games/operating-room/facts.ts";
import type { Json } from "../../../../../shared/json.ts";
import { fieldsOf, listOf, valueAt, withValue } from "../../../../../shared/paths.ts";
import type { Path } from "../../../../../shared/problem.ts";
import { idFrom, localisedOf } from "../../../../../shared/script.ts";
import type { Localised } from "../../../../../shared/text.ts";

const LOOK_SECONDS = 5;
const REMEDY_SECONDS = 6;
const HEAVIEST_VARIANT = 1000;

/** Who reads a source that nothing read before: a step does, or a seat may at any time. */
export type Reader = { step: string } | { seat: string };

/** An author's answers, from which all the rows of one anomaly follow. */
export type Hiding = {
  source: string | { name: string; form: Form };
  /** `shows` is a value that is worrying in itself, or `other`. A new topic's wrong words are worrying in themselves. */
  topic: { id: string; shows: string } | { name: string; usual: string; wrong: string };
  reader?: Reader | undefined;
  /** The source that gives the lie to `other`. */
  against?: { source: string; reader?: Reader | undefined } | undefined;
  /** The step that is the team's last chance. */
  check: string;
  /** For a topic that has none yet. */
  answer?: "no-go" | { remedy: string; seat: string } | undefined;
  /** Of the games, above 0 and up to 1. */
  share: number;
  name: Localised;
  lesson: Localised;
};

export const actionsWith = (script: Json, holds: (action: ReturnType<typeof fieldsOf>) => boolean): string[] =>
  Object.entries(fieldsOf(valueAt(script, ["actions"]))).flatMap(([id, row]) => (holds(fieldsOf(row)) ? id : []));

/** The case already says what a doubt on this topic calls for: an answer, or another way out of a choice. */
export const isAnswered = (script: Json, topic: string): boolean =>
  valueAt(script, ["topics", topic, "answer"]) !== undefined ||
  actionsWith(script, ({ insteadFor }) => insteadFor === topic).length > 0;

/** `elements` are the diagram's ids, which no new action may take. */
export function withAnomaly(given: Json, hiding: Hiding, elements: readonly string[]): Json {
  let script = given;
  const put = (path: Path, value: Json) => {
    script = withValue(script, path, value);
  };
  const join = (path: Path, ...items: string[]) =>
    put(path, [...new Set([...listOf(valueAt(script, path)), ...items])]);
  const add = (table: string, name: string, row: Json) => {
    const id = idFrom(name, [...Object.keys(fieldsOf(valueAt(script, [table]))), ...elements]);
    put([table, id], row);
    return id;
  };
  /** Flexible, so that it can be read out of turn for the check, and again once it has been put right. */
  const read = (source: string, reader: Reader | undefined) => {
    if (!reader) return;
    const look = { reads: source, flexible: true };
    const { en, fr } = localisedOf(valueAt(script, ["sources", source, "name"]));
    const name = { en: `Look at: ${en}`, fr: `Consulter : ${fr}` };
    if ("step" in reader)
      put(["actions", reader.step], { ...fieldsOf(valueAt(script, ["actions", reader.step])), ...look });
    else add("actions", name.en, { name, who: [reader.seat], seconds: LOOK_SECONDS, gesture: "examine", ...look });
  };

  const { topic: about, source: where, against, check, answer, share, name, lesson } = hiding;
  const [topic, shows] =
    "id" in about
      ? [about.id, about.shows]
      : [
          add("topics", about.name, {
            name: about.name,
            values: { usual: about.usual, wrong: about.wrong },
            alarming: ["wrong"],
          }),
          "wrong",
        ];
  const source = typeof where === "string" ? where : add("sources", where.name, where);
  join(["sources", source, "topics"], topic);
  read(source, hiding.reader);
  if (against) read(against.source, against.reader);

  if (answer) put(["topics", topic, "answer"], answer === "no-go" ? answer : "mend");
  if (typeof answer === "object") {
    add("actions", answer.remedy, {
      name: answer.remedy,
      who: [answer.seat],
      seconds: REMEDY_SECONDS,
      mends: topic,
      flexible: true,
    });
  }
  join(["actions", check, "checks"], ...[source, ...(against ? [against.source] : [])].map((id) => factId(id, topic)));

  // Where the diagram has its own vote, going ahead is what does the harm.
  const calledFor = valueAt(script, ["topics", topic, "answer"]);
  const hasVote = actionsWith(script, ({ vote }) => vote === "go").length > 0;
  const strikes = calledFor === "mend" || (calledFor === "no-go" && !hasVote) ? { strikes: check } : {};
  const anomaly = add("anomalies", name.en, { name, alters: { [factId(source, topic)]: shows }, ...strikes, lesson });

  if (listOf(valueAt(script, ["variants"])).length === 0) put(["variants"], [{ weight: 1, anomalies: [] }]);
  const variants = listOf(valueAt(script, ["variants"]));
  if (share === 1) for (const at of variants.keys()) join(["variants", at, "anomalies"], anomaly);
  else {
    const others = variants.reduce<number>((sum, variant) => sum + (Number(valueAt(variant, ["weight"])) || 0), 0);
    const weight = Math.min(HEAVIEST_VARIANT, Number(((others * share) / (1 - share)).toPrecision(3)));
    put(["variants", variants.length], { weight, anomalies: [anomaly] });
  }
  return script;
}

/** Those of `tasks` that could be made to read a source. One is always kept back, to check what was read. */
export function freeToRead<Task extends { value: string }>(script: Json, tasks: Task[], taken: string): Task[] {
  const left = tasks.filter(({ value }) => value !== taken);
  return left.length > 1 ? left.filter(({ value }) => !valueAt(script, ["actions", value, "checks"])) : [];
}
