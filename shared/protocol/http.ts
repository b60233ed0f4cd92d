import type { SeatId } from "../audience.ts";
import type { Briefing } from "../briefing.ts";
import type { Outcome } from "../debrief.ts";
import type { Json } from "../json.ts";
import type { Header, Recording } from "../recording/format.ts";
import type { Localised } from "../text.ts";
import type { ChatLine } from "./chat.ts";
import type { Entrant } from "./competitions.ts";
import type { LessonBadge } from "./lessons.ts";
import type { Phase } from "./session.ts";

export const SHORTEST_PASSWORD = 10;
export const LONGEST_PASSWORD = 128;

/** The `first` account may also open the practice sessions that have no instructor. */
export type Account = { id: string; name: string; email: string; first: boolean };

export type Site = {
  account: Account | null;
  hasAccounts: boolean;
  /** Only an instructor may start a session. */
  noGuests?: true;
  /** Where other devices reach the server. Null while it listens on loopback only. */
  classAddress: string | null;
};

export const LARGEST_UPLOAD_MEGABYTES = 50;

/** What was read in an uploaded file. Unless a problem is an error, `scenario` is an id that starts a session with it. */
export type Upload = {
  kind: string;
  found: Record<string, Json>;
  problems: { severity: "error" | "warning"; message: string }[];
  scenario: string | null;
};

export type Joined = { id: string; code: string; player: number };

/** What a code leads to. `players` are those that this device has joined as, the latest last. */
export type Door = {
  id: string;
  code: string;
  phase: Phase;
  briefing: Briefing;
  players: { number: number; name: string }[];
  /** For a team of a lesson, whose seats the instructor gives out. */
  lesson?: LessonBadge;
};

/** `reservation` goes to the Colyseus SDK's `consumeSeatReservation`. */
export type Connection = {
  reservation: { name: string; roomId: string; sessionId: string; processId: string };
  backdrop: Json;
};

export type SessionSummary = {
  id: string;
  code: string;
  game: string;
  title: Localised;
  phase: Phase;
  createdAt: string;
  ticks: number;
  score: number | null;
  practice: boolean;
  names: string[];
  /** `id` opens the lesson for an instructor, and `code` for a learner. */
  lesson?: { id: string; code: string; round: number; team: number; teamName: string | null };
  /** For a session played again from a moment of another. `parent` is null once that one is deleted. */
  branch?: { parent: string | null; tick: number };
  imported?: true;
  /** For a match of a competition, in its replay and its debrief. `bots` are in the order of the seats. */
  match?: { competition: string; bots: Entrant[] };
};

/** `next` is the `after` parameter that gives the next page. */
export type SessionPage = { sessions: SessionSummary[]; next: string | null };

/** From `tick` on, a seat is held by a person, or by an NPC when `player` is null. */
export type Tenure = { tick: number; seat: SeatId; player: { number: number; name: string } | null };

export type Replay = {
  session: SessionSummary;
  recording: Recording;
  tenures: Tenure[];
  chat: ChatLine[];
  instructor: boolean;
};

/** What the debrief page needs, without the weight of the recording. `outcome` is null until the end. */
export type Report = {
  session: SessionSummary;
  header: Header;
  outcome: Outcome | null;
  tenures: Tenure[];
  instructor: boolean;
};

/** A session's branches that the caller may open or continue, oldest first. */
export type Branches = { branches: SessionSummary[] };

/** `player` is the caller's number in the new session, or null for an instructor who did not play. */
export type Branched = { id: string; code: string; player: number | null };
