import { expect, test } from "vitest";
import { MINUTES_PER_TICK, OPENS } from "../../../../shared/games/day-camp/entities.ts";
import { relationTo } from "../../../ai/appraisal/mind.ts";
import { inspected, panelsOf, plain } from "../../../testing/inspecting.ts";
import { startQuarrel } from "../life/quarrels.ts";
import { Camp, weekOf } from "../testing/camp.ts";

/** A camp at free play in which only these zones play, with its clock put on to an hour. */
function campAt(hour: number, zones: string[], day = "opening"): Camp {
  const camp = new Camp(weekOf(day)).plain(...zones).opens();
  camp.state.day.since -= Math.round((60 * hour - OPENS) / MINUTES_PER_TICK);
  return camp;
}

const scenes = (camp: Camp) => camp.state.day.vignettes;
const cast = (camp: Camp, role: string) =>
  Object.entries(scenes(camp).parts).flatMap(([actor, part]) => (part.role === role ? [camp.person(actor)] : []));
const outcome = (camp: Camp, zone: string) => scenes(camp).castings[zone]?.outcome;
const reaches = (camp: Camp, zone: string, beat: number) =>
  camp.until(() => scenes(camp).playing[zone]?.beat === beat, 30);
const ends = (camp: Camp, zone: string) => camp.until(() => !scenes(camp).playing[zone], 40);
const leavers = (camp: Camp, zone: string) =>
  scenes(camp).castings[zone]?.calls.flatMap((call) => (call.verdict === "left" ? `${call.actor} ${call.why}` : []));

test("a ball game is seen, pleases its players, and gives them back to their own goals", () => {
  const camp = reaches(campAt(10, ["ball-game"]), "ball-game", 1).waits(4);
  const [[captain], [partner]] = [cast(camp, "captain"), cast(camp, "partner")];
  expect(captain?.mind.personality.extraversion).toBeGreaterThan(0.6);
  expect(camp.picture().vignettes).toMatchObject([{ prop: "ball", caption: { en: "The ball goes round." } }]);
  expect(camp.picture().minds.get(captain?.id ?? "")?.goal.en).toBe("A ball game: Captain");
  expect([partner?.body.pose, camp.why(partner?.id ?? "")]).toEqual([
    "catch",
    expect.stringContaining("game of catch"),
  ]);
  expect(partner?.mind.relations[captain?.id ?? ""]?.liking).toBeGreaterThan(0);
  expect([outcome(ends(camp, "ball-game").waits(2), "ball-game"), partner?.goal]).toEqual(["played", "play"]);
  expect(camp.closes().picture().playbill).toMatchObject([{ name: { en: "A ball game" }, played: true }]);
});

test("hunger, a move to another group and a call to a meal each take players out", () => {
  const camp = reaches(campAt(10, ["ball-game"]), "ball-game", 1);
  const [hungry, moved] = cast(camp, "players").map(({ id }) => id) as [string, string];
  camp.person(hungry).needs.food = 0.9;
  const counsellor = camp.person(moved).group === "hestia" ? "chiron" : "hestia";
  camp.does({ type: "move", child: moved, counsellor }).waits(0.5);
  expect(leavers(camp, "ball-game")?.sort()).toEqual([`${hungry} hunger`, `${moved} order`].sort());
  for (const person of Object.values(camp.state.people)) person.needs.food = 0.4;
  camp.does({ type: "call", to: "meal", counsellor: null }).waits(0.5);
  expect(scenes(camp).parts).toEqual({});
  expect(plain(ends(camp, "ball-game").logged("vignette").at(-1)?.text)).toMatch(
    /: \w+ leaves before the end \(a new order\)/,
  );
});

