export const REDACTED = "[…]";

/** Shorter parts of a name, such as "de" or "Le", are everyday words. */
const SHORTEST_PART = 3;
/** These scripts put no space between a name and the next word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const LETTER = /[\p{L}\p{N}]/u;

/** What is left of a character without its case and accents. Spaces, hyphens and apostrophes are all alike. */
const fold = (character: string) =>
  character
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toUpperCase()
    .replace(/[\s'’-]/, " ");

const folded = (words: string) => [...words].map(fold).join("").trim();

/** The given and family names in a name. */
export function partsOf(name: string): string[] {
  return (name.match(/[\p{L}\p{M}]+/gu) ?? []).filter((part) => folded(part).length >= SHORTEST_PART);
}

/** Whether two neighbouring characters are parts of one word. */
const joined = (...pair: (string | undefined)[]) =>
  pair.every((each = "") => LETTER.test(each) && !UNSPACED.test(each));

/** Takes the terms out of a text wherever they stand as whole words, whatever their case and accents. */
export function redactor(terms: readonly string[]): (text: string) => string {
  const longestFirst = [...new Set(terms.map(folded))].filter(Boolean).sort((one, other) => other.length - one.length);
  return (text) => {
    // Each with its accents, so that none is left behind.
    const characters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
    const folds = characters.map(fold);

    /** Where the term ends, if it stands as whole words from `start`. */
    function endOf(term: string, start: number): number | undefined {
      let [end, read] = [start, ""];
      while (end < folds.length && read.length < term.length && term.startsWith(read)) read += folds[end++];
      return read === term && !joined(folds[end - 1], folds[end]) ? end : undefined;
    }

    let redacted = "";
    for (let at = 0; at < characters.length; ) {
      const end = joined(folds[at - 1], folds[at])
        ? undefined
        : longestFirst.map((term) => endOf(term, at)).find(Boolean);
      redacted += end ? REDACTED : characters[at];
      at = end ?? at + 1;
    }
    return redacted;
  };
}
