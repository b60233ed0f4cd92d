import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_BRANCHES, MOST_LEVELS } from "../../../shared/behaviour.ts";
import type { Json } from "../../../shared/json.ts";
import { valueAt } from "../../../shared/paths.ts";
import { DIRECTIONS, duplicate, HOLE, insert, move, remove, shift, unwrap, wrap } from "./edits.ts";
import { addressesIn, GROUPS, keyOf, levelsOf } from "./nodes.ts";

const [a, b, c] = [{ do: "a" }, { do: "b" }, { do: "c" }];

test("a node goes beside another, into a group, or into a hole", () => {
  expect(insert({ first: [a, b] }, ["first", 0], "after", c)).toEqual({ tree: { first: [a, c, b] }, at: ["first", 1] });
  expect(insert({ first: [a] }, [], "inside", c)?.tree).toEqual({ first: [a, c] });
  expect(insert({ repeat: HOLE }, [], "inside", c)).toEqual({ tree: { repeat: c }, at: ["repeat"] });
});

test("where there is room for one node alone, a second makes a sequence", () => {
  expect(insert(a, [], "before", b)).toEqual({ tree: { sequence: [b, a] }, at: ["sequence", 0] });
  expect(insert({ run: a, on: { called: b } }, ["on", "called"], "after", c)?.tree).toEqual({
    run: a,
    on: { called: { sequence: [b, c] } },
  });
});

test("deleting selects a neighbour, and leaves a hole where a node is needed", () => {
  expect(remove({ sequence: [a, b] }, ["sequence", 1])).toEqual({ tree: { sequence: [a] }, at: ["sequence", 0] });
  expect(remove({ run: a, on: { called: b } }, ["on", "called"])).toEqual({ tree: { run: a, on: {} }, at: [] });
  expect(remove({ repeat: a }, ["repeat"]).tree).toEqual({ repeat: HOLE });
  expect(remove(a, []).tree).toEqual(HOLE);
});

test("a node moves past a sibling, into a group and out again, but never into itself", () => {
  const tree = { sequence: [a, { first: [b] }, c] };
  expect(shift(tree, ["sequence", 2], "up")?.tree).toEqual({ sequence: [a, c, { first: [b] }] });
  const inside = shift(tree, ["sequence", 0], "in");
  expect(inside).toEqual({ tree: { sequence: [{ first: [b, a] }, c] }, at: ["sequence", 0, "first", 1] });
  expect(shift(inside?.tree ?? null, inside?.at ?? [], "out")?.tree).toEqual({ sequence: [{ first: [b] }, a, c] });
  expect(shift(tree, ["sequence", 0], "up")).toBeUndefined();
  expect(move(tree, ["sequence", 1], ["sequence", 1, "first", 0], "after")).toBeUndefined();
});

test.each(GROUPS)("unwrapping undoes wrapping in %s", (kind) => {
  const wrapped = wrap({ sequence: [a, b] }, ["sequence", 1], kind);
  expect(valueAt(wrapped?.tree, ["sequence", 1])).toHaveProperty(kind);
  expect(unwrap(wrapped?.tree ?? null, ["sequence", 1])?.tree).toEqual({ sequence: [a, b] });
});

test("unwrapping never drops the answer to a signal", () => {
  expect(unwrap({ sequence: [{ run: a, on: { called: b } }] }, ["sequence", 0])).toBeUndefined();
});

test("no edit takes a tree past its limits", () => {
  let deep: Json = a;
  while (levelsOf(deep) < MOST_LEVELS) deep = wrap(deep, [], "repeat")?.tree as Json;
  expect(wrap(deep, [], "repeat")).toBeUndefined();
  expect(duplicate({ sequence: Array(MOST_BRANCHES).fill(a) }, ["sequence", 0])).toBeUndefined();
});

const { tree: trees } = fc.letrec<{ tree: Json }>((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.record({ do: fc.string({ minLength: 1 }), kept: fc.nat() }),
    fc.record({ sequence: fc.array(tie("tree"), { maxLength: 3 }) }),
    fc.record({ first: fc.array(tie("tree"), { maxLength: 3 }) }),
    fc.record({ repeat: tie("tree") }),
    fc.record({ run: tie("tree"), on: fc.record({ called: tie("tree") }) }),
  ),
}));
const actsIn = (tree: Json) =>
  addressesIn(tree)
    .flatMap((at) => (valueAt(tree, [...at, "do"]) ? [JSON.stringify(valueAt(tree, at))] : []))
    .sort();

test("moving any node anywhere loses no act, alters nothing in place, and selects that node", () => {
  let moved = 0;
  const sides = fc.constantFrom("before", "after", "inside");
  fc.assert(
    fc.property(trees, fc.nat(), fc.nat(), sides, (tree, one, other, side) => {
      const [saved, all] = [JSON.stringify(tree), addressesIn(tree)];
      const [from = [], target = []] = [all[one % all.length], all[other % all.length]];
      const edited = move(tree, from, target, side);
      expect(JSON.stringify(tree)).toBe(saved);
      if (!edited) return;
      moved++;
      expect(actsIn(edited.tree)).toEqual(actsIn(tree));
      expect(valueAt(edited.tree, edited.at)).toEqual(valueAt(tree, from));
    }),
    { numRuns: 300, seed: 1 },
  );
  expect(moved).toBeGreaterThan(50);
});

test("whatever JSON a draft holds in place of a tree can be edited", () => {
  const keys = fc.constantFrom("do", "sequence", "first", "repeat", "run", "on", "called");
  const junk = fc.anything({ key: keys, values: [fc.constant(null), fc.string(), fc.nat()] }) as fc.Arbitrary<Json>;
  fc.assert(
    fc.property(junk, (tree) => {
      for (const at of addressesIn(tree)) {
        const edits = [remove(tree, at), insert(tree, at, "inside", a), wrap(tree, at, "run"), unwrap(tree, at)];
        for (const edited of [...edits, ...DIRECTIONS.map((to) => shift(tree, at, to))])
          if (edited) expect(addressesIn(edited.tree).map(keyOf)).toContain(keyOf(edited.at));
      }
    }),
    { numRuns: 300, seed: 1 },
  );
});
