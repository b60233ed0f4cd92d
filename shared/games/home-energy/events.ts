import type { GameEvent } from "../../event.ts";
import type { Advice, Verb } from "./actions.ts";
import type { Load, Resource, Totals } from "./entities.ts";

/** The half hour that ends at `second`: mean powers over it, and the rest as it ended. `rooms` follow the plan's order. */
export type Sample = {
  second: number;
  power_W: Partial<Record<Load, number>>;
  totals: Totals;
  outdoors_C: number;
  rooms: [air_C: number, co2_ppm: number, pmv: number][];
};

export type HomeEvent =
  | GameEvent<"sample", Sample>
  | GameEvent<"use", { thing: string; verb: Verb }>
  | GameEvent<"schedule", { room: string | null }>
  | GameEvent<"finished", { thing: string }>
  | GameEvent<"advice", { to: string; advice: Advice }>
  | GameEvent<"answer", { advice: Advice; accepted: boolean }>
  | GameEvent<"protest", { over: Resource }>
  | GameEvent<"goal", { goal: string; met: boolean }>
  | GameEvent<"vignette", { thing: string }>
  | GameEvent<"cue", { cue: string }>;
