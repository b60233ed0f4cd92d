export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Clamped to 0..1. */
export const unit = (value: number): number => clamp(value, 0, 1);

/** Clamped to -1..1. */
export const signed = (value: number): number => clamp(value, -1, 1);

/** To the nearest of so many `parts` of 1. Adding 0 turns -0, which JSON would lose, into 0. */
export const roundedTo = (value: number, parts: number): number => Math.round(value * parts) / parts + 0;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Of nothing, it is 0. */
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

export function indexOfLargest(values: readonly number[]): number {
  let largest = 0;
  for (let at = 1; at < values.length; at++) if ((values[at] as number) > (values[largest] as number)) largest = at;
  return largest;
}

/** The first of those that score highest. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const scored = score(item);
    if (scored > highest) {
      found = item;
      highest = scored;
    }
  }
  return found;
}

/** The sum of products of `values` with as many of `table`'s, from `offset` on. */
export function dot(values: readonly number[], table: Float64Array, offset = 0): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += (values[at] as number) * (table[offset + at] as number);
  return total;
}
