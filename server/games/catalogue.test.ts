import { expect, test } from "vitest";
import { InputError } from "../input-error.ts";
import { Catalogue, shippedFiles } from "./catalogue.ts";
import { GAMES } from "./registry.ts";

const catalogue = await Catalogue.shipped(GAMES);

test("a scenario stored as JSON leads back to the same rules, but only under its own rules version", () => {
  expect(catalogue.offered.map(({ rules }) => rules.briefing.id)).toContain("neuro-preparation");
  for (const playable of catalogue.offered) {
    const { id, rulesVersion } = playable.game;
    const stored = JSON.parse(JSON.stringify(playable.scenario));
    expect(catalogue.restore(id, rulesVersion, stored)).toBe(playable);
    expect(catalogue.restore(id, rulesVersion + 1, stored)).toBeUndefined();
  }
});

test("a shipped scenario is what its file gives, whether or not the build has digested it", async () => {
  for (const [id, file] of await shippedFiles(GAMES)) expect(await catalogue.open(file), id).toBe(catalogue.find(id));
});

test("each shipped scenario's id is its file's name", async () => {
  const ids = catalogue.offered.map(({ rules }) => rules.briefing.id);
  expect(ids.sort()).toEqual([...(await shippedFiles(GAMES)).keys()].sort());
});

test("two scenarios cannot share an id", () => {
  expect(() => catalogue.offered.forEach((playable) => void catalogue.offer(playable))).toThrow("Two scenarios");
});

test.each([
  ["nowhere.YAML", "nowhere.YAML: There is no such file."],
  ["notes.docx", "notes.docx: This kind of file is not known."],
])("opening %s names the file and the cause", async (file, message) => {
  await expect(catalogue.open(file)).rejects.toThrow(message);
  await expect(catalogue.open(file)).rejects.toBeInstanceOf(InputError);
});
