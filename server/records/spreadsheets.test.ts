import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import type { Language } from "../../shared/text.ts";
import { fileName } from "./file-name.ts";
import { type Spreadsheet, spreadsheetOf } from "./spreadsheets.ts";
import { tableOf } from "./table.ts";
import { goals, idOf, learner, played } from "./testing/played.ts";

const NAMES = ["=1+1", "+33 6", "-2", "@SUM(A1)", 'Zoé "Z"; Müller, <b>'];

const sessions = [
  played("one", {
    players: NAMES.map((name, place) => learner(place + 1, name)),
    goals: goals({ "=site": "missed" }),
    people: [{ seat: "red", score: 70, goals: goals({ steps: "met" }) }],
  }),
  played("npcs", { players: [], tenures: [], goals: goals({ count: "met" }) }),
];

async function file(format: Spreadsheet, language: Language, note = "=HYPERLINK(A1)") {
  const learners = [{ id: idOf("=1+1"), name: "=1+1", email: "one@example.org", group: "A" }];
  const notes = [{ sessionId: idOf("one"), text: note }];
  const table = tableOf({ sessions, learners, notes }, { language, timeZone: "Europe/Paris" });
  return Buffer.from(await spreadsheetOf(table, format, language));
}

test("a French CSV has a byte-order mark, semicolons, French words and the reader's time", async () => {
  const bytes = await file("csv", "fr");
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = parse(bytes, { bom: true, delimiter: ";", columns: true });
  expect(rows).toHaveLength(NAMES.length + 1);
  expect(rows[0]).toMatchObject({
    ...{ "E-mail": "one@example.org", Date: "2026-03-03 00:30", Scénario: "Exercice", Rôle: "rouge", Issue: "Fini" },
    ...{ "Score de l’équipe": "50", "Score personnel": "70", "'=site": "Manqué", count: "" },
    "Objectifs personnels": "steps (Atteint)",
  });
  expect(rows[1]).toMatchObject({ Rôle: "Observateur", "Score personnel": "" });
  expect(rows.at(-1)).toMatchObject({ Nom: "", count: "Atteint" });
});

test("in a CSV, words that a spreadsheet would compute stay text", async () => {
  const rows = parse<Record<string, string>>(await file("csv", "en"), { bom: true, columns: true });
  expect(rows.map(({ Name }) => Name)).toEqual(["'=1+1", "'+33 6", "'-2", "'@SUM(A1)", NAMES[4], ""]);
  expect(rows[0]?.["Shared notes"]).toBe("'=HYPERLINK(A1)");
});

test("a workbook has names as they were typed, numbers, dates and no formula", async () => {
  const bytes = await file("xlsx", "en");
  const [headings = [], ...rows] = await readSheet(bytes);
  const column = (heading: string) => rows.map((row) => row[headings.indexOf(heading)]);
  expect(column("Name")).toEqual([...NAMES, null]);
  expect(column("Personal score")[0]).toBe(70);
  expect(Math.abs(Number(column("Date")[0]) - Date.parse("2026-03-03T00:30Z"))).toBeLessThan(1000);
  const sheet = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"] as Uint8Array);
  expect(sheet).toContain("<c ");
  expect(sheet).not.toMatch(/<f[ >]/);
});

test("no cell is longer than Excel allows", async () => {
  const rows = await readSheet(await file("xlsx", "en", "n".repeat(40_000)));
  expect(Math.max(...rows.flat().map((cell) => String(cell).length))).toBe(32_766);
});

test.each([
  ["Bloc opératoire 3ᵉ année", "Bloc opératoire 3ᵉ année.csv"],
  ['../../a\\b:"c"\r\nSet-Cookie: x', "a b c Set-Cookie x.csv"],
  ["report\u202Efdp.exe", "report fdp exe.csv"],
  ["-rf *", "rf.csv"],
  ["???", "Understudy.csv"],
  ["NUL", "Understudy NUL.csv"],
  ["𠀀".repeat(100), `${"𠀀".repeat(56)}.csv`],
])("%j names the file %j", (words, name) => expect(fileName(words, ".csv")).toBe(name));
