import fc from "fast-check";
import { expect, test } from "vitest";
import { anyJson, mutatedJson, seeded } from "../../../testing/mutations.ts";
import { Camp, weekOf } from "../testing/camp.ts";
import { huntFaults } from "./faults.ts";
import { hideAndSeekSchema } from "./script.ts";

const script = weekOf("opening");
const START = { type: "start", interlude: "hide-and-seek" } as const;

test("any move is played, or is refused and changes nothing", () => {
  const camp = new Camp(script).opens().does(START);
  const moves = [{ type: "go", cell: 3 }, { type: "step", way: "east" }, { type: "throw" }];
  fc.assert(
    fc.property(fc.oneof(anyJson, ...moves.map((move) => mutatedJson(move))), (move) => {
      const action = camp.rules.actions.safeParse({ type: "play", move }).data;
      const before = JSON.stringify(camp.state.interlude);
      if (action && camp.tries(action)) expect(JSON.stringify(camp.state.interlude)).toBe(before);
      camp.waits(0.1);
    }),
    seeded(300),
  );
});

test("any drawing is refused with a cause, or can be played", () => {
  const marks = fc.constantFrom(".", ".", ".", ".", ".", "#", "#", "*");
  const row = (length: number) => fc.string({ unit: marks, minLength: length, maxLength: length });
  const drawings = fc
    .integer({ min: 1, max: 10 })
    .chain((width) => fc.array(row(width), { minLength: 1, maxLength: 10 }));
  let played = 0;
  fc.assert(
    fc.property(drawings, (maze) => {
      const changed = { ...script, hideAndSeek: hideAndSeekSchema.parse({ ...script.hideAndSeek, maze }) };
      const [fault] = huntFaults(changed);
      if (fault) return void expect(fault.path.slice(0, 2)).toEqual(["hideAndSeek", "maze"]);
      const camp = new Camp(changed).opens().does(START);
      camp.does({ type: "play", move: { type: "go", cell: 0 } }).waits(8);
      camp.tries({ type: "play", move: { type: "throw" } });
      expect(JSON.stringify(camp.state.interlude)).not.toMatch(/"chances":\[[^\]]*null/);
      played++;
    }),
    seeded(60),
  );
  expect(played).toBeGreaterThan(5);
});
