import { type Cell, FIELD_SIZE, isSameCell } from "../../../../shared/games/arena/field.ts";
import type { Json } from "../../../../shared/json.ts";
import { listOf } from "../../../../shared/paths.ts";

const GRASS = ".";
const OPPOSITE_BASES: Partial<Record<string, string>> = { R: "B", B: "R" };

/** A draft's map may hold anything. This fills it out with grass, or crops it, to a size that can be played. */
export function rowsOf(value: Json | undefined): string[] {
  const rows = listOf(value).map((row) => (typeof row === "string" ? row.trim() : ""));
  const allowed = (size: number) => Math.min(FIELD_SIZE.most, Math.max(FIELD_SIZE.least, size));
  return resized(rows, allowed(rows.reduce((most, row) => Math.max(most, row.length), 0)), allowed(rows.length));
}

/** The map grows and shrinks about its middle, so that bases at its edges stay. */
export function resized(rows: string[], width: number, height: number): string[] {
  function fitted<Item>(items: Item[], length: number, filler: Item): Item[] {
    const kept = Math.min(items.length, length);
    const [head, tail] = [items.slice(0, Math.ceil(kept / 2)), items.slice(items.length - Math.floor(kept / 2))];
    return [...head, ...Array<Item>(length - kept).fill(filler), ...tail];
  }
  return fitted(rows, height, "").map((row) => fitted(row.split(""), width, GRASS).join(""));
}

/** A base moves, since each side has one. With `fair`, the cell half a turn away gets the same, or the other base. */
export function painted(rows: string[], cell: Cell, letter: string, fair: boolean): string[] {
  const opposite: Cell = [(rows[0]?.length ?? 0) - 1 - cell[0], rows.length - 1 - cell[1]];
  const dab = (before: string[], [x, y]: Cell, paint: string) =>
    before
      .map((row) => (paint in OPPOSITE_BASES ? row.replaceAll(paint, GRASS) : row))
      .map((row, at) => (at === y ? row.slice(0, x) + paint + row.slice(x + 1) : row));
  const once = dab(rows, cell, letter);
  return fair && !isSameCell(cell, opposite) ? dab(once, opposite, OPPOSITE_BASES[letter] ?? letter) : once;
}
