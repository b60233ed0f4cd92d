import fc from "fast-check";
import { expect, test } from "vitest";
import { isSame } from "./sameness.ts";

/** Few enough values that two are often alike, or nearly so. */
const { small } = fc.letrec((tie) => ({
  small: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, 0, "0", false),
    fc.array(tie("small"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("0", "a", "length"), tie("small"), { maxKeys: 2 }),
  ),
}));

test("two values are the same just when their JSON is", () => {
  const values = fc.sample(small, { seed: 1, numRuns: 300 });
  const [texts, copies] = [values.map((value) => JSON.stringify(value)), structuredClone(values)];
  const wrong = values.flatMap((a, i) => copies.filter((b, j) => isSame(a, b) !== (texts[i] === texts[j])));
  expect(wrong).toEqual([]);
});

test("keys in another order are a difference, because a client may list them", () => {
  expect(isSame({ a: 1, b: 2 }, { b: 2, a: 1 })).toBe(false);
});
