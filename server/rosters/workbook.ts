import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { SaxesParser } from "saxes";
import type { RosterProblem } from "../../shared/protocol/classes.ts";
import { PROBLEMS } from "./problems.ts";
import { filled, type Table, tidy } from "./table.ts";

export const LARGEST_EXPANDED_MEGABYTES = 20;
export const MOST_CELLS = 3_000_000;
/** Deflate expands by at most a thousand times, so this bounds the work between two checks of the limit. */
const CHUNK_BYTES = 4 * 1024;
const VAST = PROBLEMS.vastWorkbook(LARGEST_EXPANDED_MEGABYTES, MOST_CELLS);

/** The sheets of an XLSX file. The library sets no limits, so it is handed only parts that have been measured. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table[] | RosterProblem> {
  try {
    const parts = inflate(bytes);
    if (!parts || Object.values(parts).reduce((cells, part) => cells + extentOf(part), 0) > MOST_CELLS) return VAST;
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      ragged: false,
      rows: data
        .map((values, index) => ({ line: index + 1, cells: values.map(textOf) }))
        .filter((row) => filled(row).length > 0),
    }));
  } catch {
    return PROBLEMS.notWorkbook;
  }
}

function textOf(value: unknown): string {
  if (value === null) return "";
  return value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? "") : tidy(String(value));
}

/** It counts what comes out, because an archive may misstate its sizes. Undefined past the limit. */
function inflate(zipped: Uint8Array): Record<string, Uint8Array> | undefined {
  const parts = new Map<string, Uint8Array[]>();
  let bytes = 0;
  const reader = new Unzip((entry) => {
    if (!/\.(xml|rels)$/.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(entry.name, chunks);
    entry.ondata = (fault, chunk) => {
      if (fault) throw fault;
      chunks.push(chunk);
      bytes += chunk.length;
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zipped.length; at += CHUNK_BYTES) {
    reader.push(zipped.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= zipped.length);
    if (bytes > LARGEST_EXPANDED_MEGABYTES * 1024 * 1024) return undefined;
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

/** A sheet is filled out to a rectangle, so one value in its far corner would take gigabytes. */
function extentOf(part: Uint8Array): number {
  const xml = strFromU8(part);
  if (!xml.includes("sheetData")) return 0;
  let [row, column, lastRow, height, width] = [0, 0, 0, 0, 0];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes: { r } }) => {
    const tag = name.slice(name.indexOf(":") + 1);
    if (tag === "row") row = Math.max(row + 1, Number(r ?? 0));
    if (tag === "c") {
      const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(r ?? "") ?? [];
      if (!letters) throw new SyntaxError("A cell has no address.");
      column = [...letters].reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0);
      row = Math.max(row, Number(digits));
    }
    if (tag === "v" || tag === "is") [height, width] = [row, Math.max(width, column)];
    lastRow = Math.max(lastRow, row);
  });
  parser.write(xml).close();
  if (Number.isNaN(lastRow)) throw new SyntaxError("A row has no number.");
  return lastRow + height * width;
}
