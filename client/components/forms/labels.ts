import type { Pair } from "../../../shared/pairs.ts";
import type { Path } from "../../../shared/problem.ts";
import { useText } from "../../texts/use-text.ts";
import type { Option } from "./names.ts";

/** An editor's words, from a table in which `<key>.hint` is the hint of `<key>`. */
export function useLabelsOf<Key extends string>(table: Readonly<Record<Key, Pair>>) {
  const words = useText();
  const inWords = ([en, fr]: Pair) => words({ en, fr });
  const hints: Partial<Record<string, Pair>> = table;
  const say = (key: Key) => inWords(table[key]);
  return {
    say,
    inWords,
    /** The props of the field at `steps` under `parent`. */
    field(key: Key, parent: Path, ...steps: Path) {
      const hint = hints[`${key}.hint`];
      return { path: [...parent, ...steps], label: say(key), hint: hint && inWords(hint) };
    },
    options: (names: Readonly<Record<string, Pair>>): Option[] =>
      Object.entries(names).map(([value, pair]) => ({ value, label: inWords(pair) })),
  };
}
