import { describe, expect, test } from "vitest";
import { runFaults, toySubject } from "./testing/faults/run.ts";
import { type Check, EFFECTS, FAULTS, type Flaw } from "./testing/faults/world.ts";
import { Stage } from "./testing/stage.ts";

const SEEDS = 200;
const ADD = { type: "add", amount: 100 } as const;

test(`nothing is lost in ${SEEDS} seeds, in which every kind of fault occurs`, async () => {
  const met = new Set<string>();
  for (let seed = 0; seed < SEEDS; seed++) {
    const { violations, counts } = await runFaults(seed);
    expect(violations, `npm run faults -- --seeds 1 --from ${seed}`).toEqual([]);
    for (const kind of counts.keys()) met.add(kind);
  }
  expect(met).toEqual(new Set([...FAULTS, ...EFFECTS]));
});

test("the same seed gives the same trace, and another seed another", async () => {
  const [first, again, other] = [await runFaults(1), await runFaults(1), await runFaults(2)];
  expect(again.trace).toEqual(first.trace);
  expect(other.trace).not.toEqual(first.trace);
});

test.each<[Flaw, Check]>([
  ["the store ignores epochs", "stored once"],
  ["the store repeats a repeated write", "no gap"],
  ["the store answers before it commits", "stored once"],
  ["the store resumes without the last input", "same game"],
  ["the store never frees a seat", "one controller"],
  ["the store loses frames", "same picture"],
  ["the client resends under a new id", "stored once"],
  ["the client gives up in an outage", "settles"],
  ["the host has no alarm", "bounded"],
])('when %s, the check "%s" fails', async (flaw, check) => {
  const failed: Check[] = [];
  for (let seed = 0; seed < SEEDS && !failed.includes(check); seed++)
    failed.push(...(await runFaults(seed, toySubject(seed), flaw)).violations.map((violation) => violation.check));
  expect(failed).toContain(check);
});

describe("cases that take a rare seed", () => {
  test("an action that is sent again in an outage is not refused, since it will be stored", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    stage.store.fails = () => true;
    void ada.does(ADD, "once");
    await stage.seconds(10);
    const reply = ada.does(ADD, "once");
    stage.store.fails = () => false;
    await stage.seconds(2);
    expect([await reply, table.state.sums.red]).toEqual([{ ok: true }, 100]);
  });

  test("a player who comes and goes in an outage adds nothing to the backlog", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    stage.store.fails = () => true;
    await stage.seconds(10);
    for (let visit = 0; visit < 20; visit++) {
      ada.leaves();
      ada.returns();
    }
    stage.store.fails = () => false;
    await stage.seconds(2);
    expect(stage.store.row(table.id).cuts).toHaveLength(1);
  });

  test("a seat that is taken between the last action and the end is nobody's tenure", async () => {
    const stage = new Stage();
    const { table, ada } = await stage.playing();
    await ada.does({ type: "finish" });
    await table.join("Ben", "blue");
    expect(stage.store.row(table.id).tenures).toMatchObject([{ seat: "red" }]);
  });

  test("a host that is asked for a player whom a later owner let in takes the session up again", async () => {
    const first = new Stage();
    const stale = await first.lobby();
    const ben = await (await new Stage(first.store).open(stale.id)).join("Ben");
    expect(stale.session.expect(ben.number)).toEqual({ refused: "server-error" });
    expect((await first.open(stale.id)).session.expect(ben.number)).toBeUndefined();
  });

  test("a claim that a later owner overtakes does not say that the session has ended", async () => {
    const first = new Stage();
    const { table } = await first.playing();
    const { store } = first;
    const claim = store.claim.bind(store);
    store.claim = async (id, owner) => {
      const saved = await claim(id, owner);
      await claim(id, "a later owner");
      // Read table by table while the other wrote, the rows do not fit together.
      return saved && { ...saved, checkpoint: { ...table.session.match.checkpoint(), state: "{}" } };
    };
    expect(await new Stage(store).host.open(table.id)).toEqual({ refused: "server-error" });
    expect(store.row(table.id).phase).toBe("playing");
  });
});
