import type { Json } from "../../../shared/json.ts";
import { valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { localisedOf } from "../../../shared/script.ts";
import type { Localised } from "../../../shared/text.ts";

/** The names of the rows that `path` leads through, which tell an author where it is. */
export function namesAlong(script: Json, path: Path): Localised[] {
  return path.flatMap((_, at) => {
    const row = path.slice(0, at + 1);
    const names = ["name", "title", "label"].map((field) => localisedOf(valueAt(script, [...row, field])));
    return names.find(({ en, fr }) => en && fr) ?? [];
  });
}
