import { createContext, useContext } from "react";
import type { Outline } from "../../../../shared/games/operating-room/studio/outline.ts";
import type { Json } from "../../../../shared/json.ts";
import { fieldsOf, isFields, valueAt, withValue } from "../../../../shared/paths.ts";
import type { Language } from "../../../../shared/text.ts";
import type { EditorProps } from "../../contract.ts";

export const NO_OUTLINE: Outline = { steps: [], ends: [], elements: [], defaults: { actions: {}, seats: {} } };

/** `own` is the work as it is saved, where the forms are given one with the default rows in it. */
export const Case = createContext<{ outline: Outline; own: Pick<EditorProps, "work" | "change"> } | undefined>(
  undefined,
);

export function useCase() {
  const theCase = useContext(Case);
  if (!theCase) throw new Error("This stands outside the editor of a case.");
  return theCase;
}

/** A task's default name is a label or a stand-in, and has no translation that should outlive its author's renaming it. */
export function inLanguage(outline: Outline, language: Language): Outline {
  const tasks = new Set(outline.steps.filter(({ kind }) => kind === "task").map(({ id }) => id));
  const actions = Object.entries(outline.defaults.actions).map(([id, row]) => [
    id,
    tasks.has(id) ? withValue(row, ["name"], valueAt(row, ["name", language])) : row,
  ]);
  return { ...outline, defaults: { ...outline.defaults, actions: Object.fromEntries(actions) } };
}

export function withDefaults(script: Json, { defaults }: Outline): Json {
  return Object.entries(defaults).reduce((whole, [table, rows]) => {
    const given = fieldsOf(valueAt(script, [table]));
    const missing = Object.entries(rows).filter(([id]) => !Object.hasOwn(given, id));
    return missing.length > 0 ? withValue(whole, [table], { ...given, ...Object.fromEntries(missing) }) : whole;
  }, script);
}

/**
 * An edit of the script with its defaults. A default row that it did not touch stays out of the script, and so goes on
 * following the diagram. Seats are kept all together, so that they keep their order and their places.
 */
export function editedWithDefaults(script: Json, outline: Outline, edit: (script: Json) => Json): Json {
  const shown = withDefaults(script, outline);
  let edited = edit(shown);
  if (!isFields(edited)) return edited;
  if (edited.seats === valueAt(shown, ["seats"])) edited = withValue(edited, ["seats"], valueAt(script, ["seats"]));
  const own = Object.entries(fieldsOf(valueAt(edited, ["actions"]))).filter(
    ([id, row]) => row !== outline.defaults.actions[id],
  );
  return withValue(edited, ["actions"], Object.fromEntries(own));
}
