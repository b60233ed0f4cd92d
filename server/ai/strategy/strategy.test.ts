import { describe, expect, test } from "vitest";
import type { Behaviour, Mind, Need, Preferences, Strategy, Task } from "../../../shared/strategy.ts";
import { faultsOf, unreached } from "./faults.ts";
import { behavioursIn, type Facts, flattened, step } from "./running.ts";
import { share } from "./sharing.ts";

const needs = (counts: Record<string, number>): Need[] =>
  Object.entries(counts).map(([resource, count]) => ({ resource, count }));
const task = (indispensable = {}, reinforcing: Record<string, number> = { hand: 99 }): Task => ({
  kind: "task",
  task: "work",
  indispensable: needs(indispensable),
  reinforcing: needs(reinforcing),
});
const parallel = (importances: Record<string, number>): Behaviour => ({
  kind: "parallel",
  children: Object.entries(importances).map(([behaviour, importance]) => ({ behaviour, importance })),
});
const strategyOf = (behaviours: Strategy["behaviours"], preferences: Preferences = {}): Strategy => ({
  root: "all",
  behaviours,
  preferences,
});

/** A resource is a letter: a mason or a sailor, who are both hands. */
function shared(strategy: Strategy, hands: string, mostWanted = 0) {
  const stock = {
    resources: [...hands].map((kind) => ({ kind })),
    kindOf: ({ kind }: { kind: string }) => kind,
    kindsOf: (resource: string) => (resource === "hand" ? ["m", "s"] : [resource]),
    fitness: () => 1,
  };
  const { given, spare, wanted } = share(step(strategy, {}, {}).root, strategy.preferences, stock, mostWanted);
  const letters = (some: { kind: string }[]) => some.map(({ kind }) => kind).join("");
  const tasks = Object.fromEntries([...given].map(([{ behaviour }, got]) => [behaviour, letters(got)]));
  return { ...tasks, spare: letters(spare), wanted: wanted.map(({ kind, behaviour }) => `${kind} for ${behaviour}`) };
}

describe("a logical behaviour", () => {
  const seasons = strategyOf({
    all: {
      kind: "logical",
      states: ["peace", "war"],
      transitions: [
        {
          from: "peace",
          to: "war",
          when: [
            { fact: "threat", atLeast: 5 },
            { fact: "debt", atMost: 0 },
          ],
        },
        { from: "war", to: "peace", when: [{ fact: "threat", atMost: 1 }] },
      ],
    },
    peace: {
      kind: "logical",
      states: ["sow", "reap"],
      transitions: [{ to: "reap", when: [{ fact: "ripe", atLeast: 1 }] }],
    },
    ...{ war: task(), sow: task(), reap: task() },
  });

  function tasksThrough(...moments: Facts[]): (string | undefined)[] {
    let mind: Mind = {};
    return moments.map((facts) => {
      const next = step(seasons, mind, { debt: 0, ...facts });
      mind = next.mind;
      expect(behavioursIn(seasons, mind)).toEqual(flattened(next.root).map(({ behaviour }) => behaviour));
      return flattened(next.root).at(-1)?.behaviour;
    });
  }

  test("stays in its state until all the conditions of a transition hold", () => {
    const moments: Facts[] = [{ threat: 3 }, { threat: 5, debt: 1 }, { threat: 5 }, { threat: 3 }, { threat: 1 }];
    expect(tasksThrough(...moments)).toEqual(["sow", "sow", "war", "war", "sow"]);
  });

  test("starts afresh when it runs again", () => {
    expect(tasksThrough({ ripe: 1 }, {}, { threat: 9 }, { threat: 0 })).toEqual(["reap", "reap", "war", "sow"]);
  });

  test("ignores a remembered state that it does not have", () => {
    expect(step(seasons, { all: "truce" }, {}).mind).toEqual({ all: "peace", peace: "sow" });
  });
});