test("a child who fears fire flees the campfire, and the debugger shows it beside the others' parts", () => {
  const camp = reaches(campAt(14, ["campfire"]), "campfire", 1);
  const [[teller], [afraid]] = [cast(camp, "teller"), cast(camp, "listeners")];
  Object.assign(afraid?.mind.fears ?? {}, { fire: 0.8 });
  expect([teller?.role, leavers(camp.waits(4), "campfire")]).toEqual(["counsellor", [`${afraid?.id} feeling`]]);
  const inspection = inspected(camp.rules, camp.state, `figure:${teller?.id}`);
  const part = panelsOf(inspection, "facts").find(({ title }) => plain(title) === "My part");
  expect(part?.facts.map(({ values }) => plain(values[0]))).toEqual([
    "A campfire story",
    "Storyteller (Main)",
    expect.stringMatching(/^2 of 3: .* tells a story/),
    "Say: Long ago, before the Titans…",
  ]);
  const details = panelsOf(inspection, "ranking")
    .at(-1)
    ?.rows.map(({ detail }) => plain(detail));
  expect(details).toEqual(expect.arrayContaining(["Storyteller", "Listener. Left: a strong feeling"]));
});

test("a birthday takes the green from a ball game, and is worth more with guests than with none", () => {
  const moodAfter = (hunger: number) => {
    const camp = campAt(13.9, ["ball-game", "birthday"], "birthday");
    const star = camp.person(camp.state.day.star as string);
    reaches(camp, "ball-game", 0);
    camp.until(() => scenes(camp).playing.birthday);
    for (const child of camp.children) if (child !== star) child.needs.food = hunger;
    star.mind.mood = 0;
    expect(outcome(reaches(camp, "birthday", 2).waits(1), "ball-game")).toBe("displaced");
    return star.mind.mood;
  };
  expect([moodAfter(0.3) > 0.2, moodAfter(0.9) < 0]).toEqual([true, true]);
});

test.each([
  ["mediated", "peace"],
  ["left alone", "bad-blood"],
])("the onlookers of a quarrel that is %s meet %s", (handling, kind) => {
  const camp = campAt(10, ["quarrel"]).waits(6);
  startQuarrel(camp.world, camp.person("zeus"), camp.person("hades"), "esteem");
  reaches(camp, "quarrel", 0).waits(4);
  expect([camp.person("zeus").goal, "stared-at" in camp.person("zeus").mind.memory]).toEqual(["quarrel", true]);
  if (handling === "mediated") camp.does({ type: "mediate", child: "zeus" });
  expect(outcome(ends(camp, "quarrel"), "quarrel")).toBe("played");
  const met = camp.children.flatMap(({ mind }) =>
    Object.keys(mind.memory).flatMap((each) => /^(peace|bad-blood)/.exec(each)?.[0] ?? []),
  );
  expect(new Set(met)).toEqual(new Set([kind]));
});

test.each([
  ["painting", true],
  ["races", false],
])("an upset child at painting whose friend is at %s is consoled: %s", (activity, consoled) => {
  const camp = campAt(10, ["consoling"]);
  const together = activity === "painting";
  camp.gathers("hestia", "painting", "medusa", ...(together ? ["heracles"] : []));
  if (!together) camp.gathers("hermes", activity, "heracles");
  camp.waits(12);
  const medusa = Object.assign(camp.person("medusa"), { surge: 0.6 });
  relationTo(camp.person("heracles").mind, "medusa").liking = 0.7;
  medusa.mind.mood = -0.5;
  expect([outcome(camp.waits(9), "consoling") === "played", medusa.surge < 0.4]).toEqual([consoled, consoled]);
});

test("parents arrive with their verdict on their faces, stay for the evening, and are gone by morning", () => {
  const camp = new Camp(weekOf("opening", "rain")).plain("pick-up").opens();
  const [glad, sad] = [camp.person("zeus"), camp.person("hades")];
  for (const [child, mood] of [
    [glad, 0.6],
    [sad, -0.6],
  ] as const) {
    Object.assign(child.today, { moodTotal: 300 * mood, samples: 300 });
    child.needs.rest = 0.55;
  }
  camp.state.day.since -= Math.round((16.6 * 60 - OPENS) / MINUTES_PER_TICK);
  const smiles = () =>
    Object.fromEntries(
      camp.rules
        .scene(camp.state)
        .flatMap(({ id, kind, data }) => (kind === "parent" ? [[id, Object(data).smile]] : [])),
    );
  camp.until(() => camp.state.day.phase === "evening");
  expect(smiles()).toMatchObject({ "parent:zeus": 1, "parent:hades": -1 });
  expect([outcome(camp, "pick-up"), scenes(camp).parts, "reunion" in sad.mind.memory]).toEqual(["played", {}, true]);
  camp.does({ type: "next" });
  expect(smiles()).toEqual({});
});
