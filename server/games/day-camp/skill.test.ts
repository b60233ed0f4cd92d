import { beforeAll, expect, test } from "vitest";
import { EMOTIONS } from "../../../shared/affect.ts";
import type { Backdrop } from "../../../shared/games/day-camp/backdrop.ts";
import { mean } from "../../ai/range.ts";
import { runs } from "../../testing/counts.ts";
import { Catalogue } from "../catalogue.ts";
import { dayCamp } from "./game.ts";
import { WEEK_FILE } from "./testing/camp.ts";
import { directorsOf } from "./testing/directors.ts";
import { playWeek, sharesOf, type WeekPlayed } from "./testing/weeks.ts";

/** From 1. The rules and the directors were tuned on seeds from 1001. */
const SEEDS = runs({ quick: 1, full: 30 });
/** The limit of a half is on the 30 weeks together. A single week strays a few points from their mean. */
const LARGEST_SHARE = SEEDS > 1 ? 50 : 55;
const HOUR_MS = 3_600_000;

const { rules } = await new Catalogue([dayCamp]).open(WEEK_FILE);
const directors = directorsOf(rules.backdrop as Backdrop);
type Name = keyof typeof directors;
const weeks: Record<Name, WeekPlayed[]> = { reader: [], blind: [], timetable: [], random: [], idle: [] };
const meanOf = (name: Name, figure: "score" | "opening" | "present" | "withdrawn") =>
  mean(weeks[name].map((week) => week[figure]));

beforeAll(async () => {
  const names = Object.keys(weeks) as Name[];
  for (const name of names) {
    for (let seed = 1; seed <= SEEDS; seed++) weeks[name].push(await playWeek(rules, directors[name], seed));
  }
  const figures = ["score", "opening", "present", "withdrawn"] as const;
  const rowOf = (name: Name) => {
    const scores = weeks[name].map(({ score }) => score);
    const means = Object.fromEntries(figures.map((figure) => [figure, meanOf(name, figure).toFixed(1)]));
    return { ...means, lowest: Math.min(...scores), highest: Math.max(...scores) };
  };
  console.table(Object.fromEntries(names.map((name) => [name, rowOf(name)])));
}, HOUR_MS);

test.each<[number, Name]>([
  [20, "random"],
  [20, "idle"],
  [10, "timetable"],
  [10, "blind"],
])("a director who reads the children scores %i points more than the %s one", (lead, other) =>
  expect(meanOf("reader", "score") - meanOf(other, "score")).toBeGreaterThanOrEqual(lead),
);

test.each<Name>(["reader", "timetable"])(
  "under the %s, each week has ten emotions, and none is above half of all",
  (name) => {
    for (const { episodes } of weeks[name]) expect(Object.keys(episodes).length).toBeGreaterThanOrEqual(10);
    const episodes = sharesOf(weeks[name].map((week) => week.episodes));
    const shown = sharesOf(weeks[name].map((week) => week.shown));
    const rows = [...EMOTIONS, "none" as const].map((id) => [
      id,
      { episodes: episodes[id]?.toFixed(1), shown: shown[id]?.toFixed(1) },
    ]);
    const fewest = Math.min(...weeks[name].map((week) => Object.keys(week.episodes).length));
    const largest = Math.max(...weeks[name].flatMap((week) => Object.values(sharesOf([week.episodes]))));
    console.table({ ...Object.fromEntries(rows), "in any one week": { fewest, largest: largest.toFixed(1) } });
    expect(Math.max(...Object.values(episodes))).toBeLessThanOrEqual(LARGEST_SHARE);
    expect(Math.max(...Object.values(shown))).toBeLessThanOrEqual(50);
  },
);
