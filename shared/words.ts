/** The words of a name or a title, without case, accents or punctuation, to compare what different people typed. */
export function wordsOf(typed: string): string[] {
  return (
    typed
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** The same for two ways of typing one name or heading. */
export function fold(typed: string): string {
  return wordsOf(typed).join(" ") || typed;
}
