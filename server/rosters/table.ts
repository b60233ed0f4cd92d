import { stripVTControlCharacters } from "node:util";

/** `line` is the number that an editor or a spreadsheet shows. */
export type Row = { line: number; cells: string[] };

/** `ragged` rows come from text, where a separator too many shifts the cells after it. */
export type Table = { name: string; rows: Row[]; ragged: boolean };

export const MOST_ROWS = 20_000;

const INVISIBLE = /[\p{Control}\p{Surrogate}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** `="007"` is how exports keep a spreadsheet from reading text as a number. */
export function tidy(cell: string): string {
  if (!cell) return cell;
  return stripVTControlCharacters(cell)
    .replace(/\s/g, " ")
    .replace(INVISIBLE, "")
    .replace(/ +/g, " ")
    .trim()
    .replace(/^="(.*)"$/, "$1")
    .normalize();
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
