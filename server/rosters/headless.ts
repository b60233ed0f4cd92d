import type { RosterProblem } from "../../shared/protocol/classes.ts";
import { EMAIL } from "../../shared/protocol/classes.ts";
import { fold } from "../../shared/words.ts";
import type { Columns } from "./header.ts";
import { isFamilyName } from "./names.ts";
import { PROBLEMS } from "./problems.ts";
import { filled, type Row } from "./table.ts";

const MOST_COLUMNS = 12;
const DISCARDED = /^(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|[FMH]|(fe)?male|masculin|féminin)$/i;
const GROUP_LIKE = /^.{1,3}$|^(group|team|[ée]quipe|class|section)/i;

type Column = { index: number; values: string[] };

const most = ({ values }: Column, test: (value: string) => boolean) => values.filter(test).length > values.length / 2;

/** What the columns of a table without a header hold, where their content leaves no doubt. */
export function guessColumns(rows: Row[]): { columns: Columns; problems: RosterProblem[] } | RosterProblem {
  const widest = rows.reduce((a, b) => (filled(b).length > filled(a).length ? b : a));
  const unknown = PROBLEMS.noNames(filled(widest));
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  if (width > MOST_COLUMNS) return unknown;
  const all = Array.from({ length: width }, (_, index) => ({
    index,
    values: rows.flatMap(({ cells }) => cells[index] || []),
  })).filter(({ values }) => !values.every((value) => DISCARDED.test(value)));
  const email = all.find((column) => most(column, (value) => EMAIL.test(value)));
  const others = all.filter((column) => column !== email);
  const start = others.findIndex((column) => most(column, (value) => /^\p{L}/u.test(value)));
  const [first, ...rest] = start < 0 ? [] : others.slice(start);
  // Words above the addresses are a header, in a language that is not known.
  if (!first || (email && !email.values[0]?.includes("@"))) return unknown;

  const whole = !rest[0] || most(first, (value) => value.includes(" "));
  const names = whole ? { name: first.index } : halves(first, rest[0] as Column, rows, email);
  if (!names) return most(rest[0] as Column, isWords) ? PROBLEMS.nameOrder(filled(widest)) : unknown;
  const [group, ...unexplained] = rest.slice(whole ? 0 : 1);
  if (unexplained.length > 0 || (group && !isGroup(group))) return unknown;
  return {
    columns: { ...names, ...(email && { email: email.index }), ...(group && { group: group.index }) },
    problems: group ? [PROBLEMS.guessedGroup(group.values[0] ?? "")] : [],
  };
}

const isWords = (value: string) => /^\p{L}\D+$/u.test(value);

function isGroup({ values }: Column): boolean {
  return new Set(values).size < values.length || values.every((value) => GROUP_LIKE.test(value));
}

/** Capitals mark the family name, and so does an address of the form given.family@. */
function halves(a: Column, b: Column, rows: Row[], email: Column | undefined): Columns | undefined {
  if (!most(a, isWords) || !most(b, isWords)) return undefined;
  for (const [given, family] of [[a, b] as const, [b, a] as const]) {
    const spelt = rows.filter(({ cells }) => {
      const [local = ""] = (cells[email?.index ?? -1] ?? "").split("@");
      return fold(local) === fold(`${cells[given.index]} ${cells[family.index]}`);
    });
    const capitals = most(family, isFamilyName) && !most(given, isFamilyName);
    if (capitals || (spelt.length > rows.length / 2 && !most(given, isFamilyName)))
      return { given: given.index, family: family.index };
  }
  return undefined;
}
