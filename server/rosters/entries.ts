import type { RosterProblem } from "../../shared/protocol/classes.ts";
import { EMAIL, LONGEST_EMAIL, LONGEST_LABEL, type Person } from "../../shared/protocol/classes.ts";
import { LONGEST_LEARNER_NAME } from "../../shared/protocol/lessons.ts";
import { fold } from "../../shared/words.ts";
import type { Columns, Field } from "./header.ts";
import { joinName, reorder, reverse, usesCapitals } from "./names.ts";
import { PROBLEMS } from "./problems.ts";
import { filled, type Row } from "./table.ts";

export type Entry = { row: Row; person: Person };

/** Rows that Canvas and Google Classroom put among their students. */
const GRADEBOOK_ROW =
  /^(date|points|points possibles?|class average|moyenne de la classe|test student|student test|etudiant test|test etudiant)$/;
const SUMMARY =
  /^(totals?|totaux|subtotal|average|moyenne|effectif|count|exported|generated|printed|end of|liste?|class list)\b/;
const STAFF =
  /^((editing|non editing) ?)?(teacher|instructor|enseignant|enseignante|professeur|manager|administrator)\b/;
const NOTHING = /^(-+|–|—|n\/a|#n\/a|na|null|none|\?)$/i;
const MOST_WORDS = 10;

/** The people in the rows below one header. Problems are added to `problems`. */
export function entriesIn(rows: Row[], columns: Columns, problems: RosterProblem[]): Entry[] {
  const cell = ({ cells }: Row, field: Field) => cells[columns[field] ?? -1] ?? "";
  const optional = (row: Row, field: Field) => cell(row, field).replace(NOTHING, "") || null;
  const written = (row: Row) =>
    cell(row, "name") || cell(row, "reversed") || `${cell(row, "given")} ${cell(row, "family")}`.trim();
  const capitals = usesCapitals(rows.map((row) => written(row).slice(0, LONGEST_LEARNER_NAME)));
  const numbered = rows.filter((row) => /\d/.test(written(row))).length > rows.length / 2;
  const split = columns.given !== undefined && columns.family !== undefined;

  function isLeftOutByExport(row: Row): boolean {
    if (columns.sourcedId === undefined)
      return !cell(row, "email").includes("@") && GRADEBOOK_ROW.test(fold(written(row)));
    const student = columns.role === undefined || fold(cell(row, "role")) === "student";
    return !student || /^(tobedeleted|inactive)$/i.test(cell(row, "status"));
  }

  /** A title, a total or a footnote. */
  function isRemark(row: Row): boolean {
    const name = written(row);
    if (cell(row, "email").includes("@") || name.includes("@")) return false;
    if (!/\p{L}/u.test(name) || SUMMARY.test(fold(name)) || /^#|: |:$/.test(name)) return true;
    if (filled(row).length > 1) return false;
    return (/\d/.test(name) && !numbered && !/[,;]./.test(name)) || (split && name.split(" ").length > 2);
  }

  function nameIn(row: Row): string {
    if (columns.name === undefined && columns.reversed === undefined)
      return joinName(cell(row, "given"), cell(row, "family"));
    const name = written(row);
    const ordered = reorder(name, capitals) ?? (columns.reversed === undefined ? name : reverse(name));
    if (!ordered) problems.push(PROBLEMS.unsplit(row.line, name));
    return ordered ?? name;
  }

  function emailIn(row: Row): string | null {
    const email = optional(row, "email")?.replace(/^mailto:|^<|>$/gi, "");
    if (email && email.length <= LONGEST_EMAIL && EMAIL.test(email)) return email.toLowerCase();
    if (email) problems.push(PROBLEMS.notEmail(row.line, email));
    return null;
  }

  function faultIn(row: Row): RosterProblem | undefined {
    const name = written(row);
    if (!name) return PROBLEMS.nameless(row.line, cell(row, "email"));
    if (name.length > LONGEST_LEARNER_NAME) return PROBLEMS.tooLong(row.line, name, LONGEST_LEARNER_NAME);
    if (/\S@\S+\.\S|;\S|,\S.*,/.test(name) || name.split(" ").length > MOST_WORDS)
      return PROBLEMS.notName(row.line, name);
    const long = [cell(row, "group"), cell(row, "profession")].find(({ length }) => length > LONGEST_LABEL);
    return long ? PROBLEMS.tooLong(row.line, long, LONGEST_LABEL) : undefined;
  }

  if (columns.sourcedId !== undefined && columns.role === undefined) problems.push(PROBLEMS.noRoles);
  return rows.flatMap((row) => {
    // Canvas writes its posting policies in a row without a name.
    if (isLeftOutByExport(row) || (row === rows[0] && !written(row) && !cell(row, "email"))) return [];
    const aside = isRemark(row) || STAFF.test(fold(cell(row, "role")));
    const problem = aside ? PROBLEMS.leftOut(row.line, written(row) || filled(row).join(", ")) : faultIn(row);
    if (problem) {
      problems.push(problem);
      return [];
    }
    const [group, profession] = [optional(row, "group"), optional(row, "profession")];
    return { row, person: { name: nameIn(row), email: emailIn(row), group, profession } };
  });
}

/** A person listed twice is kept once. Rows without an email are one person only when all their cells agree. */
export function withoutRepeats(entries: Entry[], problems: RosterProblem[]): Person[] {
  const identities = new Map<string, Entry>();
  const names = new Map<string, Entry>();
  for (const entry of entries) {
    const { row, person } = entry;
    const name = fold(person.name);
    const identity = person.email ?? JSON.stringify(filled(row).map(fold));
    const [same, namesake] = [identities.get(identity), names.get(name)];
    if (same) {
      const agrees = !person.email || fold(same.person.name) === name;
      problems.push(
        agrees
          ? PROBLEMS.repeated(same.row.line, row.line, person.name)
          : PROBLEMS.sharedEmail(same.row.line, row.line, identity),
      );
      continue;
    }
    if (namesake && !(person.email && namesake.person.email))
      problems.push(PROBLEMS.namesakes(namesake.row.line, row.line, person.name));
    identities.set(identity, entry);
    names.set(name, entry);
  }
  return [...identities.values()].map(({ person }) => person);
}
