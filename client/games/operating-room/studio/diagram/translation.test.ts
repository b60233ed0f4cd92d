import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inFrench, translator } from "./translation.ts";

const FEATURES = join(dirname(createRequire(import.meta.url).resolve("bpmn-js/package.json")), "lib/features");

test("every label of bpmn-js's palette and menus has its French", async () => {
  const files = (await readdir(FEATURES, { recursive: true })).filter((file) =>
    /(Provider|Options|Entries)\.js$/.test(file),
  );
  const sources = await Promise.all(files.map((file) => readFile(join(FEATURES, file), "utf8")));
  const code = sources.join("\n").replace(/^\s*(\/\/|\*).*$/gm, "");
  const labels = [...code.matchAll(/(?:translate\(|label: )'([A-Z][^']*\w\)?)'/g)].map(([, label]) => label as string);
  expect(labels.length).toBeGreaterThan(100);
  expect(labels.filter((label) => inFrench(label) === undefined)).toEqual([]);
});

test("words are put together from their parts, and blanks are filled", () => {
  expect(inFrench("Timer boundary event (non-interrupting)")).toBe(
    "Événement en bordure, minuterie (sans interruption)",
  );
  expect(translator("fr")("Create task")).toBe("Créer\u00a0: tâche");
  expect(translator("en")("Open {element}", { element: "Induction" })).toBe("Open Induction");
});
