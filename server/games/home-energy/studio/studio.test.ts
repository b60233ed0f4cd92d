import { parse } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "../../../../shared/json.ts";
import { mutatedJson, seeded } from "../../../testing/mutations.ts";
import { shippedFiles } from "../../catalogue.ts";
import { shippedContent } from "../../script/shipped.ts";
import { homeEnergy } from "../game.ts";
import { CONTENT, readHomeScenario } from "../script/read.ts";
import { studio } from "./studio.ts";

const BLANK = { ...Object((await studio.blank()).script), id: "blank" };
const read = (script: Json) => studio.read({ game: "home-energy", script, files: {} });
const found = async (fields: object) =>
  (await read({ ...BLANK, ...fields })).problems.map(({ severity, path }) => [severity, path?.join(".")]);

test.each([...(await shippedFiles([homeEnergy]))])("%s, as a work, is the same scenario", async (_, file) => {
  const { scenario, problems } = await read(await shippedContent(CONTENT, parse(file).name));
  expect(problems).toEqual([]);
  expect(scenario).toEqual((await readHomeScenario(file)).scenario);
});

test("a blank mission has no problem, and the editor is told of its home's bedrooms and doors by name", async () => {
  const { problems, found } = await read(BLANK);
  expect(problems).toEqual([]);
  expect(found.bedrooms).toContainEqual({ id: "bedroom", name: { en: "Bedroom", fr: "Chambre" } });
  for (const { name } of found.doors as { name: { en: string } }[]) expect(name.en).toMatch(/^[A-Z][^0]+, to [A-Z]/);
});

test("a work can name no file, as its home or as its weather", async () => {
  expect(await found({ home: "own.sh3d" })).toEqual([["error", "home"]]);
  expect(await found({ home: "constructor" })).toEqual([["error", "home"]]);
  expect(await found({ weather: ["lyon-winter", "../own.epw"] })).toEqual([["error", "weather"]]);
});

test("a goal about what is not there at the start gets a warning", async () => {
  const mission = { ...BLANK.mission, goals: [{ task: "meal" }, { task: "laundry" }] };
  expect(await found({ mission })).toEqual([["warning", "mission.goals.1"]]);
  expect(await found({ mission, laundry: true })).toEqual([]);
});

test("any JSON gets problems or a scenario that starts, never an exception", async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutatedJson(BLANK), fc.jsonValue()), async (given) => {
      const { scenario, problems } = await read(given as Json);
      expect(problems.some(({ severity }) => severity === "error")).toBe(scenario === undefined);
      if (scenario) homeEnergy.load(scenario).start(1);
    }),
    seeded(60),
  );
});
