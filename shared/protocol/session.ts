import type { SeatId } from "../audience.ts";
import type { Briefing } from "../briefing.ts";
import type { Choices } from "./settings.ts";

export type Phase = "lobby" | "playing" | "paused" | "ended";

export function takesActions(phase: Phase, { ordersInPause = false }: Pick<Briefing, "ordersInPause">): boolean {
  return phase === "playing" || (phase === "paused" && ordersInPause);
}

export const SPEEDS = [1, 2, 4] as const;
export type Speed = (typeof SPEEDS)[number];

export const LONGEST_NAME = 30;
export const CODE_LENGTH = 6;

/** People are numbered from 1 within a session. `name` is empty until one is given. */
export type Person = {
  number: number;
  name: string;
  seat: SeatId | null;
  present: boolean;
  instructor: boolean;
  /** Only while it is raised. */
  hand?: true;
};

/** What the host tells everyone in a session. A seat that nobody in `people` holds is played by an NPC. */
export type SessionStatus = {
  phase: Phase;
  speed: Speed;
  leader: number | null;
  people: Person[];
  settings: Choices;
  /** Why the session paused itself: the failure of a program that its rules rely on, in English. */
  failure?: string;
  /** An instructor has paused the session, and players cannot resume it. */
  held?: true;
  /** Why the server paused it: it came back after a crash, or it cannot be saved and will go on once it can. */
  stopped?: "restart" | "database";
};

/** The WebSocket close code of a connection that the same player has opened again elsewhere. */
export const REPLACED = 4100;
/** The close code for a player whom an instructor has removed, or moved to another team. */
export const REMOVED = 4101;

/** A code as it is stored, from a code as someone typed it. */
export function normalCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}
