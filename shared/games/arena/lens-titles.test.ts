import { expect, test } from "vitest";
import type { ArenaMoment } from "./lens.ts";
import { titlesOf } from "./lens-titles.ts";

const inRound = (round: number) => ({ entities: [{ kind: "match", data: { round } }] }) as unknown as ArenaMoment;
const events = [{ kind: "result", data: { winner: "blue" } }] as unknown as ArenaMoment["events"];

test("the chapter in which a match is won names the rounds that it spans", () => {
  expect(titlesOf({ first: inRound(10), last: inRound(16), events })[0]).toMatchObject({
    en: "Rounds 10–16: Blue wins",
  });
  expect(titlesOf({ first: inRound(16), last: inRound(16), events })[0]).toMatchObject({ en: "Round 16: Blue wins" });
});
