import { expect, test } from "vitest";
import { SCREENS } from "./screens.ts";

test("the arena's screens have the same blanks to fill in English and French", () => {
  const blanksIn = (language: 0 | 1) =>
    Object.entries(SCREENS).map(([key, pair]) => [key, pair[language].match(/{{\w+}}/g)?.sort()]);
  expect(blanksIn(1)).toEqual(blanksIn(0));
});
