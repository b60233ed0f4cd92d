import type { RosterProblem } from "../../shared/protocol/classes.ts";
import { fold } from "../../shared/words.ts";
import { PROBLEMS } from "./problems.ts";
import { filled, type Row } from "./table.ts";

/** For each field, the better heading comes first. A `name` may turn out to be half of one: see `columnsUnder`. */
const HEADINGS = {
  given: `first name, given name, given names, forename, forenames, first, prénom, prénoms, prénom usuel, Vorname,
    voornaam, nome próprio, imię, förnamn, fornavn, etunimi, имя, 名`,
  family: `last name, family name, surname, last, nom de famille, nom d'usage, nom usuel, nom de naissance, Nachname,
    Familienname, apellidos, apellido(s), apellido, cognome, sobrenome, apelido, achternaam, nazwisko, efternamn,
    etternavn, sukunimi, фамилия, 姓`,
  reversed: `nom prénom, nom et prénom, noms et prénoms, nom et prénoms, last name first name, last first,
    surname first name, sortable name`,
  name: `full name, nom complet, prénom nom, prénom et nom, first name last name, first name surname,
    first and last name, nombre completo, nome completo, vollständiger Name, name, nom, nombre, nome, naam, names, noms,
    display name, élèves, élève, student, students, learner, learners, participant, participants, pupil, trainee,
    attendee, étudiant, étudiants, étudiant(e), apprenant, apprenants, stagiaire, stagiaires`,
  email: `email, email address, adresse e-mail, adresse de courriel, adresse courriel, courriel, adresse mail, mail,
    adresse électronique, mél, adresse mél, emails, E-Mail-Adresse, dirección de correo, correo electrónico, correo,
    dirección de correo electrónico, dirección email, indirizzo email, endereço de e-mail, e-mailadres, e-postadress,
    e-postadresse, sähköpostiosoite, адрес электронной почты, メールアドレス, work email, school email`,
  group: `team, team name, équipe, classe de rattachement, group, groups, group name, groupe, groupes, nom du groupe,
    Gruppe, Gruppen, grupo, grupos, gruppo, gruppi, groep, groepen, grupy, grupper, ryhmät, группы, グループ, group1,
    section, sections, class, class name, classe, Klasse, division, cohort, cohorte, promotion, promo`,
  profession: `profession, métier, fonction, occupation, job, job title, position, poste, Beruf, profesión,
    professione, profissão, discipline`,
  role: "role, roles, Rolle, Rollen, rol, ruolo",
  status: "status",
  sourcedId: "sourcedId",
};

export type Field = keyof typeof HEADINGS;
export type Columns = Partial<Record<Field, number>>;

/** A header is looked for among this many rows, below any titles. */
export const HEADER_DEPTH = 40;
const LONGEST_HEADING = 60;
/** As in "Student email" and "Nom de l'élève". */
const WHOSE =
  /^(student|learner|participant|pupil|trainee)( s)? (?=.)| (de l |du )?(eleve|etudiant|apprenant|participant|stagiaire)$/;

const keyOf = (heading: string) => fold(heading).replace(WHOSE, "").replaceAll(" ", "");

const MEANINGS = new Map(
  Object.entries(HEADINGS).flatMap(([field, headings]) =>
    headings.split(",").map((heading, rank) => [keyOf(heading), { field: field as Field, rank }] as const),
  ),
);

function meaningOf(cell: string) {
  if (!cell || cell.length > LONGEST_HEADING) return undefined;
  return MEANINGS.get(keyOf(cell)) ?? MEANINGS.get(keyOf(cell.replace(/\(.*\)$/, "")));
}

/** How many fields a row heads. It is 0 unless one of them is a name. */
export function headings({ cells }: Row): number {
  if (cells.some((cell) => /\S@\S/.test(cell))) return 0;
  const fields = new Set(cells.flatMap((cell) => meaningOf(cell)?.field ?? []));
  return (["given", "family", "reversed", "name"] as const).some((field) => fields.has(field)) ? fields.size : 0;
}

/** The row that heads the most fields. A lone "Student" may also be a title, or a value that its column repeats. */
export function findHeader(rows: Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const most = Math.max(0, ...top.map(headings));
  const candidates = top.filter((row) => most > 0 && headings(row) === most);
  if (most > 1) return candidates[0];
  const lone = candidates.filter((row) => {
    const column = row.cells.findIndex(meaningOf);
    return top.every((other) => other === row || other.cells[column] !== row.cells[column]);
  });
  return lone.findLast((row) => top.every((above) => above.line >= row.line || filled(above).length <= 2));
}

export function columnsUnder(header: Row, rows: Row[]): Columns | RosterProblem {
  const candidates = header.cells
    .flatMap((cell, column) => {
      const meaning = meaningOf(cell);
      return meaning && rows.some(({ cells }) => cells[column]) ? { ...meaning, column, cell } : [];
    })
    .sort((a, b) => a.rank - b.rank);
  const columns: Columns = {};
  for (const { field, rank, column, cell } of candidates) {
    const best = candidates.find((candidate) => candidate.field === field)?.rank;
    const chosen = columns[field] ?? column;
    columns[field] = chosen;
    if (rank === best && rows.some(({ cells }) => cells[column] !== cells[chosen])) return PROBLEMS.twoColumns(cell);
  }
  // "Nom" beside "Prénom" is the family name, and "Nombre" beside "Apellidos" the given name.
  const { given, family, name, reversed, ...others } = columns;
  if (given !== undefined && family !== undefined) return { given, family, ...others };
  if (name !== undefined && /^(name|noms?|nombre|nome|naam)$/.test(keyOf(header.cells[name] ?? ""))) {
    if (given !== undefined) return { given, family: name, ...others };
    if (family !== undefined) return { given: name, family, ...others };
  }
  if (name !== undefined) return { name, ...others };
  return reversed === undefined ? columns : { reversed, ...others };
}
