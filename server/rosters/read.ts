import { decodeBuffer } from "encoding-sniffer";
import type { RosterProblem } from "../../shared/protocol/classes.ts";
import { LARGEST_ROSTER_MEGABYTES, MOST_LEARNERS, type Person } from "../../shared/protocol/classes.ts";
import { apart } from "../heavy/apart.ts";
import { readDelimited } from "./delimited.ts";
import { type Entry, entriesIn, withoutRepeats } from "./entries.ts";
import { columnsUnder, findHeader, headings } from "./header.ts";
import { guessColumns } from "./headless.ts";
import { PROBLEMS } from "./problems.ts";
import { filled, MOST_ROWS, type Row, type Table } from "./table.ts";
import { readWorkbook } from "./workbook.ts";

export const ROSTER_EXTENSIONS = [".csv", ".tsv", ".txt", ".xlsx"];

const MOST_PROBLEMS = 10;
/** U+FFFD stands for bytes of an undeclared encoding, and "Ã©" for UTF-8 that was once opened as Windows-1252. */
const GARBLED = /\uFFFD|Ã[\u00a1-\u00bf‰]/;

/** `people` is empty when a problem is an error. */
export type Roster = { people: Person[]; problems: RosterProblem[] };

const failed = (problem: RosterProblem): Roster => ({ people: [], problems: [problem] });

/** Reads a workbook, a CSV file or pasted text. The content alone tells which. */
export async function readRoster(bytes: Buffer): Promise<Roster> {
  if (bytes.length > LARGEST_ROSTER_MEGABYTES * 1024 * 1024) return failed(PROBLEMS.tooLarge);
  const tables = bytes.toString("latin1", 0, 4) === "PK\x03\x04" ? await readWorkbook(bytes) : readText(bytes);
  if ("severity" in tables) return failed(tables);
  const table = rosterAmong(tables.filter(({ rows }) => rows.length > 0));
  if ("severity" in table) return failed(table);
  if (table.rows.length > MOST_ROWS) return failed(PROBLEMS.tooMany);
  for (const { line, cells } of table.rows) {
    const garbled = cells.find((cell) => GARBLED.test(cell));
    if (garbled) return failed(PROBLEMS.garbled(line, garbled));
  }

  const problems: RosterProblem[] = [];
  const people = withoutRepeats(entriesOf(table, problems), problems);
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return { people: [], problems: firstOf(errors) };
  if (people.length === 0) return failed(PROBLEMS.nobody);
  return people.length > MOST_LEARNERS ? failed(PROBLEMS.tooMany) : { people, problems: firstOf(problems) };
}

export const readRosterApart = apart(import.meta.url, readRoster, {
  seconds: 60,
  megabytes: 1024,
  beyond: () => failed(PROBLEMS.tooMany),
});

function readText(bytes: Buffer): Table[] | RosterProblem {
  const text = decodeBuffer(bytes, { defaultEncoding: "utf-8" });
  const table = text.includes("\0") ? PROBLEMS.notText : readDelimited(text);
  return "severity" in table ? table : [table];
}

/** A sheet with a full header is preferred to one with a lone "Name", and that to one without any. */
function rosterAmong(tables: Table[]): Table | RosterProblem {
  const sureness = tables.map(({ rows }) => {
    const header = findHeader(rows);
    return header && header !== rows.at(-1) ? Math.min(2, headings(header)) : 0;
  });
  const surest = sureness.reduce((a, b) => Math.max(a, b), 0);
  const [table, ...others] = tables.filter((_, index) => sureness[index] === surest);
  if (!table) return PROBLEMS.nobody;
  if (others.length === 0) return table;
  return surest > 0
    ? PROBLEMS.severalSheets([table, ...others].map(({ name }) => name))
    : PROBLEMS.noNames(table.rows[0]?.cells ?? []);
}

function entriesOf({ rows, ragged }: Table, problems: RosterProblem[]): Entry[] {
  const first = findHeader(rows);
  if (!first) {
    const guess = guessColumns(rows);
    problems.push(...("severity" in guess ? [guess] : guess.problems));
    return "severity" in guess ? [] : entriesIn(rows, guess.columns, problems);
  }
  return sectionsOf(rows.slice(rows.indexOf(first))).flatMap(({ header, body }) => {
    const shifted = ragged && body.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
    const columns = shifted ? PROBLEMS.extraCells(shifted.line) : columnsUnder(header, body);
    if ("severity" in columns) {
      problems.push(columns);
      return [];
    }
    const [half, other] = [columns.given, columns.family].filter((column) => column !== undefined);
    if (half !== undefined && other === undefined) problems.push(PROBLEMS.halfNames(header.cells[half] ?? ""));
    return entriesIn(body, columns, problems);
  });
}

/** Exports that are put end to end repeat their header, and not always in the same order. */
function sectionsOf(rows: Row[]): { header: Row; body: Row[] }[] {
  const sections: { header: Row; body: Row[] }[] = [];
  for (const row of rows) {
    const last = sections.at(-1);
    if (last && headings(row) < 2 && filled(row).join() !== filled(last.header).join()) last.body.push(row);
    else sections.push({ header: row, body: [] });
  }
  return sections;
}

function firstOf(problems: RosterProblem[]): RosterProblem[] {
  const more = problems.length - MOST_PROBLEMS;
  return more > 0 ? [...problems.slice(0, MOST_PROBLEMS), PROBLEMS.more(more)] : problems;
}
