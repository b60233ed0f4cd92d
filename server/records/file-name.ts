/** Even in four-byte characters, it stays within the 255 bytes that file systems allow. */
const LONGEST_STEM = 56;
/** Windows takes these for devices, whatever the extension. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name that every system can save, from anyone's words. */
export function fileName(words: string, extension: string): string {
  const plain = words.replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ").replace(/^[ -]+/, "");
  const stem = [...plain].slice(0, LONGEST_STEM).join("").trim();
  return (stem === "" || RESERVED.test(stem) ? `Understudy ${stem}`.trim() : stem) + extension;
}
