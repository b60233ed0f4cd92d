import { describe, expect, test } from "vitest";
import type { Inspected } from "../../shared/protocol/messages.ts";
import { Catalogue, type Playable } from "../games/catalogue.ts";
import { GAMES } from "../games/registry.ts";
import { Match } from "./match.ts";
import { Stage } from "./testing/stage.ts";

const catalogue = await Catalogue.shipped(GAMES);

describe.each(["haemorrhage", "camp-week", "home-family"])("in %s", (scenario) => {
  const playable = catalogue.find(scenario) as Playable;

  /** Steps a session for twelve seconds, and gives all that it holds and all that was stored. */
  async function stepped(inspecting: boolean) {
    const stage = new Stage(undefined, catalogue);
    const table = await stage.open((await stage.host.create(playable, null)).id);
    const teacher = await table.join("Teacher", undefined, true);
    await teacher.asks("start");
    let seen = 0;
    for (let second = 0; second < 12; second++) {
      await teacher.asks("step", { ticks: 10 });
      await stage.seconds(1);
      if (!inspecting) continue;
      const { characters } = (await teacher.asks("inspect", { character: null })) as Inspected;
      for (const { entity } of characters)
        if (((await teacher.asks("inspect", { character: entity })) as Inspected).inspection) seen++;
    }
    await table.session.flush();
    return { match: table.session.match, seen, stored: JSON.stringify({ ...stage.store.row(table.id), owner: "any" }) };
  }

  test("stepping plays as the game would, and inspecting changes neither it nor its recording", async () => {
    const [plain, inspected] = [await stepped(false), await stepped(true)];
    const twin = new Match(playable.rules, plain.match.seed);
    while (twin.tick < 120) {
      twin.advance();
      for (const _slice of twin.think());
    }
    expect(twin.inputs.length).toBeGreaterThan(0);
    for (const { match } of [plain, inspected])
      expect([match.checkpoint(), match.events, match.inputs]).toEqual([twin.checkpoint(), twin.events, twin.inputs]);
    expect(inspected.seen).toBeGreaterThanOrEqual(36);
    expect(inspected.stored).toEqual(plain.stored);
  });
});

test("a step pauses a session in play, and a restart finds it where the steps left it", async () => {
  const stage = new Stage();
  const { table } = await stage.playing();
  const teacher = await table.join("Teacher", undefined, true);
  await stage.seconds(1);
  const { tick } = table.state;
  await teacher.asks("step", { ticks: 1 });
  await stage.seconds(5);
  expect([table.state.tick, table.session.phase]).toEqual([tick + 1, "paused"]);
  expect((await new Stage(stage.store).open(table.id)).state.tick).toBe(tick + 1);
});

test("nothing steps in the lobby", async () => {
  const teacher = await (await new Stage().lobby()).join("Teacher", undefined, true);
  expect(await teacher.asks("step", { ticks: 1 })).toEqual({ refused: "not-started" });
});

test("one look at a time, nothing of an unknown character, and a look that fails costs no session", async () => {
  const stage = new Stage();
  const { table, ada } = await stage.playing();
  const teacher = await table.join("Teacher", undefined, true);
  const look = () => teacher.asks("inspect", { character: "constructor" });
  expect(await Promise.all([look(), look()])).toMatchObject([{ ok: true, inspection: null }, { refused: "busy" }]);
  await ada.does({ type: "break", rule: "inspect" });
  expect(await look()).toEqual({ refused: "server-error" });
  expect([table.session.phase, stage.errors]).toEqual(["playing", ["A character could not be inspected."]]);
});
