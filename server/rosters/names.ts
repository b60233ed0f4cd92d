const SUFFIX = /^(jr|sr|ii|iii|iv|md|rn|phd|crna|np|msc|bsn)\.?$/i;
/** "JP" is more often a pair of initials than a family name. */
const SHORTEST_SURE_CAPITALS = 3;

const inCapitals = (text: string) => /\p{Lu}.*\p{Lu}/u.test(text) && !/[\p{Ll}\d.]/u.test(text) && !SUFFIX.test(text);
const marksFamily = (word: string) => inCapitals(word.replace(/^(Ma?c|d['’])/, ""));

/** "D'ARC-LEROY" becomes "D'Arc-Leroy". */
function recase(text: string): string {
  return text
    .split(" ")
    .map((word) =>
      marksFamily(word)
        ? word
            .replace(/(?<=\p{Lu})\p{Lu}+/gu, (rest) => rest.toLowerCase().replaceAll("i\u0307", "i"))
            .replace(/^Mc\p{Ll}/u, (start) => `Mc${start.slice(2).toUpperCase()}`)
        : word,
    )
    .join(" ");
}

export function joinName(given: string, family: string): string {
  const initials = given.length < SHORTEST_SURE_CAPITALS;
  return `${initials ? given : recase(given)} ${recase(family)}`.trim();
}

/** The French way of writing both names in one cell: the family name in capitals, before or after the given name. */
function byCapitals(name: string): { given: string; family: string } | undefined {
  const words = name.split(" ");
  const [first, last] = [words.findIndex(marksFamily), words.findLastIndex(marksFamily)];
  const named = (part: string[]) => part.some((word) => /^\p{Lu}.*\p{Ll}/u.test(word));
  const [before, after] = [words.slice(0, first), words.slice(last + 1)];
  if (first < 0 || named(before) === named(after)) return undefined;
  return named(after)
    ? { given: after.join(" "), family: words.slice(0, last + 1).join(" ") }
    : { given: before.join(" "), family: words.slice(first).join(" ") };
}

/** Whether a column of whole names marks family names with capitals. */
export function usesCapitals(names: string[]): boolean {
  const families = names.flatMap((name) => byCapitals(name)?.family ?? []);
  return families.some(({ length }) => length >= SHORTEST_SURE_CAPITALS);
}

/** "Given Family", when a comma or capitals show which is which. */
export function reorder(name: string, capitals: boolean): string | undefined {
  const parts = name.split(",").map((part) => part.trim());
  const [family = "", given, ...more] = parts.filter((part) => part && !SUFFIX.test(part));
  if (given && more.length === 0)
    return [joinName(given, family), ...parts.filter((part) => SUFFIX.test(part))].join(" ");
  const halves = capitals && byCapitals(name);
  return halves ? joinName(halves.given, halves.family) : undefined;
}

/** For a column whose heading says that the family name comes first. Only two words leave no doubt. */
export function reverse(name: string): string | undefined {
  const [family = "", given = "", ...more] = name.split(" ");
  return more.length === 0 ? joinName(given, family) : undefined;
}

export const isFamilyName = (cell: string): boolean => cell.split(" ").some(marksFamily);
