/** Text without its case, accents or punctuation, so that two ways of typing one name or heading compare equal. */
export function fold(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
  return plain || text;
}
