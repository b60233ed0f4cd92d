import fc from "fast-check";
import { expect, test } from "vitest";
import { ruleAt } from "../../../../client/components/forms/schema.ts";
import { withKnockOns } from "../../../../client/games/day-camp/studio/knock-ons.ts";
import type { Tree } from "../../../../shared/behaviour.ts";
import { ACTS, CONDITIONS, SIGNALS } from "../../../../shared/games/day-camp/vocabulary.ts";
import type { Json } from "../../../../shared/json.ts";
import { runs } from "../../../testing/counts.ts";
import { inspected } from "../../../testing/inspecting.ts";
import { mutatedJson, seeded } from "../../../testing/mutations.ts";
import { formSchemaOf } from "../../script/editor-schema.ts";
import { shippedContent } from "../../script/shipped.ts";
import { CONTENT } from "../script/read.ts";
import type { Script } from "../script/script.ts";
import { Camp, WEEK } from "../testing/camp.ts";
import { studio } from "./studio.ts";

const SHIPPED = await shippedContent(CONTENT, "camp-week");
const read = (script: Json) => studio.read({ game: "day-camp", script, files: {} });
const withRow = (script: Json, table: string, id: string, row: Json | undefined): Json =>
  JSON.parse(JSON.stringify({ ...Object(script), [table]: { ...Object(script)[table], [id]: row } }));
const withTree = (goal: string, tree: Json) =>
  withRow(SHIPPED, "goals", goal, { ...Object(SHIPPED.goals)[goal], tree });
const found = async (script: Json) =>
  (await read(script)).problems.map(({ severity, path, text }) => [severity, path?.join("."), text?.en]);

test("the shipped camp, as a work, is the same camp and has no problem", async () => {
  expect(await read(SHIPPED)).toMatchObject({ problems: [] });
  expect((await read(SHIPPED)).scenario).toEqual(WEEK);
});

test("a blank camp can be played, and a rehearsal sees whose tree runs", async () => {
  const { scenario, problems } = await studio.read(await studio.blank());
  expect(problems).toEqual([]);
  const camp = new Camp(scenario as Script).plain();
  expect(studio.watch?.(camp.state)).toEqual([]);
  expect(studio.watch?.(camp.opens().waits(2).state)).toEqual(Array(5).fill("play"));
});

test("the forms' schema stays small, and still gives the bounds of an act deep in a tree", () => {
  const schema = formSchemaOf(studio.schema) as Json;
  expect(JSON.stringify(schema).length).toBeLessThan(100_000);
  const path = ["goals", "eat", "tree", "run", "sequence", 0, "repeat", "seconds"];
  expect(ruleAt(schema, path)).toMatchObject({ exclusiveMinimum: 0, maximum: 600 });
  expect(ruleAt(schema, ["children", "zeus", "appetite"])).toMatchObject({ default: 1, maximum: 3 });
});

test("a larger camp is rehearsed fewer times, but at least once", () => {
  const children = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`c${at}`, WEEK.children.zeus]));
  expect([WEEK, { ...WEEK, children } as Script].map((script) => studio.rehearsal?.(script).runs)).toEqual([10, 1]);
});

test("a fault in a tree is put on its node", async () => {
  expect(await found(withTree("play", { first: [{ do: "walk" }, { repeat: {} }, { sequence: [] }] }))).toEqual([
    ["error", "goals.play.tree.first.0.with", "Pick where or how."],
    ["error", "goals.play.tree.first.1.repeat", "Put something here."],
    ["error", "goals.play.tree.first.2.sequence", "Give at least 1."],
  ]);
});

test.each<[string, string, Json, string]>([
  ["a step after an endless act", "play", { sequence: [{ do: "play" }, { do: "eat" }] }, ".sequence.1"],
  ["a step after a repeat", "play", { sequence: [{ repeat: { do: "queue" } }, { do: "eat" }] }, ".sequence.1"],
  ["a branch after one that cannot fail", "play", { first: [{ do: "say", with: "look" }, { do: "play" }] }, ".first.1"],
  ["a meal without eating", "have-lunch", { do: "walk", with: "canteen" }, ""],
  ["a nap without sleeping", "nap", { do: "walk", with: "hammocks" }, ""],
])("%s gets a warning, and can still be played", async (_, goal, tree, place) => {
  expect(await found(withTree(goal, tree))).toEqual([["warning", `goals.${goal}.tree${place}`, expect.any(String)]]);
  expect((await read(withTree(goal, tree))).scenario).toBeDefined();
});

