import fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "../../../../shared/json.ts";
import type { Strategy } from "../../../../shared/strategy.ts";
import { graphOf, reachedFrom } from "../../../components/strategies/graph.ts";
import { adoptable, freshTask, renamed, withoutChild, wrapped } from "./graph-edits.ts";

const GRAPH: Strategy = {
  root: "plan",
  preferences: {},
  behaviours: {
    plan: { kind: "logical", states: ["spread", "storm"], transitions: [{ from: "spread", to: "storm", when: [] }] },
    storm: {
      kind: "parallel",
      children: [
        { behaviour: "raid", importance: 2 },
        { behaviour: "spread", importance: 1 },
      ],
    },
    spread: freshTask("take-posts"),
    raid: freshTask("raid"),
  },
};

test("a renamed behaviour keeps its place in every parent and transition", () => {
  const graph = renamed(GRAPH, "spread", "settle");
  expect(JSON.stringify(graph)).toBe(JSON.stringify(GRAPH).replaceAll('"spread"', '"settle"'));
});

test("a removed state takes its transitions along, and the behaviours that only it led to", () => {
  const { behaviours } = withoutChild(GRAPH, "plan", "storm");
  expect(behaviours).toEqual({
    plan: { kind: "logical", states: ["spread"], transitions: [] },
    spread: GRAPH.behaviours.spread,
  });
});

test("a group that is put around the root becomes the root", () => {
  const graph = wrapped(GRAPH, "plan", "parallel", "all");
  expect([...reachedFrom(graph, graph.root)]).toEqual(["all", "plan", "spread", "storm", "raid"]);
});

test("a group is offered no child that would make a cycle, and none that it has", () => {
  expect(adoptable(GRAPH, "plan")).toEqual(["raid"]);
  expect(adoptable(GRAPH, "storm")).toEqual([]);
});

test("a sound graph is read as it is, and any other draft can still be walked", () => {
  expect(graphOf(GRAPH)).toEqual(GRAPH);
  const id = fc.constantFrom("a", "b", "constructor");
  const states = fc.array(fc.oneof(id, fc.jsonValue()), { maxLength: 3 });
  const behaviour = fc.oneof(
    fc.jsonValue(),
    fc.record({ kind: fc.constant("logical"), states, transitions: fc.jsonValue() }),
  );
  fc.assert(
    fc.property(id, fc.dictionary(id, behaviour), (root, behaviours) => {
      const graph = graphOf({ root, behaviours } as Json);
      expect(Object.keys(behaviours)).toEqual(expect.arrayContaining([...reachedFrom(graph, root)]));
    }),
  );
});
