import fc from "fast-check";
import { expect, test } from "vitest";
import { mutatedText, seeded } from "../../../testing/mutations.ts";
import { sum } from "../../range.ts";
import { upTo } from "../model.ts";
import { Solver } from "../solver.ts";
import { finish } from "../testing/finish.ts";
import { DOORS, modelIn } from "../testing/models.ts";
import { readPomdp } from "./read.ts";

test("any text is a model that can be solved, or is refused in one line", () => {
  fc.assert(
    fc.property(mutatedText(DOORS), (text) => {
      const read = readPomdp(text);
      if ("mistake" in read) {
        expect(read.mistake).toMatch(/^(Line \d+:|No line gives) .{10,200}$/);
        return;
      }
      const { start, transitions, percepts, discount } = read.model;
      for (const row of [start, ...transitions.flat(), ...percepts.flat()]) expect(sum(row.chances)).toBeCloseTo(1, 12);
      if (discount === 1) return;
      const solver = new Solver(read.model);
      finish(solver.run(5));
      expect(solver.lower).toBeLessThanOrEqual(solver.upper + 1e-9 * Math.abs(solver.upper));
    }),
    seeded(300),
  );
});

test("whatever their stars, the last line that matches gives the reward", () => {
  const place = fc.constantFrom("*", "0", "1");
  const line = fc.record({ places: fc.array(place, { minLength: 4, maxLength: 4 }), value: fc.integer() });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
      const text = lines.map(({ places, value }) => `R: ${places.join(" : ")} ${value}`).join("\n");
      const opening = "discount: 0.5 values: reward states: 2 actions: 2 observations: 2 T: * uniform O: * uniform";
      const given = (...cell: number[]) =>
        lines.findLast(({ places }) => places.every((one, at) => one === "*" || Number(one) === cell[at]))?.value ?? 0;
      const expected = upTo(2).map((action) =>
        upTo(2).map((state) => sum(upTo(4).map((then) => given(action, state, then >> 1, then & 1))) / 4),
      );
      expect(modelIn(`${opening}\n${text}`).rewards).toEqual(expected);
    }),
    seeded(100),
  );
});
