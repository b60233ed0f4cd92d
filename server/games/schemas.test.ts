import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { shippedPath } from "../installation.ts";
import { arena } from "./arena/game.ts";
import { scriptSchema as match } from "./arena/script/script.ts";
import type { Game } from "./contract.ts";
import { dayCamp } from "./day-camp/game.ts";
import { scriptSchema as camp } from "./day-camp/script/script.ts";
import { homeEnergy } from "./home-energy/game.ts";
import { scriptSchema as home } from "./home-energy/script/script.ts";
import { operatingRoom } from "./operating-room/game.ts";
import { scriptSchema as theatre } from "./operating-room/scenario/script.ts";
import { editorSchema } from "./script/editor-schema.ts";

const SCRIPTS = [
  [operatingRoom, theatre],
  [dayCamp, camp],
  [homeEnergy, home],
  [arena, match],
] as const;

const fileOf = ({ id }: Game) => shippedPath(`schemas/${id}.schema.json`);

/** The places at which the shipped schema finds fault. */
function editorFor(game: Game): (yaml: string) => string[] {
  const validate = new Ajv({ strict: false, inlineRefs: false }).compile(
    JSON.parse(readFileSync(fileOf(game), "utf8")),
  );
  return (yaml) => (validate(parse(yaml)) ? [] : (validate.errors ?? []).map(({ instancePath }) => instancePath));
}

describe.each(SCRIPTS.map(([game, script]) => ({ id: game.id, game, script })))(
  "the schema of $id",
  ({ game, script }) => {
    // After a change to a script, `npx vitest run server/games/schemas.test.ts --update` writes the file again.
    test("ships as the reader has it", () =>
      expect(`${JSON.stringify(editorSchema(game.id, script))}\n`).toMatchFileSnapshot(fileOf(game)));

    test("accepts every shipped script, and the parts that they extend", () => {
      const faultsIn = editorFor(game);
      const files = readdirSync(game.content, { recursive: true, encoding: "utf8" }).filter((name) =>
        name.endsWith(".yaml"),
      );
      expect(files.length).toBeGreaterThan(1);
      for (const name of files) {
        const yaml = readFileSync(join(game.content, name), "utf8");
        const isWhole = basename(name) === name || /^extends:/m.test(yaml);
        expect(faultsIn(isWhole ? yaml : `extends: any\n${yaml}`), name).toEqual([]);
      }
    });
  },
);

test("an editor takes short forms and removed rows, and marks a mistake where it is", () => {
  const faultsIn = editorFor(operatingRoom);
  const changed = (lines: string) => faultsIn(`extends: routine\n${lines}`);
  expect(changed("id: Monday\ntitle: Monday\nroom: { width: 9 }\nobjects: { lamps: null }")).toEqual([]);
  expect(changed("minutes: ten")).toContain("/minutes");
  expect(changed("objects: { bed: { model: hammock, name: Bed, at: [0, 0] } }")).toContain("/objects/bed/model");
  expect(changed("titel: Monday")).toContain("");
  expect(faultsIn("id: alone")).toContain("");
});
