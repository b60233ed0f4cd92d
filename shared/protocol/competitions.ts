import { z } from "zod";
import type { Seat } from "../briefing.ts";
import type { Localised } from "../text.ts";
import { type Lapse, type LapseReason, TURN_MS } from "./bots.ts";
import { nameSchema, oneLine } from "./messages.ts";

export const LONGEST_COMPETITION_NAME = 80;
/** In a class. */
export const MOST_COMPETITIONS = 100;
/** Students' bots, beside the built-in ones. */
export const MOST_BOTS = 40;
export const MOST_MAPS = 8;
/** For each two bots, on each map. */
export const MOST_SEEDS = 100;
export const MOST_MATCHES = 5_000;
/** Of each bot. An older one goes, with its replay. */
export const PRACTICES_KEPT = 5;
export const WAIT_SECONDS = { usual: 600, most: 7 * 24 * 3600 };

export const matchCount = (bots: number, maps: number, seeds: number): number => bots * (bots - 1) * maps * seeds;

const distinct = (ids: string[]) => [...new Set(ids)];
const id = oneLine(100);

/** What an instructor may change until the start. `builtIn` are the ids of the game's own bots that take part. */
const termsSchema = z.object({
  builtIn: z.array(id).max(MOST_BOTS).transform(distinct),
  seeds: z.int().min(1).max(MOST_SEEDS),
  turnMs: z.int().min(TURN_MS.least).max(TURN_MS.most),
  /** A bot that stays away this long forfeits its matches, until it is back. */
  waitSeconds: z.int().min(0).max(WAIT_SECONDS.most),
});
export type Terms = z.infer<typeof termsSchema>;

export const competitionSchema = z.object({
  name: oneLine(LONGEST_COMPETITION_NAME).min(1),
  maps: z.array(id).min(1).max(MOST_MAPS).transform(distinct),
  builtIn: termsSchema.shape.builtIn.default([]),
  seeds: termsSchema.shape.seeds.default(2),
  turnMs: termsSchema.shape.turnMs.default(TURN_MS.usual),
  waitSeconds: termsSchema.shape.waitSeconds.default(WAIT_SECONDS.usual),
});

export const revisionSchema = termsSchema.partial();
export const botNameSchema = nameSchema.min(1);

export type CompetitionPhase = "entries" | "running" | "finished";
/** `hint` says how it plays. */
export type BuiltIn = { id: string; name: Localised; hint: Localised };
export type MapOffer = { id: string; game: string; title: Localised; version: number | null; bots: BuiltIn[] };

export const builtInOnEvery = ([first = [], ...others]: BuiltIn[][]): BuiltIn[] =>
  first.filter(({ id }) => others.every((bots) => bots.some((bot) => bot.id === id)));

export type CompetitionSummary = { id: string; name: string; phase: CompetitionPhase; createdAt: string; bots: number };
export type CompetitionList = { competitions: CompetitionSummary[]; maps: MapOffer[] };

/** A student's bot has the same `name` in every language, and an empty one once it is erased. */
export type Entrant = { number: number; name: Localised; builtIn: string | null; competes: boolean };

export type Tally = { won: number; drawn: number; lost: number };

/** `rate` counts a draw as half a win. It and its 95% `interval` are null before the bot's first match. */
export type Standing = Tally & {
  bot: number;
  rate: number | null;
  interval: [low: number, high: number] | null;
  /** Its matches that are still to be played. */
  left: number;
  lostTurns: Partial<Record<LapseReason, number>>;
  forfeits: Partial<Record<LapseReason, number>>;
  /** By the other bot's number. */
  against: Record<number, Tally>;
};

/** The best first. `played` includes the `voided`, which the server could not play and which count for nobody. */
export type Table = { matches: number; played: number; voided: number; standings: Standing[] };

export type Competition = Omit<CompetitionSummary, "bots"> &
  Omit<Terms, "builtIn"> & {
    maps: { id: string; title: Localised }[];
    seats: Seat[];
    entrants: (Entrant & { connected: boolean; hint?: Localised })[];
    table: Table;
    /** The number of the bot that this browser entered. */
    own: number | null;
    /** For its instructors alone. */
    classId: string | null;
  };

/** The token is told this once. */
export type Entered = { number: number; token: string };

/** Of the two `bots`, the first holds the first seat. */
export type Side = 0 | 1;
export type Result = "first" | "second" | "draw" | "void";

export const outcomeFor = (side: number, result: Exclude<Result, "void">): keyof Tally =>
  result === "draw" ? "drawn" : (result === "first") === (side === 0) ? "won" : "lost";

export type SideLapse = Lapse & { side: Side };

/** A `detail` is empty except for the bot's owner and the instructors. `session` opens the replay, while it is kept. */
export type MatchRow = {
  number: number;
  bots: [number, number];
  map: number;
  result: Result | null;
  lapses: SideLapse[];
  session: string | null;
};

/** `next` is the `after` parameter that gives the next page. */
export type MatchPage = { matches: MatchRow[]; next: number | null };
