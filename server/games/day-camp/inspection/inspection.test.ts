import { expect, test } from "vitest";
import { CHECKS } from "../../../../shared/affect.ts";
import { PHRASES } from "../../../../shared/games/day-camp/phrases.ts";
import { ACTS, CONDITIONS, SIGNALS } from "../../../../shared/games/day-camp/vocabulary.ts";
import { runningNode } from "../../../ai/behaviour/tree.ts";
import { threaten } from "../../../ai/resources/effects.ts";
import { setLack } from "../../../ai/resources/holder.ts";
import { inspected, panelsOf, plain } from "../../../testing/inspecting.ts";
import { happen } from "../life/feelings.ts";
import { affect, effect, GOOD_NAME, toyThing } from "../life/things.ts";
import { Camp } from "../testing/camp.ts";
import { inWords } from "../testing/words.ts";

const look = ({ rules, state }: Camp, who: string) => inspected(rules, state, `figure:${who}`);
const painting = () => new Camp().plain().gathers("hestia", "painting", "zeus", "medusa").opens();

test("everyone at the camp is listed, and a child who is still to come is neither listed nor shown", () => {
  const camp = new Camp();
  const listed = camp.rules.characters?.(camp.state).map(({ entity }) => entity);
  const figures = camp.rules.scene(camp.state).flatMap(({ id, kind }) => (kind === "figure" ? [id] : []));
  expect(listed?.sort()).toEqual(figures.sort());
  expect(look(camp, "anubis")).toBeNull();
});

test("the running node follows the child, from walking to taking part", () => {
  const camp = painting().waits(1);
  const running = () =>
    panelsOf(look(camp, "zeus"), "tree").map(({ tree, path }) => runningNode(tree, { path, since: null }));
  expect(running()).toEqual([{ do: "walk", with: "group" }]);
  camp.until(() => camp.person("zeus").body.pose === "activity");
  expect(running()).toEqual([{ do: "take-part" }]);
});

test("a hungry child who obeys shows the order in hand and the meal thwarted", () => {
  const camp = painting();
  Object.assign(camp.person("zeus").needs, { food: 0.62 });
  const [goals] = panelsOf(look(camp.waits(1), "zeus"), "ranking");
  expect(goals?.rows.map(({ name, verdict }) => [plain(name), plain(verdict)])).toEqual([
    ["Join in the activity", "In hand"],
    ["Go and eat", "Thwarted"],
  ]);
});

test("a feeling is shown with its thirteen checks, each with its result and its reason", () => {
  const camp = painting().waits(1);
  const medusa = camp.person("medusa");
  happen(camp.world, { kind: "tease", patient: medusa, agent: camp.person("zeus") });
  const checks = panelsOf(look(camp, "medusa"), "appraisal")[0]?.feeling?.groups.flatMap((group) => group.checks) ?? [];
  expect(checks.map(({ name }) => plain(name))).toEqual(CHECKS.map((check) => `check.${check}`));
  expect(checks.map(({ result }) => result)).toEqual(medusa.lead?.shown.checks.map(([result]) => result));
  expect(checks.map(({ reason }) => inWords(reason))).toContain("Zeus meant it.");
});

test("the four stacks name what is wished, held, threatened and lost, and a defence comes first", () => {
  const camp = painting().waits(20);
  const medusa = camp.person("medusa");
  setLack(medusa.holder, "attention", 4, camp.state.tick);
  affect(camp.world, medusa, "gain", toyThing("kite"));
  affect(camp.world, medusa, "lose", GOOD_NAME);
  threaten([effect(medusa, "lose", toyThing("kite"))], "zeus");
  const inspection = look(camp, "medusa");
  expect(panelsOf(inspection, "stacks")[0]).toMatchObject({
    wished: expect.arrayContaining([{ name: { en: "attention", fr: "attention" }, lack: 4 }]),
    acquired: [{ name: { en: "the kite" } }, { name: { en: "self-esteem" } }],
    threatened: [{ name: { en: "the kite" }, detail: { en: "By: Zeus" } }],
    lost: [{ name: { en: "a good name" } }],
  });
  expect(panelsOf(inspection, "ranking")[1]?.rows[0]).toMatchObject({
    detail: { en: "To defend: a toy" },
    verdict: { en: "Best" },
  });
});

test("every word that a tree may use has its phrase", () => {
  const keys = [
    ...Object.entries(ACTS).flatMap(([act, words]) => [`do.${act}`, ...words.map((word) => `with.${act}.${word}`)]),
    ...CONDITIONS.map((condition) => `check.${condition}`),
    ...SIGNALS.map((signal) => `on.${signal}`),
  ];
  expect(keys.filter((key) => !PHRASES.fr[`tree.${key}`])).toEqual([]);
});
