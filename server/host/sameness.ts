type Fields = Record<string, unknown>;

/**
 * Whether two pieces of plain data are alike, down to the order of their keys. It runs on every entity at every beat,
 * where it costs a fraction of writing them out as text, or of `isDeepStrictEqual`.
 */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && areSameItems(a, b);
  return !Array.isArray(b) && areSameFields(a as Fields, b as Fields);
}

function areSameItems(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (!isSame(a[at], b[at])) return false;
  return true;
}

function areSameFields(a: Fields, b: Fields): boolean {
  const keys = Object.keys(b);
  let at = 0;
  for (const key in a) if (key !== keys[at++] || !isSame(a[key], b[key])) return false;
  return at === keys.length;
}
