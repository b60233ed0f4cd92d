import type { Point } from "../../../shared/entity.ts";
import type { Pull } from "../../../shared/vignettes.ts";
import type { Role, Step, Zone } from "./vignette.ts";

/** One actor's role. `slot` tells apart those who stand at the same distance. Times are ticks. */
export type Part = {
  zone: string;
  role: string;
  slot: number;
  since: number;
  /** In the beat's track, and when that step began. */
  step: number;
  began: number | null;
  /** Whether they have reached their place. */
  placed: boolean;
};

/** Beside a pull: they do not care to, another scene has them or has taken them, or they are gone from the world. */
export type Why = Pull | "unwilling" | "engaged" | "taken" | "away";

/** What came of considering someone. One who was `passed` over would have played, but others fitted better. */
export type Call = { actor: string; role: string; fit: number } & (
  | { verdict: "chosen" | "passed" }
  | { verdict: "refused" | "left"; why: Why }
);

/** It lost a main role, gave way to a higher priority, its state no longer held, or the game stopped it. */
export type Cut = "deserted" | "displaced" | "lapsed" | "stopped";

export type Performance = {
  at: Point;
  lead: string;
  beat: number;
  beatSince: number;
  /** Since when a main role has been vacant. */
  shortSince: number | null;
  /** Once this is set, the ending is being played. */
  cut: Cut | null;
};

/** A zone's latest casting, which was `uncast` if a main role found nobody. */
export type Casting = {
  calls: Call[];
  outcome: "uncast" | "playing" | "played" | Cut;
  since: number;
  plays: number;
  /** The tick before which the zone is not tried again. */
  opensAt: number;
};

/** Plain JSON. Parts are kept by actor, so nobody can have two. The rest is by zone. */
export type Programme = {
  parts: Record<string, Part>;
  playing: Record<string, Performance>;
  castings: Record<string, Casting>;
};

export const newProgramme = (): Programme => ({ parts: {}, playing: {}, castings: {} });

/** A game's side. An actor is theirs again from `exit`. */
export interface Company {
  /** Whoever is in the world and can be asked. */
  readonly actors: readonly string[];
  positionOf(actor: string): Point;
  holds(state: string): boolean;
  /** From 0 to 1, and they have the quality from a half. Some are about the lead, who may not be known yet. */
  rate(actor: string, quality: string, lead: string | undefined): number;
  pulls(actor: string, part: Part | undefined): Pull[];
  enter(actor: string): void;
  begin(actor: string, step: Step, zone: Zone): void;
  hasArrived(actor: string): boolean;
  exit(actor: string): void;
  /** A performance has begun or ended. Its casting says which. */
  announce(zone: Zone, performance: Performance): void;
}

/** `zones` are the highest priority first. `seed` sways who cares to play. */
export type Stage = {
  zones: readonly Zone[];
  programme: Programme;
  company: Company;
  now: number;
  timeOfDay: number;
  seed: string;
};

export const byPriority = (zones: readonly Zone[]): Zone[] => zones.toSorted((a, b) => b.priority - a.priority);

export const zoneOf = (zones: readonly Zone[], id: string): Zone => zones.find((zone) => zone.id === id) as Zone;

export const roleOf = ({ vignette }: Zone, role: string): Role => vignette.roles[role] as Role;

export const castOf = ({ parts }: Programme, { id }: Zone): [actor: string, Part][] =>
  Object.entries(parts).filter(([, { zone }]) => zone === id);

export const castingOf = ({ castings }: Programme, { id }: Zone): Casting => castings[id] as Casting;

/** Everyone who has had a role in the zone's latest performance. */
export const playersOf = ({ calls }: Casting): Call[] =>
  calls.filter(({ verdict }) => verdict === "chosen" || verdict === "left");
