import { expect, test } from "vitest";
import { without } from "../../shared/recording/abandoned.ts";
import { entitiesAt } from "../../shared/recording/playback.ts";
import type { Game } from "../games/contract.ts";
import { type ToyState, toyCatalogue } from "../testing/toy.ts";
import { Stage } from "./testing/stage.ts";

const ADD = { type: "add", amount: 100 } as const;
const migrate: Game["migrate"] = (from, { state }) => ({
  scenario: { answer: "new" },
  state: { ...(state as ToyState), light: `${(state as ToyState).light} after ${from}` },
});
const release = ({ store }: Stage, version: number, way = migrate) =>
  new Stage(store, toyCatalogue(version, { migrate: way }));

/** The last checkpoint is at tick 300. After it, Ada acts once more and Ben takes the blue seat. */
async function crashed() {
  const stage = new Stage();
  const { table, ada } = await stage.playing();
  await ada.does(ADD);
  await stage.seconds(35);
  await ada.does(ADD, "late");
  await table.join("Ben", "blue");
  await stage.seconds(2);
  return { stage, id: table.id, row: stage.store.row(table.id) };
}

test("a game saved by a shutdown loses nothing, and waits in a pause under the new rules", async () => {
  const { stage, id, row } = await crashed();
  const { state } = await stage.open(id);
  await stage.host.stop();
  const table = await release(stage, 2).open(id);
  expect(table.state).toEqual({ ...state, light: "day after 1" });
  expect(table.session.status.phase).toBe("paused");
  expect(row).toMatchObject({ rulesVersion: 2, scenario: { answer: "new" }, tick: 370 });
});

test("after a crash play goes back to the checkpoint, and each seat stays with its last holder", async () => {
  const { stage, id } = await crashed();
  const table = await release(stage, 2).open(id);
  expect(table.state).toMatchObject({ tick: 300, sums: { red: 100 } });
  expect(table.session.match.controllers).toEqual({ red: "person", blue: "person", green: "npc" });
  expect(table.session.outlets.pastEvents.at(-1)?.tick).toBe(300);

  const ada = await table.join("Ada");
  await ada.asks("resume");
  await ada.does(ADD, "late");
  expect(table.state.sums.red).toBe(200);
});

test("through more crashes and a second migration, rows are only added and the recording tells one story", async () => {
  let { stage, id, row } = await crashed();
  for (const [version, seconds, tick, red] of [
    [2, 33, 300, 100],
    [2, 4, 630, 200],
    [3, 5, 600, 200],
    [3, 1, 650, 300],
  ] as const) {
    const before = structuredClone(row);
    stage = release(stage, version);
    const table = await stage.open(id);
    expect(table.state).toMatchObject({ tick, sums: { red } });
    const ada = await table.join("Ada");
    await ada.asks("resume");
    await ada.does(ADD);
    await stage.seconds(seconds);
    for (const log of ["events", "inputs", "tenures", "cuts"] as const) {
      expect(row[log].slice(0, before[log].length)).toEqual(before[log]);
      expect(row[log].map(({ sequence }) => sequence)).toEqual([...row[log].keys()]);
    }
  }
  const table = await stage.open(id);
  await table.session.end("ended-early");
  expect(table.state.light).toBe("day after 1 after 2");

  const events = without(row.events, row.cuts.at(-1)?.checkpoint.abandoned?.events);
  const ticks = events.map(({ tick }) => tick);
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
  expect(events.filter(({ seat }) => seat === "red")).toHaveLength(4);
  const board = (tick: number) => entitiesAt({ reels: row.cuts.map(({ reel }) => reel) }, tick, "spectator")[0]?.data;
  expect([299, 360, 660].map(board)).toMatchObject([
    { tick: 299, sums: { red: 100 } },
    { tick: 360, sums: { red: 200 } },
    { tick: 660, sums: { red: 400 } },
  ]);
});

test.each([
  ["has no migration", toyCatalogue(2)],
  ["declines this one", toyCatalogue(2, { migrate: () => undefined })],
])("when the game %s, the session ends and keeps its recording", async (_, catalogue) => {
  const { stage, id, row } = await crashed();
  const { events, cuts } = structuredClone(row);
  expect(await new Stage(stage.store, catalogue).host.open(id)).toEqual({ refused: "ended" });
  expect(row).toMatchObject({ phase: "ended", outcome: { ending: "other-rules", finished: false }, events, cuts });
});

test("a migration that throws, or cannot be stored, leaves the saved game for another try", async () => {
  const { stage, id } = await crashed();
  const faulty = release(stage, 2, () => ({ scenario: { answer: "new" }, state: null }));
  expect(await faulty.host.open(id)).toEqual({ refused: "other-rules" });
  expect(faulty.errors).toHaveLength(1);

  const mended = release(stage, 2);
  stage.store.fails = () => true;
  await expect(mended.host.open(id)).rejects.toThrow("The store failed.");
  stage.store.fails = () => false;
  expect((await mended.open(id)).state.light).toBe("day after 1");
});

test("an older release leaves a later one's session as it was", async () => {
  const later = release(new Stage(), 2);
  const { table } = await later.playing();
  await later.host.stop();
  expect(await release(later, 1).host.open(table.id)).toEqual({ refused: "other-rules" });
  expect(later.store.row(table.id).phase).toBe("playing");
});
