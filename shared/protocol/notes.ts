import { z } from "zod";
import type { SeatId } from "../audience.ts";
import { LONGEST_WATCH_LINE } from "./lessons.ts";
import { oneLine } from "./messages.ts";

export const LONGEST_NOTE = 500;
/** Counted for each author in each session, so that one who floods it silences nobody else. */
export const MOST_NOTES = 200;

const text = oneLine(LONGEST_NOTE);

export const draftSchema = z.object({
  tick: z.int().min(0).max(0x7fff_ffff),
  text: text.default(""),
  topic: oneLine(LONGEST_WATCH_LINE).min(1).nullable().default(null),
  seat: z.string().max(100).nullable().default(null),
  /** By default, only an instructor's words are private. */
  shared: z.boolean().optional(),
  /** Which of the device's players writes. By default it is the signed-in instructor, or else the latest player. */
  player: z.int().optional(),
});
export type Draft = z.input<typeof draftSchema>;

export const revisionSchema = z.object({ text: text.optional(), shared: z.boolean().optional() });
export type Revision = z.output<typeof revisionSchema>;

/** Words pinned to a moment. Without `text` it is a bookmark. */
export type Note = {
  id: string;
  tick: number;
  text: string;
  /** The line of the observers' list that it is about. */
  topic: string | null;
  /** The seat that it is about. */
  seat: SeatId | null;
  shared: boolean;
  /** `number` is a player's, or `FROM_INSTRUCTOR`. */
  author: { number: number; name: string };
  /** Whether the caller wrote it. */
  mine: boolean;
};

/** In order of time. */
export type Notes = { notes: Note[] };
