import type { ZodType } from "zod";
import type { SeatId } from "../../shared/audience.ts";
import type { Briefing } from "../../shared/briefing.ts";
import type { Debrief, Outcome } from "../../shared/debrief.ts";
import type { Entity } from "../../shared/entity.ts";
import type { GameEvent, Recorded } from "../../shared/event.ts";
import type { Guide } from "../../shared/guide.ts";
import type { ExternalRequest, Input } from "../../shared/input.ts";
import type { Character, Inspection } from "../../shared/inspection.ts";
import type { Json } from "../../shared/json.ts";
import type { LensMaker } from "../../shared/observer/lens.ts";
import type { RehearsalPlan, Trace, Work } from "../../shared/protocol/studio.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Phrases } from "../../shared/text.ts";
import type { Random } from "../ai/random.ts";
import type { Contest } from "./contest.ts";
import type { Coupling } from "./coupling.ts";
import type { Problem, Reading } from "./reading.ts";

export interface Game<Scenario extends Json = Json> {
  readonly id: string;
  /** Goes up whenever the same inputs would give another state. Inputs replay only under their own version. */
  readonly rulesVersion: number;
  readonly phrases: Phrases;
  /** The folder of the scenarios that ship with the game. */
  readonly content: string;
  /** By file extension, in lower case. */
  readonly readers: Readonly<Record<string, (file: string) => Promise<Reading<Scenario>>>>;
  /** Where several games read an extension, one that recognises a file's first few thousand characters gets it. */
  claims?(opening: string): boolean;
  /** Where an FMU may stand in for the game's own model. */
  readonly coupling?: Coupling<Scenario>;
  /** Where players may bring files of their own to a scenario. */
  readonly uploads?: Uploads<Scenario>;
  /** Where authors may write scenarios in the browser. */
  readonly studio?: Studio<Scenario>;
  /** Where programs on other machines may compete. */
  readonly contest?: Contest<Scenario>;
  /** How the observer and the wall read the game's picture. */
  readonly lens?: LensMaker;
  /** Closes over what is fixed, such as geometry and solved policies. Sessions share the result. */
  load(scenario: Scenario): Rules;
  /**
   * Brings an unfinished session of any earlier `rulesVersion` up to the present one. The seats must stay the same, and
   * what was recorded is replayed on the new backdrop. Where there is no answer, the session is ended.
   */
  migrate?(
    fromVersion: number,
    saved: { scenario: Json; state: Json },
  ): { scenario: Scenario; state: Json } | undefined;
}

/** Anyone may upload, so the files must be data only: no code, and nothing that names another file. */
export interface Uploads<Scenario extends Json = Json> {
  /** In lower case. */
  readonly extensions: readonly string[];
  /** The scenario with the file in the place of one of its parts, and with `id` as its own. */
  adapt(scenario: Scenario, file: string, id: string): Promise<Reading<Scenario>>;
}

/**
 * A game's side of the studio. Works and uploads come from users, so none of this may open a file that they name.
 * The studio itself makes works of YAML scripts, shipped or uploaded.
 */
export interface Studio<Scenario extends Json = Json> {
  /** Of the script. Editors get its input side as a JSON Schema. */
  readonly schema: ZodType;
  /** The script's top-level fields that name a text file. Those files go into a work's `files`. */
  readonly fileFields: readonly string[];
  /** Start a work from another kind of text file, by extension in lower case. The work may well have problems. */
  readonly importers: Readonly<Record<string, (name: string, text: string) => Promise<Work | Problem[]>>>;
  /** The least that can be played, for an author who starts from nothing. */
  blank(): Promise<Work>;
  /** `script` may be any JSON at all. Problems carry their place, and `found` goes to the editor. */
  read(work: Work): Promise<Reading<Scenario>>;
  /** For a game whose plays are long, or all alike. */
  rehearsal?(scenario: Scenario): RehearsalPlan;
  /** Asked after each tick of a run. Each key that it gives counts once in the trace's `done`. */
  watch?(state: Json): readonly string[];
  /** Of a run that NPCs played until its ending or its time limit. */
  trace(scenario: Scenario, run: { state: Json; events: readonly Recorded[]; outcome: Outcome }): Trace;
}

/**
 * Deterministic functions over plain JSON. They know no clock, socket or database, and keep nothing between calls
 * that could change a result. `apply` and `tick` may update the state in place.
 */
export interface Rules<State extends Json = Json, Knowledge = unknown, Action extends Json = Json> {
  readonly briefing: Briefing;
  /** What every browser receives before play. It must give nothing away. */
  readonly backdrop: Json;
  /** The host ends a session that is still running after this many ticks. */
  readonly limitTicks: number;
  readonly actions: ZodType<Action>;

  /** NPCs hold every seat at first. */
  start(seed: number): State;
  /** A refusal leaves the state as it was. */
  apply(state: State, input: Input<Action>): GameEvent[] | Refusal;
  /** One tenth of a second. */
  tick(state: State): GameEvent[];
  /**
   * What the rules must have from outside before the next tick. The host waits for it, and applies it as an `external`
   * input. A rerun gets no answer at all, so the rules must also be able to play without the program.
   */
  request?(state: State): ExternalRequest | undefined;
  status(state: State): Status;
  knows(state: State, seat: SeatId): Knowledge;
  /** Each is accepted by `apply`. An action with a free parameter, such as a place, appears once with an example. */
  options(knowledge: Knowledge): Action[];
  /** The seat's NPC, asked every tick. It yields between slices of work. */
  decide(knowledge: Knowledge, random: Random): Generator<void, Action | undefined>;
  /**
   * The long thought of a character who has no seat, asked for after the NPCs. It changes nothing, and reads the state
   * only before its first yield. Its answer is logged as an `external` input, so resuming never thinks it again. Play
   * goes on meanwhile, so `apply` must refuse an answer that has gone stale.
   */
  ponder?(state: State): Generator<void, Json | undefined> | undefined;
  /** The host keeps these, so never alter one afterwards. Returning the same object again spares a comparison. */
  scene(state: State): Entity[];
  /** Whom the debugger offers. Without this, it is each seat, as the entity `figure:<seat>`. */
  characters?(state: State): Character[];
  /**
   * What the debugger shows of an entity, if anything. Never recorded, and never for players. It changes nothing, and
   * it may yield between slices of work, but not read the state after the first: play goes on meanwhile.
   */
  inspect(state: State, entity: string): Generator<void, Inspection | null>;
  /** The answers, from a state as `start` gave it. */
  guide?(state: State): Guide;
  /** Of unfinished sessions too. */
  debrief(history: History<State>): Promise<Debrief>;
}

/** While `skipping`, the host runs ticks many at a time. While `awaiting`, only the seats named may act. */
export type Status = "running" | "skipping" | { awaiting: SeatId[] } | { ending: string };

export type TimedInput = { tick: number; input: Input };

/**
 * Plays the same seed again, up to the same tick, with other inputs in rising order of tick. One that is refused is
 * passed over. NPCs are `silent` when their choices are among the inputs.
 */
export type Rerun<State extends Json = Json> = (
  inputs: readonly TimedInput[],
  npcs: "thinking" | "silent",
) => Promise<{ state: State; events: readonly Recorded[] }>;

export type History<State extends Json = Json> = {
  state: State;
  events: readonly Recorded[];
  inputs: readonly TimedInput[];
  rerun: Rerun<State>;
};
