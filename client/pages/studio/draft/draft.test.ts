import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { SavedDraft, Work } from "../../../../shared/protocol/studio.ts";
import { Draft, RETRY_EVERY_MS, SAVE_EVERY_MS, type Server } from "./draft.ts";
import { Shelter } from "./shelter.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const saying = (script: string): Work => ({ game: "toy", script, files: {} });
const aMoment = () => vi.advanceTimersByTimeAsync(SAVE_EVERY_MS + RETRY_EVERY_MS);

/** One work, and one browser's tabs. A link that is `deaf` delivers a save and loses its answer. */
function site() {
  const kept = new Map<string, string>();
  const storage = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => void kept.set(key, value),
    removeItem: (key: string) => void kept.delete(key),
    key: (at: number) => [...kept.keys()][at] ?? null,
    get length() {
      return kept.size;
    },
  };
  const world = {
    link: "up",
    saves: 0,
    stored: { id: "w", work: saying("start"), revision: 0, writer: "" } as SavedDraft,
  };
  const server: Server = {
    read: async () => (world.link === "up" ? structuredClone(world.stored) : { refused: "unreachable" }),
    async save(work, { base, revision, writer }) {
      if (world.link === "down") return { refused: "unreachable" };
      const { stored } = world;
      if (revision <= stored.revision || (stored.revision !== base && stored.writer !== writer))
        return { refused: "changed-elsewhere" };
      Object.assign(world, { saves: world.saves + 1, stored: { id: "w", work, revision, writer } });
      return world.link === "deaf" ? { refused: "unreachable" } : { ok: true };
    },
  };
  function tab(writer: string, browser = storage) {
    const draft = new Draft(world.stored, writer, server, new Shelter("w", browser));
    const unsubscribe = draft.subscribe(() => {});
    draft.recover(world.stored);
    return {
      draft,
      types: (words: string, gesture?: string) => draft.change(() => saying(words), gesture),
      shows: () => draft.get().history.present.script,
      close: () => [draft.putAway(), unsubscribe()],
    };
  }
  return { world, tab, kept, storage, holds: () => world.stored.work.script };
}

test("quick typing is one save and one undo, and a pause starts another step", async () => {
  const { tab, world, holds, kept } = site();
  const { draft, types, shows } = tab("a");
  for (const words of ["a", "ab", "abc"]) types(words, "title");
  await aMoment();
  expect([holds(), world.saves, kept.size]).toEqual(["abc", 1, 0]);
  types("abcd", "title");
  const steps = [draft.undo, draft.undo, draft.undo, draft.redo].map((step) => [step(), shows()][1]);
  expect(steps).toEqual(["abc", "start", "start", "abc"]);
});

test.each(["down", "deaf"])("what is typed while the link is %s is saved once it is back", async (link) => {
  const { tab, world, holds } = site();
  const { draft, types } = tab("a");
  world.link = link;
  types("one");
  await aMoment();
  expect(draft.get().refusal).toEqual({ refused: "unreachable" });
  types("two");
  world.link = "up";
  await aMoment();
  expect([holds(), draft.isSaved, draft.get().rival]).toEqual(["two", true, undefined]);
});

test("undoing a change whose answer was lost undoes it on the server too", async () => {
  const { tab, world, holds } = site();
  const { draft, types } = tab("a");
  world.link = "deaf";
  types("one");
  await aMoment();
  draft.undo();
  world.link = "up";
  await aMoment();
  expect(holds()).toBe("start");
});

test("the next tab saves what a closed one could not", async () => {
  const { tab, holds, kept } = site();
  const first = tab("a");
  first.types("unsaved");
  first.close();
  await aMoment();
  expect(holds()).toBe("start");
  expect(tab("b").shows()).toBe("unsaved");
  await aMoment();
  expect([holds(), kept.size]).toEqual(["unsaved", 0]);
});

test("what a closed tab left does not replace what was saved elsewhere since", async () => {
  const { tab, holds } = site();
  const [closed, other] = [tab("a"), tab("b")];
  closed.types("left behind");
  closed.close();
  other.types("newer");
  await aMoment();
  const next = tab("c");
  await aMoment();
  expect([holds(), next.shows(), next.draft.get().rival?.work.script]).toEqual(["newer", "left behind", "newer"]);
});

test.each([
  ["insist", "mine", "theirs"],
  ["yield", "theirs", "mine"],
] as const)("when two tabs differ, nothing is saved until one chooses to %s", async (choice, kept, undone) => {
  const { tab, holds } = site();
  const [first, second] = [tab("a"), tab("b")];
  first.types("theirs");
  await aMoment();
  second.types("mine");
  expect(await second.draft.flush()).toEqual({ refused: "changed-elsewhere" });
  expect(holds()).toBe("theirs");
  second.draft[choice]();
  await aMoment();
  expect(holds()).toBe(kept);
  second.draft.undo();
  expect(second.shows()).toBe(undone);
});

test("a tab that is returned to shows the other's changes, unless it has its own", async () => {
  const { tab } = site();
  const [first, idle, busy] = [tab("a"), tab("b"), tab("c")];
  first.types("newer");
  await aMoment();
  busy.types("mine");
  await Promise.all([idle.draft.refresh(), busy.draft.refresh()]);
  expect([idle.shows(), busy.shows()]).toEqual(["newer", "mine"]);
});

test("a tab knows when closing it would lose something", () => {
  const { tab, storage } = site();
  const setItem = () => {
    throw new Error("The quota is exceeded.");
  };
  const { draft, types } = tab("a", { ...storage, setItem });
  expect(draft.putAway()).toBe(true);
  types("large");
  expect(draft.putAway()).toBe(false);
});
