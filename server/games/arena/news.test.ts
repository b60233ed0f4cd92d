import { expect, test } from "vitest";
import { lens } from "../../../shared/games/arena/lens.ts";
import { NEWS } from "../../../shared/games/arena/phrases/notices.ts";
import { Match } from "../../host/match.ts";
import { rulesOf } from "./rules.ts";
import { MEADOW } from "./testing/scripts.ts";

const rules = rulesOf(MEADOW);

test("no line of the log names the side that the log puts before it", () => {
  expect(
    Object.values(NEWS)
      .flat()
      .filter((line) => line.includes("{{side}}")),
  ).toEqual([]);
});

test("the debrief, which puts no name before a finding, says who forfeited and why", async () => {
  const match = new Match(rules, 1);
  match.submit({ type: "control", seat: "red", controller: "person" });
  match.submit({ type: "action", seat: "red", action: { type: "forfeit", reason: "cheating" } });
  const { debrief } = await match.outcome("time-limit");
  expect(debrief.findings.map(({ text }) => text)).toContainEqual({
    key: "debrief.loses-match",
    params: { side: { key: "side.red" }, reason: { key: "lapse.cheating" } },
  });
});

test("the wall's tally gives each side's points", () => {
  const state = rules.start(1);
  [state.position.teams.red.points, state.position.teams.blue.points] = [12, 7];
  const moment = { tick: 0, entities: rules.scene(state), events: [] };
  expect(lens(rules.backdrop).tally?.(moment)).toEqual({ en: "Red 12 – 7 Blue", fr: "Rouge 12 – 7 Bleu" });
});
