import type { Pair } from "../../shared/pairs.ts";
import type { Language } from "../../shared/text.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import { goalKey } from "./figures.ts";
import { pseudonymOf } from "./identifiers.ts";
import { type Participant, type Played, participantsOf } from "./played.ts";
import { both, OUTCOMES } from "./words.ts";

/** A date is the reader's wall clock, held as UTC, because a spreadsheet knows no time zone. */
export type Cell = string | number | Date | null;
export type Table = { headings: string[]; rows: Cell[][] };
export type Reader = { language: Language; timeZone: string };

export type Sources = {
  sessions: readonly Played[];
  learners: readonly { id: string; name: string; email: string | null; group: string | null }[];
  notes: readonly { sessionId: string; text: string }[];
};

type Row = { played: Played; person: Participant | undefined };
type Column = [heading: string, cell: (row: Row) => Cell | undefined];

const seconds = (ticks: number) => Math.round(ticks / TICKS_PER_SECOND);

/** A row for each person and session, or one without a name when only NPCs played. Every number is whole. */
export function tableOf({ sessions, learners, notes }: Sources, { language, timeZone }: Reader): Table {
  const say = (...pair: Pair) => both(pair)[language];
  const roster = new Map(learners.map((learner) => [learner.id, learner]));
  const learnerOf = ({ person }: Row) => roster.get(person?.learnerId ?? "");
  const written = new Map<string, string>();
  for (const { sessionId, text } of notes)
    written.set(sessionId, written.has(sessionId) ? `${written.get(sessionId)} | ${text}` : text);
  // Swedish is the locale that writes dates as ISO 8601 does.
  const wallClock = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });

  const nameOf = ({ name, number }: Participant) => name || `${say("Player", "Joueur")} ${number}`;
  const roleOf = ({ roles }: Participant) =>
    roles.map((role) => role[language]).join(", ") || say("Observer", "Observateur");
  const goalsOf = ({ goals }: Participant) =>
    goals.map(({ title, outcome }) => `${title[language]} (${OUTCOMES[outcome][language]})`).join(" | ");
  const titles = new Map(sessions.flatMap(({ goals }) => goals.map((goal) => [goalKey(goal), goal.title])));

  const columns: Column[] = [
    [say("Name", "Nom"), (row) => learnerOf(row)?.name ?? (row.person && nameOf(row.person))],
    [say("Email", "E-mail"), (row) => learnerOf(row)?.email],
    [say("Group", "Groupe"), (row) => learnerOf(row)?.group],
    ["Date", ({ played }) => new Date(`${wallClock.format(played.createdAt).replace(" ", "T")}Z`)],
    [say("Scenario", "Scénario"), ({ played }) => played.briefing.title[language]],
    [say("Round", "Manche"), ({ played }) => played.round],
    [say("Team", "Équipe"), ({ played: { team, teamName } }) => (teamName ? `${team} · ${teamName}` : team)],
    [say("Role", "Rôle"), ({ person }) => person && roleOf(person)],
    [say("Team score", "Score de l’équipe"), ({ played }) => played.score],
    [say("Personal score", "Score personnel"), ({ person }) => person?.personalScore],
    [say("Ending", "Issue"), ({ played }) => played.ending[language]],
    [say("Game time (s)", "Temps de jeu (s)"), ({ played }) => seconds(played.ticks)],
    [
      say("Played again from (s)", "Reprise à partir de (s)"),
      ({ played }) => (played.branchTick === null ? null : seconds(played.branchTick)),
    ],
    [say("Left the team", "A quitté l’équipe"), ({ person }) => (person?.removed ? say("Yes", "Oui") : null)],
    ...[...titles].map(
      ([key, title]): Column => [
        title[language],
        ({ played }) => {
          const goal = played.goals.find((each) => goalKey(each) === key);
          return goal && OUTCOMES[goal.outcome][language];
        },
      ],
    ),
    [say("Personal goals", "Objectifs personnels"), ({ person }) => person && goalsOf(person)],
    [say("Shared notes", "Notes partagées"), ({ played }) => written.get(played.id)],
    [say("xAPI account", "Compte xAPI"), ({ played, person }) => person && pseudonymOf(played.id, person)],
    [say("Session", "Séance"), ({ played }) => played.id],
  ];
  const rows = sessions.flatMap((played): Row[] => {
    const people = participantsOf(played);
    return people.length > 0 ? people.map((person) => ({ played, person })) : [{ played, person: undefined }];
  });
  return {
    headings: columns.map(([heading]) => heading),
    rows: rows.map((row) => columns.map(([, cell]) => cell(row) ?? null)),
  };
}
