import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Match } from "../../../host/match.ts";
import { simulate } from "../../../host/simulation.ts";
import { scratchFolder } from "../../../testing/scratch.ts";
import { Catalogue } from "../../catalogue.ts";
import { dayCamp } from "../game.ts";
import { WEEK } from "../testing/camp.ts";
import { readCamp } from "./read.ts";

const scratch = scratchFolder();
let files = 0;

async function fileOf(lines: string): Promise<string> {
  const file = join(scratch, `${files++}.yaml`);
  await writeFile(file, `extends: camp-week\n${lines}\n`);
  return file;
}

const goal = (tree: string, arises = "coping: explore") =>
  `goals: { odd: { name: Odd, tier: 4, ${arises}, tree: ${tree} } }`;
const day = (fields: string) => `days: { rain: { title: A, text: B, weather: sun, dilemma: C, ${fields} } }`;
const without = (table: string, ...ids: string[]) => `${table}: { ${ids.map((id) => `${id}: null`).join(", ")} }`;
const child = (id: string, changes: object) => {
  const { name, blurb, parent, look, power } = WEEK.children.zeus ?? {};
  const story = { title: "A", chapters: [{ hint: "B", aim: { with: "zeus" }, told: "C" }] };
  const row = { name, blurb, parent, look, power, story, strength: 0.5, personality: [0, 0, 0, 0, 0], ...changes };
  return `children: ${JSON.stringify({ [id]: row })}`;
};

// biome-ignore format: a table
test.each([
  ["money: lots", /^Line 2: money: .*number/],
  ["mony: 3", /^Line 2: mony: there is no such field/],
  ["targets: [50]", /^Line 2: targets: expected one for each of the 7 days/],
  ['hideAndSeek: { maze: ["....", ".#o.", "...."] }', /^Line 2: hideAndSeek.maze.1: "o" means nothing here/],
  ['hideAndSeek: { maze: ["....", ".#.", "...."] }', /^Line 2: hideAndSeek.maze.1: this row has 3 cells, and the first has 4/],
  ['hideAndSeek: { maze: [".....", "#####", "....."] }', /no path leads to row 3, column 1/],
  ['hideAndSeek: { maze: [".......", "###.###"] }', /from row 1, column 4, the whole maze is in sight/],
  [`hideAndSeek: { maze: ${JSON.stringify(Array(9).fill("........"))} }`, /8 to 64 cells of path, and this one has 72/],
  ["hideAndSeek: { seeker: ares }", /there is no child or counsellor "ares"/],
  ["alone: hide-and-seek\nhideAndSeek: null", /^Line 2: alone: this camp has no interlude "hide-and-seek"/],
  ["hideouts: [[1e300, 0]]", /^Line 2: hideouts.0: this is outside the grounds/],
  ["paths: { island: [[1, 1], [2, 2]] }", /some paths do not join the others/],
  ["places: { green: { name: G, scenery: green, at: [0, 0], door: [1, 1] } }", /^Line 2: places.green.door: no path has a corner here/],
  [without("places", "canteen"), /there is no place "canteen"/],
  ["activities: { chess: { name: Chess, effort: 0, capacity: 2 } }", /there is no place "chess"/],
  [without("activities", "races"), /there is no activity "races"/],
  [without("fears", "water"), /there is no fear "water"/],
  [without("children", "hades"), /there is no child "hades"/],
  [without("counsellors", "chiron", "hestia", "hermes"), /one with no price is needed for every 8 children/],
  [child("zeus", {}), /expected another child/],
  [child("music", {}), /this id is already used/],
  [child("constructor", {}), /this word is reserved/],
  [child("ares", { personality: [1] }), /expected five numbers/],
  [`${without("days", "newcomer")}\ntargets: [1, 2, 3, 4, 5, 6]`, /children.anubis.newcomer: no day has the occasion/],
  [day("choices: { a: { label: A, money: -1 } }"), /one choice must cost nothing/],
  [day('choices: { a: { label: "Hug {{star}}" } }'), /only a day with an `occasion` has a star/],
  [day("occasion: birthday, choices: { a: { label: A, pleases: { other: 1 } } }"), /only a feud has an `other`/],
  [without("goals", "have-lunch"), /none carries out the order "meal"/],
  [without("goals", "errand"), /none arises when "has-errand"/],
  [goal("{ do: play }", "coping: explore, need: fun"), /a goal arises from one of/],
  [goal("{ do: fly }"), /^Line 2: goals.odd.tree.do: /],
  [goal("{ do: walk, with: moon }"), /tree.with: expected one of group, canteen/],
  [goal("{ run: { do: play } }"), /`run` and `on` go together/],
  [goal("&loop { repeat: *loop }"), /a tree is 12 levels deep at most/],
])("bad input is refused: %s", async (lines, message) => {
  const { problems, scenario } = await readCamp(await fileOf(lines));
  expect(problems.map((problem) => problem.message)).toContainEqual(expect.stringMatching(message));
  expect(scenario).toBeUndefined();
});

test("a one-day camp plays to its end, however senseless its trees", async () => {
  const acts = ["attend", "deed", "apologise", "tell", "pick-quarrel", "take-part", "queue", "eat", "play", "sleep"];
  const anything = [
    ...acts.map((act) => `{ do: ${act}, seconds: 1 }`),
    "{ do: run, with: counsellor }",
    "{ do: walk, with: other }",
  ];
  const tree = `{ repeat: { sequence: [${anything.map((act) => `{ first: [${act}, { do: say, with: yuck }] }`)}] } }`;
  const file = await fileOf(
    [
      "targets: [50]",
      without("days", "opening", "rain", "heat", "birthday", "feud", "farewell"),
      `goals: { odd: { name: Odd, tier: 4, when: could-eat, tree: ${tree} }, errand: { name: E, tier: 5, when: has-errand, tree: ${tree} } }`,
    ].join("\n"),
  );
  const { outcome } = await simulate(new Match((await new Catalogue([dayCamp]).open(file)).rules, 1));
  expect(outcome.ending).toBe("finished");
});
