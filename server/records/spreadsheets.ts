import { stringify } from "csv-stringify/sync";
import writeExcelFile from "write-excel-file/node";
import type { Language } from "../../shared/text.ts";
import { apart } from "../heavy/apart.ts";
import { type Cell, type Reader, type Sources, type Table, tableOf } from "./table.ts";

export const SPREADSHEETS = ["csv", "xlsx"] as const;
export type Spreadsheet = (typeof SPREADSHEETS)[number];

/** Excel splits a CSV at its locale's list separator. */
const SEPARATORS = { en: ",", fr: ";" };
const SHEET_NAMES = { en: "Results", fr: "Résultats" };
/** From Excel's specifications and limits. It takes a workbook with a longer cell for a damaged one. */
const LONGEST_CELL = 32_767;
const COLUMN_WIDTHS = { least: 12, most: 36 };

const fit = (cell: Cell) =>
  typeof cell === "string" && cell.length >= LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL - 2)}…` : cell;

export function resultsOf(sources: Sources, format: Spreadsheet, reader: Reader): Promise<Uint8Array> {
  return spreadsheetOf(tableOf(sources, reader), format, reader.language);
}

export const resultsApart = apart(import.meta.url, resultsOf, { seconds: 120, megabytes: 2048 });

export async function spreadsheetOf(table: Table, format: Spreadsheet, language: Language): Promise<Uint8Array> {
  const fitted = { ...table, rows: table.rows.map((row) => row.map(fit)) };
  return format === "csv" ? csvOf(fitted, language) : xlsxOf(fitted, language);
}

/** Without the byte-order mark, Excel reads UTF-8 as Windows-1252. */
function csvOf({ headings, rows }: Table, language: Language): Uint8Array {
  return Buffer.from(
    stringify([headings, ...rows], {
      bom: true,
      delimiter: SEPARATORS[language],
      record_delimiter: "windows",
      escape_formulas: true,
      quoted_match: /[,;\r\n]/,
      cast: { date: (date) => date.toISOString().slice(0, 16).replace("T", " ") },
    }),
  );
}

/** A string is stored as one, so it is never read as a formula. */
function xlsxOf({ headings, rows }: Table, language: Language): Promise<Uint8Array> {
  const widthOf = (column: number) =>
    rows.reduce((width, { [column]: cell }) => {
      const length = (cell instanceof Date ? "yyyy-mm-dd hh:mm" : String(cell ?? "")).length;
      return Math.max(width, Math.min(length + 2, COLUMN_WIDTHS.most));
    }, COLUMN_WIDTHS.least);
  return writeExcelFile([headings.map((value) => ({ value, fontWeight: "bold" as const, wrap: true })), ...rows], {
    sheet: SHEET_NAMES[language],
    dateFormat: "yyyy-mm-dd hh:mm",
    columns: headings.map((_, column) => ({ width: widthOf(column) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }).toBuffer();
}
