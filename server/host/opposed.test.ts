import { expect, test } from "vitest";
import type { Playable } from "../games/catalogue.ts";
import { toyCatalogue } from "../testing/toy.ts";
import { MemoryStore } from "./testing/memory-store.ts";
import { Stage } from "./testing/stage.ts";

const [OK, FIXED] = [{ ok: true }, { refused: "already-started" }];

function opposedStage(store = new MemoryStore()): Stage {
  const catalogue = toyCatalogue();
  const { rules } = catalogue.find("toy") as Playable;
  Object.assign(rules, { briefing: { ...rules.briefing, opposed: true } });
  return new Stage(store, catalogue);
}

test("where seats are opposed, they change hands freely in the lobby", async () => {
  const ada = await (await opposedStage().lobby()).join("Ada", "red");
  expect(await ada.asks("sit", { seat: "blue" })).toEqual(OK);
});

test("in play, a player may stand up and sit down again, but never gets the other side's view", async () => {
  const { table, ada } = await opposedStage().playing();
  expect(await ada.asks("sit", { seat: "blue" })).toEqual(FIXED);
  expect(await ada.asks("sit", { seat: null })).toEqual(OK);
  expect(await ada.asks("sit", { seat: "blue" })).toEqual(FIXED);
  await ada.asks("pause");
  expect(await ada.asks("sit", { seat: "blue" })).toEqual(FIXED);
  expect(table.session.company.viewerOf(ada.number)).toBe("spectator");
  expect(await ada.asks("sit", { seat: "red" })).toEqual(OK);
});

test("nor do they under another name, or after a restart", async () => {
  const stage = opposedStage();
  const { table } = await stage.playing();
  expect(await (await table.join("Ada again")).asks("sit", { seat: "blue" })).toEqual(FIXED);
  await stage.host.stop();
  const ada = await (await opposedStage(stage.store).open(table.id)).join("Ada");
  expect([await ada.asks("sit", { seat: "blue" }), await ada.asks("sit", { seat: "red" })]).toEqual([FIXED, OK]);
});
