import { factsOf } from "../../../../shared/games/operating-room/studio/forget.ts";
import { fieldsOf, listOf, valueAt } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { localisedOf } from "../../../../shared/script.ts";
import { useEditing } from "../../../components/forms/editing.ts";
import { type Option, useRows } from "../../../components/forms/names.ts";
import { useCase } from "./outline.ts";
import { useSay } from "./words/use-say.ts";

/** A key of a script's table of pairs, such as a property in a condition, with the values that it can take. */
export type Pairing = { key: string; group: string; values: Option[] };

export const labelIn = (options: readonly Option[], id: unknown): string =>
  options.find(({ value }) => value === id)?.label ?? "";

/** All that a form can refer to, by name. */
export function useOptions() {
  const { say, words } = useSay();
  const { script } = useEditing().work;
  const { outline } = useCase();
  const [actions, seats, objects] = [useRows(["actions"]), useRows(["seats"]), useRows(["objects"])];
  const [topics, sources, anomalies] = [useRows(["topics"]), useRows(["sources"]), useRows(["anomalies"])];
  const named = (path: Path) =>
    Object.entries(fieldsOf(valueAt(script, path))).map(([value, text]) => ({
      value,
      label: words(localisedOf(text)),
    }));

  const byId = new Map(actions.map((action) => [action.value, action]));
  const steps = outline.steps.flatMap(({ id }) => byId.get(id) ?? []);
  const drawn = new Set(outline.elements);
  const isStep = new Set(steps);
  const others = actions.filter(
    (action) => !isStep.has(action) && (!drawn.has(action.value) || valueAt(script, ["actions", action.value, "who"])),
  );
  const holders = [...objects, ...seats];
  const facts = factsOf(script).map(({ id, source, topic }) => ({
    value: id,
    label: `${labelIn(sources, source)} · ${labelIn(topics, topic)}`,
    source,
    topic,
  }));

  /** What a source can show in place of the truth. */
  function untruths(topic: string): Option[] {
    const values = named(["topics", topic, "values"]);
    const numbers = listOf(valueAt(script, ["topics", topic, "numbers"]));
    return [
      ...(values.length + numbers.length > 1 ? [{ value: "other", label: say("value.other") }] : []),
      ...(numbers.length > 0 ? [{ value: "one-fewer", label: say("value.one-fewer") }] : []),
      ...values,
    ];
  }

  return {
    steps,
    tasks: outline.steps.flatMap(({ id, kind }) => (kind === "task" && byId.get(id)) || []),
    /** The actions outside the diagram. */
    others,
    actions: [...steps, ...others],
    seats,
    objects,
    holders,
    topics,
    sources,
    anomalies,
    facts,
    named,
    states: Object.entries(fieldsOf(valueAt(script, ["properties"]))).map(
      ([key, row]): Pairing => ({
        key,
        group: labelIn(holders, valueAt(row, ["of"])),
        values: named(["properties", key, "values"]),
      }),
    ),
    lines: facts.map(({ value, label, topic }): Pairing => ({ key: value, group: label, values: untruths(topic) })),
  };
}
