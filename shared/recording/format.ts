import type { SeatId } from "../audience.ts";
import type { Briefing } from "../briefing.ts";
import type { Outcome } from "../debrief.ts";
import type { Entity } from "../entity.ts";
import type { Controller, Recorded } from "../event.ts";
import type { Input } from "../input.ts";
import type { Json } from "../json.ts";
import type { Abandoned } from "./abandoned.ts";

export const FORMAT = "understudy-recording";
export const FORMAT_VERSION = 1;

/** What was seen and what happened. Playing it back never runs rules, and it holds no one's name. */
export type Recording = {
  format: typeof FORMAT;
  version: typeof FORMAT_VERSION;
  header: Header;
  /** The last tick. */
  ticks: number;
  events: Recorded[];
  reels: Reel[];
  /** Null while the session has not ended. */
  outcome: Outcome | null;
  /** It holds the scenario's answers, so it is never sent to a browser. */
  resume?: { seed: number; scenario: Json; inputs: LoggedInput[]; checkpoints: Checkpoint[] };
};

/** A recording as it travels between servers. A file from `understudy simulate` has none of the added parts. */
export type RecordingFile = Recording & {
  playedAt?: string;
  /** For a session that was played again from a moment of another. */
  branchTick?: number;
  people?: People;
};

/** `player` is a player's number. Unless names were asked for, they are empty, and so are `chat` and `notes`. */
export type People = {
  players: { number: number; name: string; seat: SeatId | null; removed: boolean }[];
  /** `player` is null for an NPC. */
  tenures: { tick: number; seat: SeatId; player: number | null }[];
  /** `player` is 0 for an instructor outside the room. */
  chat: { sequence: number; tick: number; player: number; seat: SeatId | null; text: string }[];
  /** The shared ones. `player` is null for an instructor. */
  notes: { tick: number; text: string; topic: string | null; seat: SeatId | null; player: number | null }[];
};

export type Header = { game: string; rulesVersion: number; briefing: Briefing; backdrop: Json };

/** How the picture differs from the frame before. Of several frames at one tick, the last stands. */
export type Frame = { tick: number; set: Entity[]; removed: string[] };

/** Up to 30 s of frames. The first is a keyframe: it sets every entity. */
export type Reel = Frame[];

/** It was applied after the tick that it names. `request` is the sender's id for it, to tell a resend. */
export type LoggedInput = { sequence: number; tick: number; input: Input; request?: string };

/** `state` is JSON text, whose key order counts in `hash`. `events` and `inputs` are how many came before. */
export type Checkpoint = {
  tick: number;
  state: string;
  hash: string;
  controllers: Record<SeatId, Controller>;
  events: number;
  inputs: number;
  /** Only after a migration. `events` and `inputs` do not count these. */
  abandoned?: Abandoned;
};
