import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutLeftovers } from "../../client/components/vignettes/leftovers.ts";
import type { Json } from "../../shared/json.ts";
import { valueAt, withValue } from "../../shared/paths.ts";
import type { Path } from "../../shared/problem.ts";
import { breachesIn } from "../ai/vignettes/testing/watch.ts";
import { shippedPath } from "../installation.ts";
import { inspected } from "../testing/inspecting.ts";
import { mutatedJson, seeded } from "../testing/mutations.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { readCamp } from "./day-camp/script/read.ts";
import type { Script } from "./day-camp/script/script.ts";
import { studio } from "./day-camp/studio/studio.ts";
import { Camp, WEEK } from "./day-camp/testing/camp.ts";
import { readHomeScenario } from "./home-energy/script/read.ts";
import { fileOf } from "./home-energy/testing/play.ts";

const scratch = scratchFolder();
const { script: BLANK } = await studio.blank();
const read = (script: Json) => studio.read({ game: "day-camp", script, files: {} });
const pathOf = (dotted: string): Path => dotted.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));

test("the camp's birthday and the home's dinner are one scene, with other parameters", async () => {
  const home = (await readHomeScenario(fileOf("home-family"))).scenario?.script;
  const [dinner, birthday] = [home?.zones.dinner, WEEK.zones.birthday];
  expect([dinner?.scene, birthday?.scene]).toEqual(["shared-meal", "shared-meal"]);
  expect(home?.scenes["shared-meal"]).toEqual(WEEK.scenes["shared-meal"]);
  expect([dinner?.with.dish, birthday?.with.dish]).toEqual(["meal", "cake"]);
});

// biome-ignore format: a table
test.each<[string, Json | undefined, string, string?]>([
  ["zones.birthday.scene", "ballet", 'there is no scene "ballet"'],
  ["zones.birthday.place", "moon", 'there is no place "moon"'],
  ["zones.birthday.trigger.when.0", "snow", "expected one of dry, wet"],
  ["zones.birthday.trigger.until", "14:00", "leaves no time"],
  ["zones.birthday.trigger.from", "noon", "expected a time"],
  ["zones.birthday.with.dish", undefined, "it has no default"],
  ["zones.birthday.with.dish", "meal", "expected one of campfire, ball, cake"],
  ["zones.birthday.with.length", 61, "up to 60 seconds"],
  ["zones.birthday.with.call", 3, "expected some words"],
  ["zones.birthday.with.call", "Hello, {{gest}}", 'there is no role "gest"'],
  ["zones.birthday.with.colour", "red", "no such parameter"],
  ["scenes.ball-game.roles.captain.kind", "extra", "the first role must be `main`"],
  ["scenes.ball-game.roles.captain.is.0", "constructor", "expected one of child"],
  ["scenes.ball-game.roles.captain.prefers.height", 1, "expected one of child"],
  ["scenes.ball-game.parameters.length.default", "long", "up to 60 seconds"],
  ["scenes.ball-game.timeline.0.prop", "$length", "a parameter of the kind `prop`"],
  ["scenes.ball-game.timeline.0.seconds", "$wait", 'there is no parameter "wait"'],
  ["scenes.ball-game.timeline.0.tracks.referee", [], 'there is no role "referee"'],
  ["scenes.ball-game.timeline.0.tracks.captain.0.words", undefined, "expected some words"],
  ["scenes.ball-game.timeline.0.tracks.captain.1.with", "green", "run takes no `with`"],
  ["scenes.ball-game.ending.captain.1.with", undefined, "expected one of idle"],
])("%s as %j is refused where it is", async (path, value, message) => {
  const { problems, scenario } = await read(withValue(BLANK, pathOf(path), value));
  expect(problems).toMatchObject([{ path: pathOf(path), message: expect.stringContaining(message) }]);
  expect(scenario).toBeUndefined();
});

test("a script from before scenes loads, and has none", async () => {
  const { scenario } = await read(withValue(withValue(BLANK, ["scenes"], undefined), ["zones"], undefined));
  expect(new Camp(scenario as Script).opens().waits(30).logged("vignette")).toEqual([]);
});

test("the editor takes a deleted role's tracks and a deleted parameter's values with it, and nothing else", async () => {
  expect(withoutLeftovers(BLANK)).toBe(BLANK);
  const spare = withValue(BLANK, pathOf("zones.ball-game.with.spare"), 1);
  const edited = withoutLeftovers(withValue(spare, pathOf("scenes.ball-game.roles.crowd"), undefined));
  expect((await read(edited)).problems).toEqual([]);
  expect(valueAt(edited, pathOf("scenes.ball-game.timeline.0.tracks.players"))).toEqual([{ do: "run" }]);
});

test("the manual's example is played", async () => {
  const file = join(scratch, "song.yaml");
  await writeFile(file, /```yaml\n([^`]*)/.exec(readFileSync(shippedPath("docs/scenes.md"), "utf8"))?.[1] ?? "");
  const camp = new Camp((await readCamp(file)).scenario).plain("morning-song").opens().waits(15);
  expect(camp.logged("vignette").map(({ data }) => data.stage)).toEqual(["begun", "played"]);
});

test("any change to scenes and zones gets problems, or a camp that plays with nobody stuck", async () => {
  const { scenes, zones } = Object(BLANK);
  const anyTime = Object.keys(zones).reduce<Json>((rows, id) => withValue(rows, [id, "trigger"], undefined), zones);
  let played = 0;
  await fc.assert(
    fc.asyncProperty(mutatedJson({ scenes, zones: anyTime }), async (given) => {
      const { scenario, problems } = await read({ ...Object(BLANK), ...Object(given) });
      expect(problems.some(({ severity }) => severity === "error")).toBe(scenario === undefined);
      if (!scenario) return;
      const { rules, state, world } = new Camp(scenario).opens().waits(40);
      expect(breachesIn(world.zones, state.day.vignettes, state.tick)).toEqual([]);
      expect([rules.scene(state).length, inspected(rules, state, "figure:zeus")]).not.toContain(null);
      played++;
    }),
    seeded(40),
  );
  expect(played).toBeGreaterThan(0);
});
