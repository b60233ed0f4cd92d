import { CsvError, parse } from "csv-parse/sync";
import type { RosterProblem } from "../../shared/protocol/classes.ts";
import { findHeader, HEADER_DEPTH, headings } from "./header.ts";
import { PROBLEMS } from "./problems.ts";
import { filled, MOST_ROWS, type Row, type Table, tidy } from "./table.ts";

const SEPARATORS = ["\t", ";", ",", "|"];
/** No text holds it, so each line is one cell. */
const NO_SEPARATOR = "\0";
const OPENING_CHARACTERS = 100_000;
/** Excel's own way of naming the separator, on the first line. */
const DECLARED = /^"?sep=([^\r\n"])"?[^\r\n]*/i;
/** `Name <address>`, alone on its line or among others as in a mail's "To" field. */
const MAILBOX = /(?:"([^"]*)"\s*|([^<>;"]*))<([^<>]*@[^<>]*)>[\s,;]*/gy;
const LONGEST_LINE = 100_000;

/** CSV with any usual separator, cells copied from a spreadsheet, or one person on each line. */
export function readDelimited(text: string): Table | RosterProblem {
  // A spreadsheet may export a million rows of bare separators, and the parser skips an empty line far faster.
  const lines = text
    .replace(DECLARED, "")
    .replace(/^[\t ,;|]+$/gm, "")
    .split(/\r\n|\r|\n/);
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0) return PROBLEMS.longLine(long + 1, LONGEST_LINE);
  const body = withTabbedHeader(lines).join("\n");
  const separator = DECLARED.exec(text)?.[1] ?? separatorOf(body.slice(0, OPENING_CHARACTERS));
  const rows = mailboxesIn(body) ?? split(body, separator, MOST_ROWS + 1);
  return "severity" in rows ? rows : { name: "", rows, ragged: true };
}

/** A tab cannot be typed into a browser's text field, so a header added above pasted cells comes with commas. */
function withTabbedHeader(lines: string[]): string[] {
  const [first = "", second = ""] = lines.filter(Boolean);
  const cells = first.split(/[,;]/).map(tidy);
  const typed = !first.includes("\t") && !/[,;]\t|\t[,;]/.test(second) && second.includes("\t");
  if (!typed || second.split(/[,;]/).length >= cells.length || headings({ line: 0, cells }) < 2) return lines;
  return lines.with(lines.indexOf(first), cells.join("\t"));
}

function split(text: string, delimiter: string, to: number): Row[] | RosterProblem {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      to,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record: (cells, { lines }) => {
        rows.push({ line: lines, cells: cells.map(tidy) });
        return cells;
      },
    });
  } catch (failure) {
    if (!(failure instanceof CsvError)) throw failure;
    if (to > HEADER_DEPTH) return PROBLEMS.openQuote((rows.at(-1)?.line ?? 0) + 1);
  }
  return rows.filter((row) => filled(row).length > 0);
}

/** The one under which a header appears, or else the one that splits the most rows. */
function separatorOf(opening: string): string {
  const [best] = SEPARATORS.map((separator) => {
    const found = split(opening, separator, HEADER_DEPTH);
    const rows = "severity" in found ? [] : found;
    const header = findHeader(rows);
    const wide = rows.filter(({ cells }) => cells.length > 1).length;
    const fields = header && header.cells.length > 1 ? headings(header) : 0;
    // In "Martin, Léa" the comma is part of a name.
    const inNames = separator === "," && !header && rows.every(isOneName);
    return { separator, fields, wide: inNames || (header && fields === 0 && rows.every(isOneName)) ? 0 : wide };
  }).sort((a, b) => b.fields - a.fields || b.wide - a.wide);
  return best && best.fields + best.wide > 0 ? best.separator : NO_SEPARATOR;

  function isOneName({ cells }: Row): boolean {
    return cells.length === 1 || (cells.length === 2 && !/[@\d]/.test(cells.join("")) && isPunctuated(cells));
  }

  function isPunctuated([family = "", given]: string[]): boolean {
    return opening.includes(`${family}, ${given}`) && !(family.includes(" ") && given?.includes(" "));
  }
}

/** Undefined unless the text is made of mailboxes and bare names. */
function mailboxesIn(text: string): Row[] | undefined {
  if (!text.includes("<")) return undefined;
  const rows: Row[] = [];
  for (const [index, line] of text.split("\n", MOST_ROWS + 1).entries()) {
    const boxes = [...line.trim().matchAll(MAILBOX)];
    const rest = line.trim().slice(boxes.reduce((length, [box]) => length + box.length, 0));
    if (/[\t;<>]|,.*@|@.*,/.test(rest) || headings({ line: 0, cells: rest.split(",") }) > 0) return undefined;
    for (const [, quoted, plain, email = ""] of boxes)
      rows.push({ line: index + 1, cells: [quoted ?? plain ?? "", email].map(tidy) });
    if (tidy(rest)) rows.push({ line: index + 1, cells: [tidy(rest), ""] });
  }
  return rows;
}
