import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { isError } from "../games/reading.ts";
import { mutatedBytes, mutatedJson, mutatedText, seeded } from "../testing/mutations.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { BINARY, DESCRIPTION } from "./testing/fmus.ts";
import { readMapping } from "./testing/signals.ts";

const folder = scratchFolder();
const MAPPING = {
  ...{ fmu: "model.fmu", stepSeconds: 900, inputs: { Q: "room.gains" }, outputs: { "room.heating": "E" } },
  ...{ units: { Q: "W" }, preload: ["libm.so"] },
};
const fmuOf = (description: string) =>
  zipSync({ "modelDescription.xml": Buffer.from(description), [BINARY]: Buffer.from("never loaded") }, { mtime: 1e12 });
const [validFmu, validMapping] = [fc.constant(fmuOf(DESCRIPTION)), fc.constant(MAPPING)];

test.each<[string, fc.Arbitrary<Uint8Array>, fc.Arbitrary<unknown>]>([
  ["archive", mutatedBytes(fmuOf(DESCRIPTION)), validMapping],
  ["description", mutatedText(DESCRIPTION).map(fmuOf), validMapping],
  ["mapping", validFmu, mutatedJson(MAPPING)],
])("an FMU with a changed %s is wired, or is refused with a cause", async (_, fmus, mappings) => {
  await fc.assert(
    fc.asyncProperty(fmus, mappings, async (bytes, mapping) => {
      await writeFile(join(folder, "model.fmu"), bytes);
      const { fmu, problems } = await readMapping(folder, mapping as object);
      expect(problems.some(isError)).toBe(fmu === undefined);
      // The library takes a reference as an unsigned 32-bit number.
      for (const { reference } of fmu?.description.variables.values() ?? []) expect(reference >>> 0).toBe(reference);
      for (const { conversion } of fmu?.wiring.outputs ?? []) expect(Number.isFinite(conversion.factor)).toBe(true);
    }),
    seeded(60),
  );
});
