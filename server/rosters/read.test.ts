import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { MOST_LEARNERS } from "../../shared/protocol/classes.ts";
import { readRoster } from "./read.ts";

const LEA = { name: "Léa Dupont-Martin", email: "lea@example.org", group: "A", profession: null };
const JEAN = { name: "Jean Paul Le Gall", email: "jp@example.org", group: "B", profession: null };
const CLEAN = "name,email,group\nLéa Dupont-Martin,lea@example.org,A\nJean Paul Le Gall,jp@example.org,B\n";
const both = (changes = {}) => [LEA, JEAN].map((person) => ({ ...person, ...changes }));

async function read(content: string | Uint8Array) {
  const { people, problems } = await readRoster(Buffer.from(content));
  return { people, problems: problems.map(({ severity, text }) => `${severity}: ${text.en}`) };
}

const namesIn = async (content: string) => (await read(content)).people.map(({ name }) => name);

function workbook(sheets: Record<string, (string | number | null)[][]>): Promise<Buffer> {
  return writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}

const CELLS = CLEAN.trim()
  .split("\n")
  .map((line) => line.split(","));

describe("every form gives the people of a clean file", () => {
  test.each<[string, string | Buffer, object?]>([
    ["a clean file", CLEAN],
    ["cells copied from a spreadsheet", CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")],
    ["a header typed above pasted cells", CLEAN.replaceAll(",", "\t").replace(/.*/, "Name, Email, Group")],
    ["colours copied from a terminal", CLEAN.replace("Léa", "\x1b[32mLéa\x1b[0m")],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["decomposed accents and stray spaces", CLEAN.normalize("NFD").replaceAll(",", "\u00a0, ")],
    ["a sep= line", `sep=|\n${CLEAN.replaceAll(",", "|")}`],
    ["a title that could be a heading", `Students\n\n${CLEAN.replace("name,email,group", "NAME,E-Mail,Group:")}`],
    [
      "two exports end to end",
      "name,email,group\nLéa Dupont-Martin,lea@example.org,A\ngroup,name,email\nB,Jean Paul Le Gall,jp@example.org",
    ],
    ...[
      '"First name","Last name","Email address",Groups',
      'Prénom,"Nom de famille","Adresse de courriel",Groupes',
      "Vorname,Nachname,E-Mail-Adresse,Gruppen",
      'Nombre,Apellido(s),"Dirección de correo",Grupos',
    ].map((header): [string, string] => [
      `Moodle's ${header}`,
      `\ufeff${header}\nLéa,Dupont-Martin,lea@example.org,A\n"Jean Paul","Le Gall",jp@example.org,B\n`,
    ]),
    [
      "Canvas",
      `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Dupont-Martin, Léa",1,s1,ldm,A,9
"Le Gall, Jean Paul",2,s2,jplg,B,
"Student, Test",3,,5f1c,A and B,`,
      { email: null },
    ],
    [
      "Google Classroom",
      `Last Name,First Name,Email Address,Essay
Date,,,Sep 1
Points,,,100
Dupont-Martin,Léa,lea@example.org,88
Le Gall,Jean Paul,jp@example.org,`,
      { group: null },
    ],
    [
      "OneRoster",
      `sourcedId,status,enabledUser,role,username,givenName,familyName,email,password
1,active,true,student,l,Léa,Dupont-Martin,lea@example.org,secret
2,active,true,teacher,t,Some,Teacher,t@example.org,secret
3,tobedeleted,true,student,g,Long,Gone,g@example.org,secret
4,,true,student,j,Jean Paul,Le Gall,jp@example.org,secret`,
      { group: null },
    ],
    [
      "Pronote",
      `\ufeffÉlèves;;Né(e) le;Sexe;Adresse E-mail;Classe de rattachement;Tuteur
"DUPONT-MARTIN Léa";"";"12/04/2009";"Féminin";"lea@example.org";"A";""
"LE GALL Jean Paul";"";"01/01/2009";"Masculin";"jp@example.org";"B";""`,
    ],
    [
      "a French spreadsheet",
      "Liste des élèves, 2026;;\n;;\nNom;Prénom;Classe\nDUPONT-MARTIN;Léa;A\n;;\n\nLe Gall;Jean Paul;B\n",
      { email: null },
    ],
    ["a bare list", "Léa Dupont-Martin\n\nJean Paul Le Gall\n", { email: null, group: null }],
    ["a list with commas", "Dupont-Martin, Léa\nLE GALL Jean Paul", { email: null, group: null }],
    ["one column", "Name\nDupont-Martin, Léa\nJean Paul LE GALL", { email: null, group: null }],
    ["mailboxes", "Léa Dupont-Martin <lea@example.org>\nJean Paul Le Gall <jp@example.org>", { group: null }],
    ["a To field", '"Dupont-Martin, Léa" <lea@example.org>; Jean Paul Le Gall <jp@example.org>', { group: null }],
    ["no header", "1\tLéa Dupont-Martin\tlea@example.org\n2\tJean Paul Le Gall\tjp@example.org", { group: null }],
    ["no header, but capitals", "DUPONT-MARTIN\tLéa\nLE GALL\tJean Paul", { email: null, group: null }],
  ])("%s", async (_, content, changes) => {
    expect(await read(content)).toEqual({ people: both(changes), problems: [] });
  });

  test("a workbook whose roster is on a later sheet, below a title", async () => {
    const bytes = await workbook({ Notes: [["Bring a pen"]], Roster: [["Class of 2026"], [null], ...CELLS] });
    expect(await read(bytes)).toEqual({ people: both(), problems: [] });
  });
});

test("a profession is kept when a column gives it", async () => {
  expect((await read("Nom;Prénom;Métier\nRoux;Ana;IBODE")).people).toEqual([
    { name: "Ana Roux", email: null, group: null, profession: "IBODE" },
  ]);
});

test.each([
  ["D'ARC Jeanne", "Jeanne D'Arc"],
  ["de LA TOUR Marie-Ève", "Marie-Ève de La Tour"],
  ["MCDONALD Ian", "Ian McDonald"],
  ['"King, Jr., Martin"', "Martin King Jr."],
  ['"Jane Doe, RN"', "Jane Doe, RN"],
  ["AJ Smith", "AJ Smith"],
  ["John Smith III", "John Smith III"],
  ["王 小明", "王 小明"],
  ["<b>Bold</b>", "<b>Bold</b>"],
  ["=SUM(A1)", "=SUM(A1)"],
])("%s is named %s", async (cell, name) => expect(await namesIn(`name,group\n${cell},A`)).toEqual([name]));

test("a family name that is also a word of a gradebook is a person", async () => {
  expect(await namesIn("Last Name,First Name\nDate,Kimiko\nList,Peyton")).toEqual(["Kimiko Date", "Peyton List"]);
});

test.each([
  ["a repeated row", `${CLEAN}Léa Dupont-Martin,LEA@example.org,A`, 2, "Row 4 repeats Léa Dupont-Martin from row 2"],
  ["namesakes", "name,id\nAna Roux,1\nAna Roux,2", 2, "Rows 2 and 3 are both named Ana Roux"],
  ["a total", `${CLEAN}Total: 2,,`, 2, "Row 4 is left out"],
  ["half of each name", "First name,Last name\n,Roux", 1, 'Only the column "Last name"'],
  ["a teacher", "name,role\nAna Roux,Student\nBo Li,Teacher", 1, "Row 3 is left out"],
  ["a bad address", "name,email\nAna Roux,ana.example.org", 1, '"ana.example.org" is not an email address'],
  ["an unheaded group", "Ana Roux\tTeam 1\nBo Li\tTeam 2", 2, '"Team 1" is read as the group'],
])("%s is read with a warning", async (_, content, count, warning) => {
  const { people, problems } = await read(content);
  expect(people).toHaveLength(count);
  expect(problems).toEqual([expect.stringMatching(`^warning: .*${warning}`)]);
});

describe("what cannot be read gives nobody, and the cause", () => {
  const refusal = (cause: string) => ({ people: [], problems: [expect.stringMatching(`^error: .*${cause}`)] });
  const crowd = Array.from({ length: MOST_LEARNERS + 1 }, (_, index) => `Learner ${index}`).join("\n");

  test.each<[string, string | Uint8Array, string]>([
    ["nothing", " \n", "Nobody is listed"],
    ["a header alone", "name,email\n", "Nobody is listed"],
    ["Windows-1252", Buffer.from("Nom;Prénom\nRoux;Ana", "latin1"), "Row 1: .* not UTF-8"],
    ["text decoded twice", Buffer.from(CLEAN).toString("latin1"), "Row 2: .* not UTF-8"],
    ["an old workbook", Buffer.from("d0cf11e0a1b11ae10000", "hex"), "neither UTF-8 text nor an XLSX"],
    ["two halves without a header", "Martin\tThomas\nRobert\tSimon", "which is the first name"],
    ["unknown headings", "Jméno,Pošta\nAna Roux,a@example.org\nBo Li,b@example.org", "which column holds the names"],
    ["figures", "hour,temperature\n1,12.5\n2,13", "which column holds the names"],
    ["two name columns", "Name,Name\nAna,Roux", 'Two columns are headed "Name"'],
    ["an unquoted comma", "name,group\nRoux, Ana,A", "Row 2 has more cells"],
    ["an open quote", 'name,group\n"Ana Roux,A\nBo Li,B', "Row 2: a quotation mark"],
    ["mixed separators", "name,group\nAna Roux;A", "Row 2: .* is not a name"],
    ["an address without a name", `${CLEAN},x@example.org,A`, "Row 4: x@example.org has no name"],
    ["one address for two", `${CLEAN}Ana Roux,lea@example.org,A`, "Rows 2 and 4 give the email"],
    ["a long name", `name\n${"a".repeat(101)}`, "over 100 characters"],
    ["too many people", crowd, "may have 5000 people"],
    ["too many bytes", Buffer.alloc(6 * 1024 * 1024, "a"), "over 5 MB"],
    ["another archive", zipSync({ "notes.txt": strToU8("notes") }), "not an XLSX workbook"],
    ["a zip bomb", zipSync({ "xl/a.xml": new Uint8Array(21 * 1024 * 1024) }, { level: 1 }), "expands to over 20 MB"],
  ])("%s", async (_, content, cause) => expect(await read(content)).toEqual(refusal(cause)));

  test("two sheets with a roster", async () => {
    expect(await read(await workbook({ Monday: CELLS, Friday: CELLS }))).toEqual(refusal("Monday, Friday"));
  });

  test("a value in the far corner of a sheet", async () => {
    const parts = unzipSync(await workbook({ Roster: CELLS }));
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    const sheet = Buffer.from(parts["xl/worksheets/sheet1.xml"] ?? []).toString();
    parts["xl/worksheets/sheet1.xml"] = strToU8(sheet.replace("</sheetData>", corner));
    expect(await read(zipSync(parts))).toEqual(refusal("3000000 cells"));
  });
});
