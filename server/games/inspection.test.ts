import { expect, test } from "vitest";
import { Match } from "../host/match.ts";
import { inspected, panelsOf, plain } from "../testing/inspecting.ts";
import { Catalogue, type Playable } from "./catalogue.ts";
import { GAMES } from "./registry.ts";

const catalogue = await Catalogue.shipped(GAMES);
const matchOf = (scenario: string) => new Match((catalogue.find(scenario) as Playable).rules, 1);
const look = ({ rules, state }: Match, seat: string) => inspected(rules, state, `figure:${seat}`);

function tick(match: Match): void {
  match.advance();
  for (const _slice of match.think());
}

test("each task that an NPC takes up in the theatre was among the best moves shown just before", () => {
  const [played, match] = [matchOf("neuro-preparation"), matchOf("neuro-preparation")];
  while (!played.isOver) tick(played);
  let taken = 0;
  for (const [at, { tick, input }] of played.inputs.entries()) {
    if (input.type !== "action" || Object(input.action).type !== "do") continue;
    match.replay(played.inputs.slice(0, at), tick);
    const { rows = [] } = panelsOf(look(match, input.seat), "ranking")[0] ?? {};
    const mine = rows.filter(({ verdict }) => plain(verdict) === "Best, and mine");
    match.replay(played.inputs.slice(0, at + 1), tick);
    const doing = plain(look(match, input.seat)?.doing)?.replace("On the way to: ", "");
    expect(mine.map(({ name }) => plain(name))).toContain(doing);
    for (const { figures } of mine) expect(figures.map((figure) => Number(plain(figure)) > 0)).toEqual([true, true]);
    taken++;
  }
  expect(taken).toBeGreaterThan(10);
});

test("a housemate whose heater is turned down shows the threat, and the defence that they then make", () => {
  const match = matchOf("home-flatmates");
  match.submit({ type: "control", seat: "camille", controller: "person" });
  const roomOf = (seat: string) => Object(match.state).residents[seat].room;
  while (Object(match.state).residents.sacha.pose !== "sit") tick(match);
  const heater = Object(match.rules.backdrop).plan.things.find(
    ({ kind, room }: { kind: string; room: string }) => kind === "heater" && room === roomOf("sacha"),
  );
  match.submit({ type: "action", seat: "camille", action: { type: "use", thing: heater.id, verb: "set", value: 14 } });
  const threats = () => panelsOf(look(match, "sacha"), "stacks")[0]?.threatened ?? [];
  while (threats().length === 0 && match.tick < 1_000) match.advance();
  expect(threats()).toMatchObject([{ name: { en: "Warmth" }, detail: { en: "By: Heater, Living room" } }]);
  const [best] = panelsOf(look(match, "sacha"), "ranking")[0]?.rows ?? [];
  expect(best).toMatchObject({ detail: { en: "To defend: Warmth" }, verdict: { en: "Best" } });
  for (let waited = 0; waited < 13; waited++) tick(match);
  expect(look(match, "sacha")?.doing).toEqual(best?.name);
});

test("the energy manager shows who would take which advice", () => {
  const [takers] = panelsOf(look(matchOf("home-adviser"), "manager"), "facts");
  expect(takers?.facts.flatMap(({ values }) => values.map(plain))).toContain("habit.jumper");
});
