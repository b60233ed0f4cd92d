import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isRefusal } from "../../shared/refusal.ts";
import { workFile } from "../games/works/file.ts";
import { unpack } from "../store/packing.ts";
import { mutatedBytes, mutatedJson, mutatedText, seeded } from "../testing/mutations.ts";
import { toyCatalogue } from "../testing/toy.ts";
import { TOY_WORK } from "../testing/toy-studio.ts";
import { jobsOf } from "./jobs.ts";

const jobs = jobsOf(toyCatalogue().games);
const exported = workFile({ ...TOY_WORK, files: { "sheet.txt": "A sheet" } });
const asBytes = (text: string) => Buffer.from(text);

test.each([
  [
    "a.scenario",
    fc.oneof(
      mutatedBytes(exported),
      mutatedJson(JSON.parse(`${exported}`)).map((it) => asBytes(JSON.stringify(it))),
    ),
  ],
  ["a.yaml", mutatedText("game: toy\ntitle: &both { en: A, fr: B }\nanswer: '42'\nsheet: sheet.txt\n").map(asBytes)],
])("a changed %s is refused with a cause, or gives a work that can be checked and exported", async (name, files) => {
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => {
      const packed = await jobs.uploaded(name, bytes);
      if (isRefusal(packed)) return void expect(packed.detail).toMatch(/\w+/);
      expect(await jobs.check(gunzipSync(packed.body))).toHaveProperty("problems");
      expect(await jobs.uploaded("a.scenario", workFile(unpack(packed.body)))).toEqual(packed);
    }),
    seeded(100),
  );
});
