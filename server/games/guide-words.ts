import type { Guide } from "../../shared/guide.ts";
import type { Pair } from "../../shared/pairs.ts";
import type { Language, Localised, Text } from "../../shared/text.ts";

/** An author's scenario can be of any size, and its answers must still fit on a page. */
const MOST_ITEMS = 12;
const MOST_LINES = 16;

const inEach = (words: (language: Language) => string): Localised => ({ en: words("en"), fr: words("fr") });

/** Fills the blanks of a pair, such as `{{who}}`. What goes into them is never read as a template. */
export function say([en, fr]: Pair, blanks: Record<string, Localised | number> = {}): Localised {
  return inEach((language) =>
    ({ en, fr })[language].replace(/{{(\w+)}}/g, (_, name: string) => {
      const value = blanks[name] ?? "";
      return typeof value === "object" ? value[language] : value.toLocaleString(language);
    }),
  );
}

function shortened<Item extends Text>(items: readonly Item[], most: number): (Item | Localised)[] {
  if (items.length <= most) return [...items];
  const more = items.length - most + 1;
  return [...items.slice(0, most - 1), say(["and {{more}} more", "et {{more}} autres"], { more })];
}

export function listed(items: readonly Localised[], separator = ", "): Localised {
  const shown = shortened(items, MOST_ITEMS);
  return inEach((language) => shown.map((item) => item[language]).join(separator));
}

/** Nothing, when it has no lines. */
export function section(title: Text, lines: readonly Text[]): Guide["sections"] {
  return lines.length === 0 ? [] : [{ title, lines: shortened(lines, MOST_LINES) }];
}

export const objectivesSection = (lines: readonly Text[]) => section(say(["Goals", "Objectifs"]), lines);

export const cuesSection = (cues: readonly { name: Localised }[]) =>
  section(
    say(["Complications that you can set off", "Complications que vous pouvez déclencher"]),
    cues.map(({ name }) => name),
  );
