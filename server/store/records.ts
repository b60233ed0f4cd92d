import type { SeatId } from "../../shared/audience.ts";
import type { Outcome } from "../../shared/debrief.ts";
import type { Recorded } from "../../shared/event.ts";
import type { Json } from "../../shared/json.ts";
import type { Phase } from "../../shared/protocol/session.ts";
import type { Checkpoint, Header, LoggedInput, Reel } from "../../shared/recording/format.ts";

export type PlayerRecord = {
  number: number;
  device: string;
  name: string;
  seat: SeatId | null;
  learnerId?: string;
  removed?: true;
};

/** Only a team of a lesson has these. `held` is an instructor's pause, and `beatsLeft` what remains of a time limit. */
export type Terms = { held: boolean; beatsLeft: number | null };

export type TenureRecord = { sequence: number; tick: number; seat: SeatId; player: number | null };

export type ChatRecord = { sequence: number; tick: number; player: number; seat: SeatId | null; text: string };

/** A finished reel and the checkpoint at its end. Frames after it can be drawn again from the inputs. */
export type Cut = { sequence: number; reel: Reel; checkpoint: Checkpoint };

export type Edition = { hash: string; header: Header; scenario: Json };

export type NewSession = {
  edition: Edition;
  seed: number;
  instructorId: string | null;
};

type Logs = {
  events: Recorded[];
  inputs: LoggedInput[];
  tenures: TenureRecord[];
  players: PlayerRecord[];
  chat: ChatRecord[];
};
type Position = { id: string; epoch: number; phase: Phase; tick: number; terms?: Terms };

/** What is new in a session since its last write. `edition` moves it to other rules, and `released` is on the last write before it leaves memory. */
export type SessionWrite = Position &
  Logs & { cuts: Cut[]; outcome: Outcome | null; edition?: Edition; released?: boolean };

/** All that it takes to go on with a session. `reels` is how many are stored. `orphaned` means that its last owner never released it. */
export type SavedSession = Position &
  Logs & {
    game: string;
    rulesVersion: number;
    scenario: Json;
    seed: number;
    checkpoint: Checkpoint | null;
    reels: number;
    orphaned?: true;
  };

/** What it takes to play a session again up to a tick. `checkpoint` is the last before that tick. */
export type Past = Pick<
  SavedSession,
  "game" | "rulesVersion" | "scenario" | "seed" | "checkpoint" | "events" | "inputs"
>;

/** A branch's logs, and its picture and state at the tick where it leaves its parent. */
export type Fork = Pick<Logs, "events" | "inputs"> & Omit<Cut, "sequence">;

/** The name of an error that says nothing of what was being written: the database is away, busy or out of space. */
export const OUTAGE = "Outage";

export const isOutage = (failure: unknown): boolean => failure instanceof Error && failure.name === OUTAGE;

/** What the host needs of a database. */
export interface SessionStore {
  create(session: NewSession): Promise<{ id: string; code: string }>;
  /** Makes the caller the session's only writer. Null for a session that has ended. */
  claim(id: string, owner?: string): Promise<SavedSession | null>;
  /** One transaction, which may safely be repeated. Returns the ids of the sessions whose epoch was stale. */
  commit(writes: SessionWrite[]): Promise<string[]>;
}
