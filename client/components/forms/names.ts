import { fieldsOf, valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { localisedOf } from "../../../shared/script.ts";
import { useText } from "../../texts/use-text.ts";
import { useEditing } from "./editing.ts";

export { localisedOf };

export type Option = { value: string; label: string };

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
