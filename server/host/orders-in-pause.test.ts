import { expect, test } from "vitest";
import { entitiesAt } from "../../shared/recording/playback.ts";
import { toyCatalogue } from "../testing/toy.ts";
import { IDLE_MS } from "./session.ts";
import { MemoryStore } from "./testing/memory-store.ts";
import { Stage } from "./testing/stage.ts";

const ADD = { type: "add", amount: 100 } as const;
const stageOn = (store = new MemoryStore()) => new Stage(store, toyCatalogue(1, { ordersInPause: true }));

async function paused() {
  const stage = stageOn();
  const { table, ada } = await stage.playing();
  await stage.seconds(1);
  await ada.asks("pause");
  return { stage, table, ada };
}

test("an order is shown at once with its event, while time stands still", async () => {
  const { stage, table, ada } = await paused();
  const shown: unknown[] = [];
  table.session.outlets.attach({ show: (frame, events) => void shown.push({ frame, events }), close() {} });
  const reply = ada.does(ADD);
  expect(shown).toMatchObject([
    { frame: { tick: 10, set: [{ data: { sums: { red: 100 } } }] }, events: [{ kind: "add", by: "person" }] },
  ]);
  expect(await reply).toEqual({ ok: true });
  await stage.seconds(5);
  expect(table.state.tick).toBe(10);
});

test("orders outlive a crash, in the state and in the recording", async () => {
  const { stage, table, ada } = await paused();
  await ada.does(ADD);
  await ada.does(ADD);
  const again = await stageOn(stage.store).open(table.id);
  expect(again.session.match.checkpoint()).toEqual(table.session.match.checkpoint());
  await again.session.flush();
  const reels = stage.store.row(table.id).cuts.map(({ reel }) => reel);
  expect(entitiesAt({ reels }, 10, "spectator")[0]?.data).toMatchObject({ sums: { red: 200 } });
});

test("whoever takes a seat in the pause gives its orders as a person", async () => {
  const { table } = await paused();
  await (await table.join("Ben", "blue")).does(ADD);
  expect(table.actorsOf("blue").at(-1)).toBe("person");
});

test("an order that reaches an ending ends the session", async () => {
  const { stage, table, ada } = await paused();
  await ada.does({ type: "finish" });
  expect(stage.store.row(table.id)).toMatchObject({ phase: "ended", outcome: { ending: "finished" } });
});

test("the lobby still takes no orders", async () => {
  const ada = await (await stageOn().lobby()).join("Ada", "red");
  expect(await ada.does(ADD)).toEqual({ refused: "not-started" });
});

test.each(["left it", "lost its server"])("a player who %s finds the game paused, and their seat", async (how) => {
  const first = stageOn();
  const { table, ada } = await first.playing();
  await first.seconds(1);
  if (how === "left it") {
    ada.leaves();
    await first.clock.advance(IDLE_MS);
  }
  const stage = how === "left it" ? first : stageOn(first.store);
  const again = await stage.open(table.id);
  await stage.seconds(30);
  await again.join("Ada");
  await stage.seconds(30);
  expect(again.session.status).toMatchObject({ phase: "paused", people: [{ name: "Ada", seat: "red" }] });
  expect(again.session.match).toMatchObject({ tick: 10, controllers: { red: "person" } });
});
