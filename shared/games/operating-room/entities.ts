import type { SeatId } from "../../audience.ts";
import type { Entity } from "../../entity.ts";
import type { Gesture } from "./equipment.ts";
import type { Ballot, Concern, Fact, Loop, Question } from "./facts.ts";
import type { Alarm, Vitals } from "./vitals.ts";

/**
 * An act is the protocol's next step, a way back to the protocol, a departure from it, or `free`: one that the protocol
 * neither calls for nor forbids. In an assessment, every offer is shown as `free`.
 */
export type Standing = "due" | "remedy" | "stray" | "free";

/** `looks` are for the picture; `states` gives the value of each of its properties, for words. */
export type Condition = { looks: string[]; states: Record<string, string> };

export type Figure = Entity<
  "figure",
  Condition & {
    seat: SeatId;
    /** Where it looks, in degrees: 0 is +z and 90 is +x. */
    facing: number;
    /** The team is waiting for this seat. An assessment never says so. */
    awaited?: boolean;
    /** `work` is null while the figure is still on its way to the object. */
    doing: { act: string; gesture: Gesture; work: { start: number; end: number } | null } | null;
  }
>;

export type Thing = Entity<"object", Condition & { object: string }>;

/** `blockedBy` names a property whose present value rules the act out. A `whatIf` is an event that nobody waits for. */
export type Offer = { act: string; standing: Standing; blockedBy?: { property: string; value: string }; whatIf?: true };

export type Menu = Entity<
  "menu",
  {
    seat: SeatId;
    offers: Offer[];
    /** Teammates who have something to do and have not begun. */
    awaited: { seat: SeatId; act: string; canPrompt: boolean }[];
    canObject: boolean;
    canHalt: boolean;
    /** False in an assessment, which shows no protocol and offers no hint. */
    guided: boolean;
    canSkip: boolean;
  }
>;

/** In an assessment, only the instructor receives it. `ticked` and `due` are steps of the chart. */
export type Progress = Entity<
  "progress",
  {
    done: number;
    total: number;
    astray: boolean;
    objectives: { id: string; done: number; total: number }[];
    ticked: string[];
    due: string[];
  }
>;

/** Oldest first. It holds the latest that the seat has learnt from each source on each topic. */
export type Notebook = Entity<"notebook", { seat: SeatId; facts: Fact[] }>;

/** What teammates are waiting to hear from a seat, and what it can say beyond its facts. */
export type Inbox = Entity<
  "inbox",
  {
    seat: SeatId;
    /** The team is in one room and talks aloud. */
    aloud: boolean;
    questions: Question[];
    /** Those that this seat should read back (it is `to`) or confirm (it is `from`). */
    loops: Loop[];
    /** Requests that it has read back and not yet carried out. */
    tasks: { from: SeatId; act: string }[];
    toAnswer: Concern[];
    /** Its own that have not been heeded, and can be raised again now. */
    toInsist: Concern[];
    /** The acts that it can request of each teammate. */
    requestable: Record<SeatId, string[]>;
    /** When `aloud`: what the other people have read and this seat has not heard. The words are left out. */
    audible: { id: string; source: string; topic: string; seat: SeatId }[];
    /** The tray that it has looked at and not yet counted. Each line's `value` is how many there are to draw. */
    tray: { source: string; lines: Fact[] } | null;
    canCallVote: boolean;
  }
>;

/** What the whole team has before it. */
export type Huddle = Entity<
  "huddle",
  {
    /** `current` is the item to tick next, and `needs` the facts that it is a check of, with who can read each. */
    checklist: {
      id: string;
      leader: SeatId;
      current: string;
      needs: { id: string; source: string; topic: string; seat: SeatId }[];
    } | null;
    /** The ballots cast so far, while a vote is open. Go needs everyone's. */
    vote: Ballot[] | null;
    /** The crisis last named aloud, until the patient is stable again. */
    declared: string | null;
  }
>;

/** It is there once the monitor is on. */
export type Monitor = Entity<"monitor", Vitals & { alarms: Alarm[]; muted: boolean }>;

export type TheatreEntity = Figure | Thing | Menu | Progress | Notebook | Inbox | Huddle | Monitor;
