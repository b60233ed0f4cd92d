import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { personSchema } from "../../shared/protocol/classes.ts";
import { mutatedBytes, mutatedText, seeded } from "../testing/mutations.ts";
import { readRoster } from "./read.ts";

const ROWS = [
  ["Name", "Email", "Group", "Profession"],
  ["Ada Lovelace", "ada@example.org", "A", "Nurse"],
  ["Émile, Zola", "emile@example.org", "2", "Surgeon"],
];
const workbook = await writeExcelFile(ROWS).toBuffer();
const parts = unzipSync(workbook);
const withChangedPart = Object.entries(parts).map(([name, part]) =>
  mutatedText(Buffer.from(part).toString()).map((xml) => zipSync({ ...parts, [name]: Buffer.from(xml) }, { level: 0 })),
);

test.each<[string, fc.Arbitrary<string | Uint8Array>, number]>([
  ["CSV file", mutatedText(stringify(ROWS)), 200],
  ["pasted list", mutatedText("Ada Lovelace <ada@example.org>\nZOLA Émile\tB\n1. Grace Hopper\n"), 200],
  ["XLSX archive", mutatedBytes(zipSync(parts, { mtime: 1e12 })), 40],
  ["part of an XLSX file", fc.oneof(...withChangedPart), 60],
])("a changed %s gives people who can be stored, or a cause in both languages", async (_, files, count) => {
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const { people, problems } = await readRoster(Buffer.from(file));
      expect(problems.some(({ severity }) => severity === "error")).toBe(people.length === 0);
      for (const { text } of problems) expect(text.en).not.toBe(text.fr);
      for (const person of people) expect(personSchema.parse(person)).toEqual(person);
    }),
    seeded(count),
  );
});

test("people who are written to a file come back the same", async () => {
  const word = fc.stringMatching(/^[A-ZÉ][a-zé]{2,5}['-]?[qxz]$/);
  const group = fc.stringMatching(/^[A-Z0-9][a-z,;"]{0,4}[a-z]$/);
  const classes = fc
    .array(fc.tuple(word, word, group), { minLength: 1, maxLength: 5 })
    .map((rows) => rows.map(([given, family, group], at) => [`${given} ${family}`, `${at}@example.org`, group]));
  await fc.assert(
    fc.asyncProperty(classes, fc.constantFrom(",", ";", "\t", "xlsx"), async (rows, delimiter) => {
      const table = [["Name", "Email", "Group"], ...rows];
      const file = delimiter === "xlsx" ? await writeExcelFile(table).toBuffer() : stringify(table, { delimiter });
      const { people } = await readRoster(Buffer.from(file));
      expect(people.map(({ name, email, group }) => [name, email, group])).toEqual(rows);
    }),
    seeded(40),
  );
});
