import type { Json } from "../../../shared/json.ts";
import type { Path } from "../../../shared/problem.ts";
import { type Localised, untranslated } from "../../../shared/text.ts";
import { useText } from "../../texts/use-text.ts";
import { useEditing } from "./editing.ts";
import { fieldsOf, valueAt } from "./paths.ts";

export type Option = { value: string; label: string };

/** A script may give one text for every language. */
export function localisedOf(value: Json | undefined): Localised {
  if (typeof value === "string") return untranslated(value);
  const { en, fr } = fieldsOf(value);
  return { en: typeof en === "string" ? en : "", fr: typeof fr === "string" ? fr : "" };
}

/** For a row that has no name of its own. */
export function wordsOfId(id: string): string {
  const words = id.replace(/[-_.]+/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The rows of the table at `path` by their names, which are at `nameAt` in each. They serve as a choice's options. */
export function useRows(path: Path, nameAt: Path = ["name"]): Option[] {
  const words = useText();
  return Object.entries(fieldsOf(valueAt(useEditing().work.script, path))).map(([id, row]) => {
    const name = localisedOf(valueAt(row, nameAt));
    return { value: id, label: words(name) || name.en || name.fr || wordsOfId(id) };
  });
}
