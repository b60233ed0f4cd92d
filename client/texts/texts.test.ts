import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SITE } from "./site.ts";
import { clockTime } from "./time.ts";
import { figureIn } from "./use-text.ts";

const { en, fr } = SITE;

const blanksOf = (words: Record<string, string>) =>
  Object.fromEntries(Object.entries(words).map(([key, text]) => [key, text.match(/{{\w+}}/g)?.sort() ?? []]));

test("English and French have the same keys, with the same blanks to fill", () => {
  expect(blanksOf(fr)).toEqual(blanksOf(en));
  expect([...Object.values(en), ...Object.values(fr)]).not.toContain("");
});

test("every key that a page names has its words", () => {
  const client = new URL("..", import.meta.url);
  const named = readdirSync(client, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(new URL(file, client), "utf8").matchAll(/\bt\("([^"]+)"/g)])
    .map(([, key]) => key as string);
  expect(named).toContain("home.play");
  expect(named.filter((key) => !(key in en))).toEqual([]);
});

test.each([
  [0, "0:00"],
  [599, "0:59"],
  [650, "1:05"],
  [36_000, "60:00"],
])("tick %i reads as %s", (tick, shown) => expect(clockTime(tick)).toBe(shown));

test("a number in a game's phrase takes the reader's decimal mark", () => {
  expect([figureIn("en", 12.4), figureIn("fr", 12.4), figureIn("fr", 2026)]).toEqual(["12.4", "12,4", "2026"]);
});
