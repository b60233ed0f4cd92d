import { expect, test } from "vitest";
import { z } from "zod";
import type { Json } from "../../../shared/json.ts";
import { valueAt, withValue } from "../../../shared/paths.ts";
import { idFrom } from "../../../shared/script.ts";
import { ruleAt } from "./schema.ts";

test("a change keeps the order of rows and shares what it leaves alone", () => {
  const script = { rows: { b: { at: [1, 2] }, a: { at: [3, 4] } } };
  const changed = withValue(script, ["rows", "b", "at", 1], 9);
  expect(JSON.stringify(changed)).toBe('{"rows":{"b":{"at":[1,9]},"a":{"at":[3,4]}}}');
  expect(valueAt(changed, ["rows", "a"])).toBe(script.rows.a);
  expect(script.rows.b.at).toEqual([1, 2]);
});

test("parents are made for a value, and not for its absence", () => {
  expect(withValue("no table", ["a", 1, "b"], true)).toEqual({ a: [null, { b: true }] });
  expect(withValue({}, ["a", "b"], undefined)).toEqual({});
  expect(withValue({ a: [1, 2, 3] }, ["a", 1], undefined)).toEqual({ a: [1, 3] });
  expect(valueAt({}, ["constructor"])).toBeUndefined();
});

test.each([
  ["Infirmière de bloc", "infirmiere-de-bloc"],
  ["Nurse", "nurse-3"],
  ["2nd surgeon", "row-2nd-surgeon"],
  ["看護師", "row"],
  ["Constructor", "constructor-2"],
])("a row named %s gets the id %s", (name, id) => expect(idFrom(name, ["nurse", "nurse-2"])).toBe(id));

test("a field finds its bounds and default through tables, lists, alternatives and recursion", () => {
  const node = z.object({
    weight: z.int().min(1).max(9).default(5),
    get children() {
      return z.array(node).max(4).nullable();
    },
  });
  const schema = z.toJSONSchema(z.object({ trees: z.record(z.string(), node) }), { io: "input" }) as Json;
  expect(ruleAt(schema, ["trees", "any", "children"])).toMatchObject({ maxItems: 4 });
  expect(ruleAt(schema, ["trees", "any", "children", 2, "weight"])).toMatchObject({
    minimum: 1,
    maximum: 9,
    default: 5,
  });
  expect(ruleAt(schema, ["nothing", 1])).toEqual({});
});
