import { createContext, useContext, useEffect, useRef } from "react";
import type { Json } from "../../../shared/json.ts";
import { isWithin, valueAt, withValue } from "../../../shared/paths.ts";
import type { Path, Problem } from "../../../shared/problem.ts";
import type { EditorProps } from "../../games/contract.ts";
import { ruleAt } from "./schema.ts";

/** The studio puts this around a game's editor. */
export const Editing = createContext<EditorProps | undefined>(undefined);

export function useEditing(): EditorProps {
  const editing = useContext(Editing);
  if (!editing) throw new Error("A studio field stands outside an editor.");
  return editing;
}

/** The script's value at `path`, or else its default. `problems` are those at the path or under it. */
export function useValue(path: Path) {
  const { work, change, schema, problems } = useEditing();
  const rule = ruleAt(schema, path);
  const given = valueAt(work.script, path);
  /** A value put under a default would hide the rest of that default, so the default is written out first. */
  const withDefaults = (script: Json) =>
    path.slice(0, -1).reduce<Json>((filled, _, at) => {
      const parent = path.slice(0, at + 1);
      return valueAt(filled, parent) === undefined ? withValue(filled, parent, ruleAt(schema, parent).default) : filled;
    }, script);
  const fallback = () => (rule.default === undefined ? valueAt(withDefaults(work.script), path) : rule.default);
  return {
    value: given === undefined ? fallback() : given,
    rule,
    problems: problems.filter((problem): problem is Problem => isWithin(problem.path, path)),
    /** `undefined` takes the value out. What is `typed` in one go is undone in one go. */
    set(value: Json | undefined, typed = false) {
      const update = (script: Json) => withValue(withDefaults(script), path, value);
      change((now) => ({ ...now, script: update(now.script) }), typed ? JSON.stringify(path) : undefined);
    },
  };
}

/** A request is answered once, or a field would take the focus again whenever it is shown. */
const answered = new WeakSet<object>();

/**
 * A ref for the element that shows `path`, which comes into view and takes the focus when the author seeks a place in it.
 * Effects run from the inside out, so the innermost such element answers.
 */
export function useSought<Shown extends HTMLElement>(path: Path) {
  const { sought } = useEditing();
  const ref = useRef<Shown>(null);
  const isHere = isWithin(sought?.path, path);
  useEffect(() => {
    if (!sought || !isHere || answered.has(sought) || !ref.current) return;
    answered.add(sought);
    const shown = ref.current;
    for (let fold = shown.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
      fold.open = true;
    shown.scrollIntoView({ block: "center" });
    const control = ["[aria-invalid=true]", "input, textarea, select, button"].map((kind) =>
      shown.querySelector<HTMLElement>(kind),
    );
    control.find(Boolean)?.focus({ preventScroll: true });
  }, [sought, isHere]);
  return ref;
}
