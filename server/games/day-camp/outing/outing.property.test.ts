import fc from "fast-check";
import { expect, test } from "vitest";
import { LOOKS, SIGHTS } from "../../../../shared/games/day-camp/outing.ts";
import { runs } from "../../../testing/counts.ts";
import { EXERCISE, Stroll } from "../testing/walk.ts";
import { townSchema } from "./script.ts";

const lane = fc.record({
  kind: fc.constantFrom("car", "bicycle"),
  from: fc.constantFrom("left", "right"),
  kmh: fc.integer({ min: 10, max: 60 }),
  perHour: fc.integer({ min: 100, max: 1_000 }),
});
const street = fc.record({
  name: fc.constant("A street"),
  walk: fc.integer({ min: 10, max: 20 }),
  sight: fc.constantFrom(null, ...SIGHTS),
  leeway: fc.integer({ min: 1, max: 10 }),
  lanes: fc.array(lane, { minLength: 1, maxLength: 4 }),
});
const move = fc.oneof(
  fc.record({ type: fc.constantFrom("walk", "halt", "cross") }),
  fc.record({ type: fc.constant("look"), way: fc.constantFrom("up", ...LOOKS) }),
  fc.record({
    type: fc.constantFrom("hold", "let-go", "call", "reassure"),
    child: fc.constantFrom("zeus", "echo", "__proto__", ""),
  }),
  fc.dictionary(fc.string(), fc.string()),
);

test("any street that a script may hold is crossed in the end, whatever was sent, and a refusal changes nothing", () => {
  fc.assert(
    fc.property(street, fc.array(move, { maxLength: 30 }), fc.nat(), (only, moves, seed) => {
      const town = townSchema.parse({ destination: "There", passersBy: 6, streets: { only } });
      const stroll = new Stroll({ ...EXERCISE, town }, seed);
      for (const each of moves) {
        const before = JSON.stringify(stroll.state);
        if (stroll.plays(each as never)) expect(JSON.stringify(stroll.state)).toBe(before);
        if (!stroll.state.ending) stroll.waits(0.5);
      }
      stroll.until(() => stroll.state.ending, 300);
      expect(stroll.outing.play.crossings).toMatchObject([{ margin_s: expect.toSatisfy(Number.isFinite) }]);
    }),
    { numRuns: runs({ quick: 4, full: 200 }) },
  );
}, 600_000);
