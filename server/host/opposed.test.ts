import { expect, test } from "vitest";
import { entitiesAt } from "../../shared/recording/playback.ts";
import type { Playable } from "../games/catalogue.ts";
import { toyCatalogue } from "../testing/toy.ts";
import { GRACE_MS } from "./company.ts";
import { MemoryStore } from "./testing/memory-store.ts";
import { Stage, type Table } from "./testing/stage.ts";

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
  expect(table.session.viewerOf(ada.number)).toBe("spectator");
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

/** Eve watches, and starts the session once `prepare` has had its say. */
async function watched(stage: Stage, prepare?: (table: Table) => Promise<void>) {
  const table = await stage.lobby();
  const eve = await table.join("Eve");
  await prepare?.(table);
  const inLobby = table.session.viewerOf(eve.number);
  await eve.asks("start");
  return { table, eve, viewers: [inLobby, table.session.viewerOf(eve.number)] };
}

test("whoever watches NPCs oppose each other sees both sides from the start of play, and can take neither", async () => {
  const { eve, viewers } = await watched(opposedStage());
  expect(viewers).toEqual(["spectator", "gallery"]);
  expect(await eve.asks("sit", { seat: "red" })).toEqual(FIXED);
});

test("but not where seats are free to take in play", async () => {
  expect((await watched(new Stage())).viewers).toEqual(["spectator", "spectator"]);
});

test("nor while a player who left the lobby could come back to their seat", async () => {
  const stage = opposedStage();
  const { viewers } = await watched(stage, async (table) => {
    (await table.join("Ada", "red")).leaves();
    await stage.clock.advance(2 * GRACE_MS);
  });
  expect(viewers).toEqual(["spectator", "spectator"]);
});

test("nor once a person has played, even after they stand up and the server restarts", async () => {
  const stage = opposedStage();
  const { table, ada } = await stage.playing();
  await ada.asks("sit", { seat: null });
  await stage.host.stop();
  const reopened = await opposedStage(stage.store).open(table.id);
  expect(reopened.session.viewerOf((await reopened.join("Eve")).number)).toBe("spectator");
});

test("a replay's first picture already shows who took a seat", async () => {
  const catalogue = toyCatalogue();
  const { rules } = catalogue.find("toy") as Playable;
  const { apply, scene } = rules;
  const seated: string[] = [];
  Object.assign(rules, {
    apply(state, input) {
      if (input.type === "control") seated.push(input.seat);
      return apply(state, input);
    },
    scene: (state) => [...scene(state), { id: "seated", kind: "seated", audience: "everyone", data: [...seated] }],
  } satisfies Partial<typeof rules>);
  const stage = new Stage(new MemoryStore(), catalogue);
  const { table } = await stage.playing();
  await stage.seconds(1);
  await table.session.flush();
  const reels = stage.store.row(table.id).cuts.map(({ reel }) => reel);
  expect(entitiesAt({ reels }, 0, "spectator").find(({ id }) => id === "seated")?.data).toEqual(["red"]);
});
