import fc from "fast-check";
import { expect, test } from "vitest";
import { boundary, collaboration, event, subProcess } from "../testing/drawing.ts";
import { drillFrom } from "../testing/files.ts";
import { caseIn, Room } from "../testing/room.ts";
import { readDiagram } from "./read.ts";

const ELEMENTS: Record<string, string> = {
  wait: event("catch", "wait", "timer"),
  word: event("catch", "word", "message"),
  stop: event("end", "stop", "terminate"),
  late: boundary("late", "timer", "a"),
  nag: boundary("nag", "timer", "sub", false),
  caught: boundary("caught", "error", "sub"),
  sub: subProcess("sub", "xor9 > inner, xor9 > fail", event("end", "fail", "error")),
  loop: `<task id="loop"><standardLoopCharacteristics /></task>`,
};
const WORDS = ["a", "b", "xor", "and", "incl", "race", "wait", "word", "sub", "loop"];

/** Any elements joined in any way, with a second pool to exchange messages with. Most are unsound. */
const scribbles = fc
  .record({
    flows: fc.uniqueArray(
      fc.tuple(fc.constantFrom("start", "late", "nag", "caught", ...WORDS), fc.constantFrom("end", "stop", ...WORDS)),
      { minLength: 1, maxLength: 9, selector: String },
    ),
    messages: fc.subarray(["a > c", "d > word", "d > a", "outside > word", "sub > d", "c > sub"], { minLength: 1 }),
  })
  .map(({ flows, messages }) => {
    const words = new Set(["sub", ...flows.flat()]);
    const more = [...words].map((word) => ELEMENTS[word] ?? "").join("");
    return collaboration(`${messages}`, [`a, ${flows.map((flow) => flow.join(" > "))}`, more], ["start2 > c > d"]);
  });

test("NPCs finish every diagram that the reader accepts, and any other is refused at an element", async () => {
  const numRuns = import.meta.env.MODE === "evidence" ? 3_000 : 40;
  await fc.assert(
    fc.asyncProperty(scribbles, async (xml) => {
      const { diagram, problems } = await readDiagram(xml);
      expect(problems.filter(({ element }) => !element)).toEqual([]);
      if (diagram) expect(new Room(caseIn(await drillFrom(xml))).playsOn().match.ending).toBe("completed");
    }),
    { numRuns },
  );
});
