import { expect, test } from "vitest";
import { FROM_INSTRUCTOR } from "../../shared/protocol/chat.ts";
import { type Draft, LONGEST_NOTE, MOST_NOTES, type Note, type Notes } from "../../shared/protocol/notes.ts";
import { isRefusal } from "../../shared/refusal.ts";
import type { Answer, Device } from "../testing/device.ts";
import { toyServer } from "../testing/toy-server.ts";

const { clock, device, setupLink } = await toyServer();
const instructor = device();
await instructor.signUp(setupLink, "Ines");

const verdictOf = ({ status, body }: Answer) => (isRefusal(body) ? `${status} ${body.refused}` : "ok");

/** A session three seconds into its play, with one player in a seat and one who observes. */
async function underWay() {
  const [player, observer] = [device(), device()];
  const joined = await player.create("Pat");
  await observer.join(joined, "Olu");
  const link = await player.connect(joined);
  await link.asks("sit", { seat: "red" });
  await link.asks("start");
  await clock.advance(3000);
  const path = `/sessions/${joined.id}/notes`;
  return {
    ...{ player, observer, path, joined },
    write: (author: Device, draft: Draft) => author.ok<Note>(path, draft),
    read: async (reader: Device) => (await reader.ok<Notes>(path)).notes,
    async end() {
      await link.asks("end");
      await link.room.leave();
    },
  };
}

test("a player reads only their own notes in play and the shared ones afterwards, and nobody reads a private one", async () => {
  const { player, observer, write, read, end } = await underWay();
  const ticksFor = async (reader: Device) => (await read(reader)).map(({ tick }) => tick);
  await write(observer, { tick: 4, topic: "Who speaks up?", seat: "red" });
  await write(observer, { tick: 3, text: "To myself", shared: false });
  await write(instructor, { tick: 2, text: "Ask Pat about this" });
  await write(instructor, { tick: 1 });
  expect(await Promise.all([player, observer, instructor].map(ticksFor))).toEqual([[], [3, 4], [1, 2, 4]]);

  await end();
  expect(await ticksFor(instructor)).toEqual([1, 2, 4]);
  expect(await read(player)).toMatchObject([
    { tick: 1, text: "", mine: false, author: { number: FROM_INSTRUCTOR, name: "Ines" } },
    { tick: 4, topic: "Who speaks up?", seat: "red", mine: false, author: { name: "Olu" } },
  ]);
});

test("only its author changes a note, and an instructor may delete what a player has shared", async () => {
  const { player, observer, path, write, read, end } = await underWay();
  await end();
  const note = `${path}/${(await write(observer, { tick: 1, text: "<b>Late</b>" })).id}`;
  for (const other of [player, instructor])
    expect(verdictOf(await other.call(note, { text: "" }))).toBe("404 not-found");
  expect(verdictOf(await player.call(`${note}/delete`, {}))).toBe("404 not-found");

  expect(await observer.ok(note, { shared: false })).toMatchObject({ text: "<b>Late</b>", shared: false, mine: true });
  expect(verdictOf(await instructor.call(`${note}/delete`, {}))).toBe("404 not-found");
  expect(await observer.ok(note, { text: "Early", shared: true })).toMatchObject({ text: "Early", shared: true });
  await instructor.ok(`${note}/delete`, {});
  await observer.ok(`${path}/${(await write(observer, { tick: 2, shared: false })).id}/delete`, {});
  expect(await read(observer)).toEqual([]);
});

test("a note keeps within its session and the limits", async () => {
  const { player, observer, path, joined, write, read, end } = await underWay();
  await write(player, { tick: 9999 });
  await end();
  expect((await read(player))[0]?.tick).toBeLessThanOrEqual(30);
  for (const mistake of [{ tick: 9999 }, { tick: -1 }, { text: "a".repeat(LONGEST_NOTE + 1) }, { text: "\0" }])
    expect(verdictOf(await player.call(path, { tick: 0, ...mistake }))).toBe("400 malformed");
  expect(verdictOf(await player.call(path, { tick: 0, seat: "pilot" }))).toBe("404 unknown-seat");
  expect(verdictOf(await observer.call(path, { tick: 0, player: joined.player }))).toBe("403 not-joined");
  expect(verdictOf(await device().call(path))).toBe("401 signed-out");
  const lobby = await player.create("Pat");
  expect(verdictOf(await player.call(`/sessions/${lobby.id}/notes`, { tick: 0 }))).toBe("409 not-started");

  const flood = await Promise.all(Array.from({ length: MOST_NOTES }, () => player.call(path, { tick: 0 })));
  expect(flood.map(verdictOf).filter((verdict) => verdict !== "ok")).toEqual(["409 limit-reached"]);
  expect(verdictOf(await observer.call(path, { tick: 0 }))).toBe("ok");
});
