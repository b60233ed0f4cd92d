import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { Digest } from "./digest.ts";

const scratch = scratchFolder();
const SCENARIOS = { drill: { game: "toy", scenario: { cards: 3 } } };

test.each<[string, (file: string) => void]>([
  ["edited", (file) => writeFileSync(file, "cards: 4")],
  ["renamed", (file) => renameSync(file, `${file}.old`)],
  ["removed", (file) => rmSync(file)],
  ["added", (file) => writeFileSync(`${file}.new`, "")],
])("a digest serves until a source is %s", (_, change) => {
  const folder = mkdtempSync(join(scratch, "content-"));
  const source = join(folder, "common", "base.yaml");
  mkdirSync(join(folder, "common"));
  writeFileSync(source, "cards: 3");
  const digest = new Digest(`${folder}.json`, [folder]);
  expect(digest.read()).toEqual({});
  digest.write(SCENARIOS);
  expect(digest.read()).toEqual(SCENARIOS);
  change(source);
  expect(digest.read()).toEqual({});
});