describe("a parallel behaviour", () => {
  test("shares in proportion to importance", () => {
    const strategy = strategyOf({ all: parallel({ a: 3, b: 1 }), a: task(), b: task() });
    expect(shared(strategy, "mmmmmmmm")).toMatchObject({ a: "mmmmmm", b: "mm", spare: "" });
  });

  test("keeps what one task cannot use within its own branch", () => {
    const strategy = strategyOf({
      all: parallel({ left: 1, c: 1 }),
      left: parallel({ a: 9, b: 1 }),
      a: task({}, { hand: 1 }),
      b: task(),
      c: task(),
    });
    expect(shared(strategy, "mmmmmmmm")).toMatchObject({ a: "m", b: "mmm", c: "mmmm" });
  });

  test("serves what is indispensable to the least task before it reinforces the greatest", () => {
    const strategy = strategyOf({ all: parallel({ a: 9, b: 1 }), a: task(), b: task({ hand: 2 }, {}) });
    expect(shared(strategy, "mmm")).toMatchObject({ a: "m", b: "mm" });
  });

  test("gives nothing to a task that cannot start, and asks for what it lacks before all else", () => {
    const strategy = strategyOf({ all: parallel({ a: 1, b: 9 }), a: task({ m: 1, s: 2 }, {}), b: task() });
    expect(shared(strategy, "ms", 2)).toMatchObject({ a: "", b: "ms", wanted: ["s for a", "m for b"] });
  });

  test("does not spend the only sailor on a need that any hand meets", () => {
    expect(shared(strategyOf({ all: task({ hand: 1, s: 1 }, {}) }, { s: 9 }), "smm")).toMatchObject({
      all: "sm",
      spare: "m",
    });
  });
});

describe("preferences", () => {
  test("decide which kind is given and which is asked for", () => {
    const likes = (preferences: Preferences) => strategyOf({ all: task({}, { hand: 1 }) }, preferences);
    expect([shared(likes({ s: 2 }), "ms"), shared(likes({ m: 2 }), "ms")]).toMatchObject([{ all: "s" }, { all: "m" }]);
    expect(shared(likes({ s: 2 }), "", 5).wanted).toEqual(["s for all"]);
  });

  test("that are close give a mixture, and those that are far apart do not", () => {
    const wanted = (s: number) => shared(strategyOf({ all: task() }, { s }), "s", 4).wanted.map(([kind]) => kind);
    expect([wanted(1.15).join(""), wanted(2).join("")]).toEqual(["smsm", "ssss"]);
  });

  test("of a task multiply those of the strategy", () => {
    const strategy = strategyOf(
      { all: parallel({ a: 2, b: 1 }), a: task(), b: { ...task(), preferences: { m: 3 } } },
      { s: 2 },
    );
    expect(shared(strategy, "", 3).wanted).toEqual(["s for a", "m for b", "s for a"]);
  });

  test("at 0 keep a kind from being asked for, and all else of a task that cannot do without it", () => {
    expect(shared(strategyOf({ all: task({ s: 1, m: 1 }) }, { s: 0 }), "", 3).wanted).toEqual([]);
  });
});

describe("a graph", () => {
  const faults = (behaviours: Strategy["behaviours"]) =>
    faultsOf(strategyOf(behaviours)).map(({ path, words }) => `${path.join(".")}: ${words[0]}`);

  test("may share a behaviour, but not hold itself", () => {
    expect(faults({ all: parallel({ a: 1, b: 1 }), a: parallel({ b: 1 }), b: task() })).toEqual([]);
    expect(faults({ all: parallel({ a: 1 }), a: parallel({ all: 1 }) })).toEqual([
      "behaviours.all: “all” contains itself",
    ]);
  });

  test("is told each link that leads nowhere", () => {
    const transitions = [{ from: "b", to: "toString", when: [{ fact: "x", atLeast: 2, atMost: 1 }] }];
    expect(faults({ a: { kind: "logical", states: ["toString"], transitions } })).toEqual([
      "root: there is no behaviour “all”",
      "behaviours.a.states.0: there is no behaviour “toString”",
      "behaviours.a.transitions.0.from: “b” is not one of this behaviour’s states",
      "behaviours.a.transitions.0.when.0: no value is within these bounds",
    ]);
  });

  test("that doubles at every level is refused without being run", () => {
    const levels = Array.from({ length: 39 }, (_, level): [string, Behaviour] => [
      level ? `n${level}` : "all",
      { kind: "parallel", children: Array(2).fill({ behaviour: `n${level + 1}`, importance: 1 }) },
    ]);
    expect(faults({ ...Object.fromEntries(levels), n39: task() })).toEqual([
      "root: more than 32 tasks could run at once",
    ]);
  });

  test("may have behaviours that never run", () => {
    const all: Behaviour = { kind: "logical", states: ["a", "b"], transitions: [] };
    expect(unreached(strategyOf({ all, a: task(), b: task(), c: task() }))).toEqual(["b", "c"]);
  });
});
