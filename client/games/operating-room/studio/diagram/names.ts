import type { Json } from "../../../../../shared/json.ts";
import { fieldsOf, valueAt, withValue } from "../../../../../shared/paths.ts";
import type { Path } from "../../../../../shared/problem.ts";
import { localisedOf } from "../../../../../shared/script.ts";
import { type Language, untranslated } from "../../../../../shared/text.ts";

/** A diagram has one label for each element, and a script a name in each language. The label shows the reader's. */

export function seatIn(script: Json, lane: string): string | undefined {
  const seats = Object.entries(fieldsOf(valueAt(script, ["seats"])));
  return seats.find(([, seat]) => [valueAt(seat, ["lane"])].flat().includes(lane))?.[0];
}

/** A seat with several lanes is not named after any one of them. */
function namePathOf(script: Json, element: string): Path | undefined {
  if (valueAt(script, ["actions", element])) return ["actions", element, "name"];
  const seat = seatIn(script, element);
  return seat && [valueAt(script, ["seats", seat, "lane"])].flat().length === 1 ? ["seats", seat, "name"] : undefined;
}

export function labelsOf(script: Json, elements: readonly string[], language: Language): Map<string, string> {
  return new Map(
    elements.flatMap((id) => {
      const path = namePathOf(script, id);
      const label = path && localisedOf(valueAt(script, path))[language].replace(/\s+/g, " ").trim();
      return label ? [[id, label]] : [];
    }),
  );
}

/** A translation is kept, and a name that had none changes in both languages. */
export function withLabel(script: Json, element: string, label: string, language: Language): Json {
  const path = namePathOf(script, element);
  if (!path) return script;
  const name = localisedOf(valueAt(script, path));
  return withValue(script, path, name.en === name.fr ? untranslated(label) : { ...name, [language]: label });
}
