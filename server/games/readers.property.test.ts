import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { Match } from "../host/match.ts";
import { mutatedBytes, mutatedJson, mutatedText, seeded } from "../testing/mutations.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { arena } from "./arena/game.ts";
import { Catalogue } from "./catalogue.ts";
import { dayCamp } from "./day-camp/game.ts";
import { homeEnergy } from "./home-energy/game.ts";
import { readHomeXml } from "./home-energy/homes/sweet-home/archive.ts";
import { planIn } from "./home-energy/homes/sweet-home/read.ts";
import { BARE, home, level, piece, wallsRound, window } from "./home-energy/homes/testing/home-xml.ts";
import { casesIn } from "./home-energy/physics/standard/read.ts";
import { hutFile } from "./home-energy/physics/testing/hut.ts";
import { weatherIn } from "./home-energy/weather/epw.ts";
import { epwCells, epwText } from "./home-energy/weather/testing/epw-text.ts";
import { operatingRoom } from "./operating-room/game.ts";
import { isError, type Reading } from "./reading.ts";
import { GAMES } from "./registry.ts";

const folder = scratchFolder();
const catalogue = new Catalogue(GAMES);

/** A scenario is stored as JSON, which would turn a number that is not finite into null. */
function expectScenarioOrCause({ scenario, problems }: Reading<unknown>): void {
  expect(problems.some(isError)).toBe(scenario === undefined);
  for (const { message } of problems)
    expect(message).not.toMatch(/\[object Object]|Cannot read prop|is not a function/);
  JSON.stringify(scenario, (key, value) =>
    typeof value === "number" && !Number.isFinite(value) ? expect.unreachable(`${key} is ${value}`) : value,
  );
}

async function expectPlayOrCause(file: string, content: string): Promise<void> {
  writeFileSync(file, content);
  const reading = await catalogue.read(file);
  expectScenarioOrCause(reading);
  if (!reading.game || reading.scenario === undefined) return;
  const match = new Match(reading.game.load(reading.scenario), 1);
  match.advance();
  expect(match.rules.scene(match.state)).not.toEqual([]);
}

test.each([
  { game: operatingRoom, name: "tutorial.yaml", count: 30 },
  { game: operatingRoom, name: "haemorrhage.yaml", count: 6 },
  { game: dayCamp, name: "camp-week.yaml", count: 16 },
  { game: homeEnergy, name: "home-cold-snap.yaml", count: 16 },
  { game: arena, name: "arena-lake.yaml", count: 30 },
])("a changed $name can be played, or is refused with a cause", async ({ game, name, count }) => {
  cpSync(game.content, join(folder, game.id), { recursive: true });
  const valid = readFileSync(join(game.content, name), "utf8");
  const scripts = fc.oneof(
    mutatedText(valid),
    mutatedJson(parse(valid)).map((script) => stringify(script)),
  );
  await fc.assert(
    fc.asyncProperty(scripts, (script) => expectPlayOrCause(join(folder, game.id, name), script)),
    seeded(count),
  );
});

test("a changed diagram can be played, or is refused with a cause", async () => {
  const valid = readFileSync(join(operatingRoom.content, "../testing/dressing.bpmn"), "utf8");
  await fc.assert(
    fc.asyncProperty(mutatedText(valid), (xml) => expectPlayOrCause(join(folder, "drill.bpmn"), xml)),
    seeded(60),
  );
});

test("any text under any known extension is refused with a cause", async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...catalogue.extensions), fc.string({ unit: "binary" }), (extension, text) =>
      expectPlayOrCause(join(folder, `noise${extension}`), text),
    ),
    seeded(30),
  );
});

test("a changed weather file gives finite weather, or is refused with a cause", () => {
  fc.assert(
    fc.property(mutatedText(epwText(epwCells(40, 1))), (text) => expectScenarioOrCause(weatherIn(text, "Lyon"))),
    seeded(200),
  );
});

const PLAN = home(level("ground", 0), ...BARE, wallsRound([-5, -5, 955, 505]), window(300, -5), piece("bed", 800, 100));

test("a changed Home.xml gives a finite plan, or is refused with a cause", () => {
  fc.assert(
    fc.property(mutatedText(PLAN), (xml) => expectScenarioOrCause(planIn(xml))),
    seeded(30),
  );
});

test("a damaged Sweet Home 3D archive gives text, or is refused with a cause", async () => {
  const file = join(folder, "home.sh3d");
  await fc.assert(
    fc.asyncProperty(mutatedBytes(zipSync({ "Home.xml": Buffer.from(PLAN) }, { mtime: 1e12 })), async (bytes) => {
      writeFileSync(file, bytes);
      const xml = await readHomeXml(file);
      expect(typeof xml === "string" || isError(xml)).toBe(true);
    }),
    seeded(60),
  );
});

test("a changed file of building cases gives finite cases, or is refused with a cause", () => {
  fc.assert(
    fc.property(mutatedJson(hutFile()), (content) => {
      const read = casesIn(content);
      const outcome = Array.isArray(read) ? { problems: read } : { problems: [], scenario: read };
      expectScenarioOrCause({ kind: "cases", found: {}, ...outcome });
    }),
    seeded(200),
  );
});
