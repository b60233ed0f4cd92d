import { LARGEST_ROSTER_MEGABYTES, MOST_LEARNERS, type RosterProblem } from "../../shared/protocol/classes.ts";
import { MOST_ROWS } from "./table.ts";

const LONGEST_QUOTE = 60;

const error = (en: string, fr: string): RosterProblem => ({ severity: "error", text: { en, fr } });
const warning = (en: string, fr: string): RosterProblem => ({ severity: "warning", text: { en, fr } });
const short = (text: string) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

const ADD_HEADER = 'Add a first row such as "First name, Last name, Email, Group".';
const AJOUTEZ = "Ajoutez une première ligne telle que « Prénom, Nom, E-mail, Groupe ».";

/** Everything that the reader can say about a roster, in both languages. */
export const PROBLEMS = {
  nobody: error("Nobody is listed in this roster.", "Cette liste ne contient personne."),
  tooLarge: error(
    `The file is over ${LARGEST_ROSTER_MEGABYTES} MB.`,
    `Le fichier dépasse ${LARGEST_ROSTER_MEGABYTES} Mo.`,
  ),
  tooMany: error(
    `A roster may have ${MOST_LEARNERS} people, in at most ${MOST_ROWS} rows. Split it into classes.`,
    `Une liste peut compter ${MOST_LEARNERS} personnes, sur ${MOST_ROWS} lignes au plus. Divisez-la en classes.`,
  ),
  notText: error(
    "This is neither UTF-8 text nor an XLSX workbook without a password. Save it as XLSX or as CSV UTF-8.",
    "Ce n’est ni du texte UTF-8 ni un classeur XLSX sans mot de passe. Enregistrez-le en XLSX ou en CSV UTF-8.",
  ),
  notWorkbook: error(
    "This archive is damaged, or is not an XLSX workbook. Save the roster as XLSX or as CSV UTF-8.",
    "Cette archive est abîmée, ou n’est pas un classeur XLSX. Enregistrez la liste en XLSX ou en CSV UTF-8.",
  ),
  vastWorkbook: (megabytes: number, cells: number) =>
    error(
      `The workbook expands to over ${megabytes} MB or ${cells} cells. Copy the roster into a new one.`,
      `Le classeur dépasse ${megabytes} Mo ou ${cells} cellules une fois ouvert. Copiez la liste dans un nouveau.`,
    ),
  garbled: (line: number, text: string) =>
    error(
      `Row ${line}: "${short(text)}" has characters that are not UTF-8. Save the file as CSV UTF-8 or as XLSX.`,
      `Ligne ${line} : « ${short(text)} » a des caractères qui ne sont pas en UTF-8. Enregistrez le fichier en CSV UTF-8 ou en XLSX.`,
    ),
  longLine: (line: number, longest: number) =>
    error(`Row ${line} is over ${longest} characters.`, `La ligne ${line} dépasse ${longest} caractères.`),
  openQuote: (line: number) =>
    error(
      `Row ${line}: a quotation mark is opened and never closed.`,
      `Ligne ${line} : un guillemet est ouvert sans être refermé.`,
    ),
  severalSheets: (names: string[]) =>
    error(
      `Several sheets hold a roster (${short(names.join(", "))}). Keep one, or paste its cells.`,
      `Plusieurs feuilles contiennent une liste (${short(names.join(", "))}). Gardez-en une, ou collez ses cellules.`,
    ),
  noNames: (first: string[]) =>
    error(
      `No header says which column holds the names in "${short(first.join(", "))}". ${ADD_HEADER}`,
      `Aucun en-tête ne dit quelle colonne contient les noms dans « ${short(first.join(", "))} ». ${AJOUTEZ}`,
    ),
  nameOrder: (first: string[]) =>
    error(
      `No header says which is the first name and which the last name in "${short(first.join(", "))}". ${ADD_HEADER}`,
      `Aucun en-tête ne distingue le prénom du nom dans « ${short(first.join(", "))} ». ${AJOUTEZ}`,
    ),
  twoColumns: (heading: string) =>
    error(
      `Two columns are headed "${short(heading)}", and they differ. Remove or rename one.`,
      `Deux colonnes différentes s’intitulent « ${short(heading)} ». Supprimez ou renommez l’une d’elles.`,
    ),
  extraCells: (line: number) =>
    error(
      `Row ${line} has more cells than the header. Put quotation marks around any value that holds the separator.`,
      `La ligne ${line} a plus de cellules que l’en-tête. Mettez entre guillemets toute valeur qui contient le séparateur.`,
    ),
  nameless: (line: number, email: string) =>
    error(`Row ${line}: ${short(email)} has no name.`, `Ligne ${line} : ${short(email)} n’a pas de nom.`),
  notName: (line: number, text: string) =>
    error(
      `Row ${line}: "${short(text)}" is not a name. Check the header, and that every row has the same separator.`,
      `Ligne ${line} : « ${short(text)} » n’est pas un nom. Vérifiez l’en-tête, et que chaque ligne a le même séparateur.`,
    ),
  tooLong: (line: number, text: string, longest: number) =>
    error(
      `Row ${line}: "${short(text)}" is over ${longest} characters.`,
      `Ligne ${line} : « ${short(text)} » dépasse ${longest} caractères.`,
    ),
  sharedEmail: (first: number, line: number, email: string) =>
    error(
      `Rows ${first} and ${line} give the email ${email} to different names. Correct or clear one.`,
      `Les lignes ${first} et ${line} donnent l’adresse ${email} à des noms différents. Corrigez ou effacez l’une d’elles.`,
    ),
  notEmail: (line: number, text: string) =>
    warning(
      `Row ${line}: "${short(text)}" is not an email address, so this person has none.`,
      `Ligne ${line} : « ${short(text)} » n’est pas une adresse e-mail ; cette personne n’en aura pas.`,
    ),
  leftOut: (line: number, text: string) =>
    warning(
      `Row ${line} is left out, as it does not name a learner: "${short(text)}".`,
      `La ligne ${line} est ignorée, car elle ne nomme pas un apprenant : « ${short(text)} ».`,
    ),
  repeated: (first: number, line: number, name: string) =>
    warning(
      `Row ${line} repeats ${name} from row ${first}, and is left out.`,
      `La ligne ${line} répète ${name} (ligne ${first}) ; elle est ignorée.`,
    ),
  namesakes: (first: number, line: number, name: string) =>
    warning(
      `Rows ${first} and ${line} are both named ${name}. Both are kept: give each an email to tell them apart.`,
      `Les lignes ${first} et ${line} portent le même nom, ${name}. Les deux sont gardées : donnez un e-mail à chacune pour les distinguer.`,
    ),
  unsplit: (line: number, name: string) =>
    warning(
      `Row ${line}: nothing shows where the last name ends in "${short(name)}", so its order is kept.`,
      `Ligne ${line} : rien n’indique où finit le nom de famille dans « ${short(name)} » ; l’ordre est conservé.`,
    ),
  guessedGroup: (example: string) =>
    warning(
      `There is no header, so the column with "${short(example)}" is read as the group.`,
      `Faute d’en-tête, la colonne qui contient « ${short(example)} » est lue comme le groupe.`,
    ),
  halfNames: (heading: string) =>
    warning(
      `Only the column "${short(heading)}" holds names, so each is only a first name or a last name.`,
      `Seule la colonne « ${short(heading)} » contient des noms : chacun se réduit à un prénom ou à un nom de famille.`,
    ),
  noRoles: warning(
    "This OneRoster file has no role column, so its teachers cannot be told from its students.",
    "Ce fichier OneRoster n’a pas de colonne role : ses enseignants ne peuvent pas être distingués de ses élèves.",
  ),
  more: (count: number) => warning(`And ${count} more.`, `Et ${count} de plus.`),
};
