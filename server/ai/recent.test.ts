import { expect, test } from "vitest";
import { Recent } from "./recent.ts";

test("a value is made again only once it has been the longest unused", () => {
  const recent = new Recent<number>(2);
  let made = 0;
  expect([..."abacab"].map((key) => recent.get(key, () => ++made))).toEqual([1, 2, 1, 3, 1, 4]);
});
