export const REDACTED = "[…]";

/** Shorter parts of a name, such as "de" or "Le", are everyday words. */
const SHORTEST_PART = 3;
/** These scripts put no space between a name and the next word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const LETTER = String.raw`(?![${UNSPACED}])[\p{L}\p{N}]`;
const SEPARATOR = String.raw`[\s'’-]`;

const bare = (words: string) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** The given and family names in a name. */
export function partsOf(name: string): string[] {
  return (bare(name).match(/[\p{L}\p{N}]+/gu) ?? []).filter(
    (part) => part.length >= SHORTEST_PART && /\p{L}/u.test(part),
  );
}

function patternOf(term: string): string {
  const letters = [...term].map((letter) =>
    new RegExp(SEPARATOR, "u").test(letter) ? SEPARATOR : String.raw`\u{${letter.codePointAt(0)?.toString(16)}}\p{M}*`,
  );
  const spaced = !new RegExp(`[${UNSPACED}]`, "u").test(term);
  return spaced ? String.raw`(?<!${LETTER}\p{M}*)${letters.join("")}(?!\p{M}|${LETTER})` : letters.join("");
}

/** Takes the terms out of a text wherever they stand as whole words, whatever their case and accents. */
export function redactor(terms: readonly string[]): (text: string) => string {
  const longestFirst = [...new Set(terms.map(bare))].filter(Boolean).sort((one, other) => other.length - one.length);
  if (longestFirst.length === 0) return (text) => text;
  const pattern = new RegExp(longestFirst.map(patternOf).join("|"), "giu");
  return (text) => {
    const decomposed = text.normalize("NFD");
    const redacted = decomposed.replace(pattern, REDACTED);
    return redacted === decomposed ? text : redacted.normalize("NFC");
  };
}
