import { expect, test } from "vitest";
import type { Guide } from "../../shared/guide.ts";
import type { Language, Phrases, Text } from "../../shared/text.ts";
import { dayCamp } from "./day-camp/game.ts";
import { rulesOf as campRules } from "./day-camp/rules.ts";
import { WEEK } from "./day-camp/testing/camp.ts";
import { listed, say } from "./guide-words.ts";
import { homeEnergy } from "./home-energy/game.ts";
import { matchOf } from "./home-energy/testing/play.ts";
import { operatingRoom } from "./operating-room/game.ts";
import { rulesOf } from "./operating-room/rules.ts";
import { callsForNoGo, factsAt } from "./operating-room/teamwork/variant.ts";
import { CASE_IDS, loadCase } from "./operating-room/testing/cases.ts";
import { drawing, lanes } from "./operating-room/testing/drawing.ts";
import { drillFrom } from "./operating-room/testing/files.ts";
import { caseIn } from "./operating-room/testing/room.ts";

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/** A sheet as it is printed. It throws on a phrase that the game does not have. */
function linesOf(guide: Guide | undefined, phrases: Phrases, language: Language = "en"): string[] {
  function words(text: Text | number | undefined): string {
    if (typeof text !== "object") return String(text);
    if (!("key" in text)) return text[language];
    const template = phrases[language][text.key];
    if (template === undefined) throw new Error(`No phrase ${text.key}`);
    return template.replace(/{{(\w+)}}/g, (_, name) => words(text.params?.[name]));
  }
  return guide?.sections.flatMap(({ title, lines }) => [title, ...lines].map(words)) ?? [];
}

test.each(CASE_IDS)("the answers to %s name what the seed hides, where it shows and who can see it", async (id) => {
  const theCase = await loadCase(id);
  const { script, doctrine } = theCase;
  const rules = rulesOf(theCase);
  const byVariant = new Map<string | undefined, Guide | undefined>();
  for (const seed of SEEDS) {
    const state = rules.start(seed);
    const guide = rules.guide?.(state);
    const lines = linesOf(guide, operatingRoom.phrases);
    expect(state).toEqual(rules.start(seed));

    const hidden = state.truth.troubles.map(({ anomaly }) => anomaly);
    for (const [anomaly, { name }] of Object.entries(script.anomalies))
      expect(guide?.variant?.en.includes(name.en), anomaly).toBe(hidden.includes(anomaly));
    expect(guide?.variant?.en.includes("in a hurry")).toBe(Object.values(state.minds).some(({ hurried }) => hurried));
    expect(lines.includes("No-Go: the right call")).toBe(callsForNoGo(theCase, state.truth));

    const sound = { ...state, truth: { ...state.truth, troubles: [] } };
    for (const [source, { name }] of Object.entries(script.sources)) {
      const usual = factsAt(theCase, sound, source);
      for (const { topic } of factsAt(theCase, state, source).filter(({ value }, at) => value !== usual[at]?.value)) {
        const line = lines.find((each) => each.startsWith(`${name.en}, ${doctrine.topic(topic).name.en}:`));
        for (const seat of doctrine.readingsOf(source).flatMap(({ who }) => who))
          expect(line).toContain(script.seats[seat]?.name.en);
      }
    }
    expect(guide).toEqual(byVariant.get(guide?.variant?.en) ?? guide);
    byVariant.set(guide?.variant?.en, guide);
  }
  expect(byVariant.size).toBeGreaterThan(3);
  expect(new Set([...byVariant.values()].map((guide) => JSON.stringify(guide?.watchFor))).size).toBe(1);
});

test("a bare diagram has no variant, and its sheet gives each role's steps", async () => {
  const diagram = drawing("start > wash > dry > end", lanes({ Nurse: ["start", "wash"], Aide: ["dry", "end"] }));
  const rules = rulesOf(caseIn(await drillFrom(diagram)));
  const guide = rules.guide?.(rules.start(1));
  expect(guide?.variant).toBeNull();
  expect(linesOf(guide, operatingRoom.phrases)).toEqual([
    "The right ending",
    "Process completed",
    "Each role’s steps",
    "Nurse: wash",
    "Aide: dry",
  ]);
});

test.each([1, 2])("the camp's sheet for seed %i has each child's own secrets, and the days in their order", (seed) => {
  const rules = campRules(WEEK);
  const state = rules.start(seed);
  const lines = linesOf(rules.guide?.(state), dayCamp.phrases);
  for (const [id, { name }] of Object.entries(WEEK.children)) {
    const line = lines.find((each) => each.startsWith(`${name.en} —`)) ?? "";
    const { tastes = {}, fears = {} } = state.people[id]?.mind ?? {};
    const liked = Object.keys(tastes).filter((activity) => (tastes[activity] ?? 0) > 0);
    expect(/Likes: (.*?)\./.exec(line)?.[1]?.split(", ") ?? []).toEqual(
      liked.map((it) => WEEK.activities[it]?.name.en),
    );
    expect(line).toContain(`Fears: ${WEEK.fears[Object.keys(fears)[0] ?? ""]?.en}.`);
  }
  expect(lines.flatMap((line) => /^Day \d: (.*) \(/.exec(line)?.[1] ?? [])).toEqual(
    state.week.map((day) => WEEK.days[day]?.title.en),
  );
});

test("a home mission's sheet gives its limits and what works, in each language's numbers", async () => {
  const { rules, state } = await matchOf("home-red-day");
  const guide = rules.guide?.(state);
  expect(linesOf(guide, homeEnergy.phrases)).toEqual(
    expect.arrayContaining([
      "A hot meal eaten by 21:00",
      "A bill of €6 at most",
      "An insulated flat stays warm for hours with its heaters turned down.",
      "A gust blows a window open",
    ]),
  );
  expect(linesOf(guide, homeEnergy.phrases, "fr")).toContain("Une facture de 2,5 € au plus");
});

test("an author's words are never read as a template, and a long list is cut", () => {
  const name = { en: "{{name}} $&", fr: "x" };
  expect(say(["Hi {{name}}", "Salut {{name}}"], { name }).en).toBe("Hi {{name}} $&");
  expect(listed(Array(30).fill(name)).fr).toBe(`${"x, ".repeat(11)}et 19 autres`);
});