test("of two goals for one order, the warning is on the one that the rules pass over", async () => {
  const script = withRow(SHIPPED, "goals", "mine", { name: "Mine", tier: 2, order: "play", tree: { do: "play" } });
  expect(await found(script)).toEqual([
    ["warning", "goals.play.order", "Never used: “Mine” carries out the same order."],
  ]);
  expect(new Camp((await read(script)).scenario as Script).plain().opens().waits(2).person("zeus").goal).toBe("mine");
});

test("what refers to a deleted activity is pointed out in both languages", async () => {
  const { problems, scenario } = await read(withRow(SHIPPED, "activities", "races", undefined));
  expect(scenario).toBeUndefined();
  expect(problems.map(({ path }) => path?.join("."))).toContain("children.zeus.story.chapters.0.aim");
  for (const { text } of problems) expect(text?.fr).not.toBe(text?.en);
});

test("the editor gives each new activity a place that children can walk to, and each new day a target", async () => {
  let script: Json = SHIPPED;
  for (let count = 0; count < 12; count++)
    script = withKnockOns(
      script,
      withRow(script, "activities", `new-${count}`, { name: "New", effort: 1, capacity: 5 }),
    );
  script = withKnockOns(script, withRow(script, "days", "again", Object(SHIPPED.days).rain));
  const { scenario, problems } = await read(script);
  expect(problems).toEqual([]);
  expect(Object.keys(scenario?.days ?? {}).slice(-2)).toEqual(["again", "farewell"]);
  const camp = new Camp(scenario as Script).plain().gathers("hestia", "new-11", "zeus").opens();
  expect(camp.until(() => camp.person("zeus").body.pose === "activity").person("zeus").body.place).toBe("new-11");
});

test("an edit that entails nothing leaves the rest of the script as it is, the map included", () => {
  const edited = withTree("play", { do: "play" });
  expect(withKnockOns(SHIPPED, edited)).toBe(edited);
});

test("a new activity takes over the place of a deleted one, and the grounds stay as they are", () => {
  const without = withRow(SHIPPED, "activities", "races", undefined);
  const { places, size } = Object(
    withKnockOns(without, withRow(without, "activities", "skipping", { name: "Skipping" })),
  );
  expect([places.races, places.skipping.at, size]).toEqual([undefined, WEEK.places.races?.at, WEEK.size]);
});

test("any JSON gets problems or a camp, never an exception", async () => {
  const { script } = await studio.blank();
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutatedJson(script as object), fc.jsonValue()), async (given) => {
      const { scenario, problems } = await read(given as Json);
      expect(problems.some(({ severity }) => severity === "error")).toBe(scenario === undefined);
    }),
    seeded(60),
  );
});

const acts = Object.entries(ACTS).flatMap(([act, words]): Tree[] =>
  words.length === 0 ? [{ do: act }] : words.slice(0, 9).map((word) => ({ do: act, with: word })),
);
const { tree: trees } = fc.letrec<{ tree: Tree }>((tie) => ({
  tree: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...acts).map((act) => ({ ...act, seconds: 1 })),
    fc.record({ check: fc.constantFrom(...CONDITIONS) }),
    fc.record({ sequence: fc.array(tie("tree"), { minLength: 2, maxLength: 5 }) }),
    fc.record({ first: fc.array(tie("tree"), { minLength: 2, maxLength: 5 }) }),
    fc.record({ repeat: tie("tree") }),
    fc.record({ run: tie("tree"), on: fc.dictionary(fc.constantFrom(...SIGNALS), tie("tree")) }),
  ),
}));

test("no tree that the editor can draw makes the rules or the debugger throw, under any goal", async () => {
  const small = (await studio.read(await studio.blank())).scenario as Script;
  const ids = Object.keys(small.goals);
  fc.assert(
    fc.property(
      fc.array(trees, { minLength: ids.length, maxLength: ids.length }),
      fc.constantFrom(...CONDITIONS),
      (drawn, when) => {
        const goals = Object.entries(small.goals).map(([id, goal], at) => [id, { ...goal, tree: drawn[at] }]);
        // A goal that arises from a condition may also fall to the director, who has no group.
        const extra = { ...small.goals.frozen, tier: 1, when, tree: drawn[0] };
        const camp = new Camp({ ...small, goals: { ...Object.fromEntries(goals), extra } });
        camp.person("director").needs.food = 1;
        camp.opens().does({ type: "comfort", child: "zeus" }).waits(150);
        for (const { entity } of camp.rules.characters?.(camp.state) ?? []) inspected(camp.rules, camp.state, entity);
        camp.rules.scene(camp.closes().state);
      },
    ),
    { numRuns: runs({ quick: 15, full: 500 }), seed: 1 },
  );
});
