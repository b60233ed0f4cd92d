import type { Segment } from "../../../../shared/entity.ts";
import { DIRECTOR } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Happening } from "../../../../shared/games/day-camp/entities.ts";
import type {
  Crossing,
  Lapse,
  Look,
  OutingEvent,
  Phase,
  TownStreet,
} from "../../../../shared/games/day-camp/outing.ts";
import type { OUTING_PHRASES } from "../../../../shared/games/day-camp/phrases/outing.ts";
import type { Phrase } from "../../../../shared/text.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import type { Crosser, Footprint, Kerb } from "../../../ai/crowd/crossing.ts";
import type { Crowd } from "../../../ai/crowd/crowd.ts";
import type { Traffic, Vehicle } from "../../../ai/crowd/traffic.ts";
import type { Walker } from "../../../ai/crowd/walker.ts";
import type { Random } from "../../../ai/random.ts";
import type { Turn } from "../interludes/interlude.ts";
import { layoutOf } from "./town.ts";

export const LEADER = DIRECTOR;

/** A child on the walk. Times are ticks of the session. */
export type Pupil = {
  pace_m_s: number;
  lapse: { kind: Lapse; why: Happening | null; until: number } | null;
  held: boolean;
  /** For a while after an adult has spoken to them, they keep in line. */
  mindsUntil: number;
  /** The last street whose sight they have met. */
  met: number;
};

export type Road = {
  traffic: Traffic;
  /** When the lights upstream first hold everything back. */
  lull_s: number;
  /** By vehicle: the speed of each that is below its lane's. */
  slowed: Record<string, number>;
};

/** Passers-by who walk together. One who is alone may have a street to cross. */
export type Party = {
  members: string[];
  crossing: (Crosser & { street: number; from: Kerb; stage: "coming" | "waiting" | "across" }) | null;
};

/** A crossing under way. `vehicles` are as they would have come, had nobody stepped off. */
export type Attempt = Pick<Crossing, "tick" | "waited_s" | "looked" | "leftBehind" | "helped"> & {
  vehicles: Vehicle[];
  tracks: Record<string, Footprint[]>;
  frightened: boolean;
};

export type Walk = {
  since: number;
  random: Random;
  phase: Phase;
  phaseSince: number;
  street: number;
  look: Look;
  /** The last tick at which the leader looked each way. */
  glimpsed: { left: number | null; right: number | null };
  /** The tick at which the whole group first stood in line at this kerb. */
  linedUp: number | null;
  /** The leader comes first, then the children, then passers-by. */
  crowd: Crowd;
  pupils: Record<string, Pupil>;
  parties: Party[];
  strangersMet: number;
  roads: Road[];
  /** By walker: the walk that browsers were last told of. */
  legs: Record<string, Segment>;
  attempt: Attempt | null;
  crossings: Crossing[];
  /** Seconds spent on the way between streets, and those of them in which nobody was behind. */
  walked: { seconds: number; together: number };
};

export type Outing = Turn<Walk>;

/** Traffic has been running for this long when the outing begins. */
export const WARM_UP_S = 30;

/** The time that the traffic goes by. */
export const clockOf = ({ play, now }: Pick<Outing, "play" | "now">, tick = now): number =>
  WARM_UP_S + (tick - play.since) / TICKS_PER_SECOND;

export const walkerOf = ({ crowd }: Walk, id: string): Walker => crowd.walkers.find((each) => each.id === id) as Walker;

/** Undefined after the last. */
export const streetAhead = ({ world, play }: Outing): TownStreet | undefined =>
  layoutOf(world.script).streets[play.street];

export function enter({ play, now }: Outing, phase: Phase): void {
  Object.assign(play, { phase, phaseSince: now });
}

export const phrase = (key: keyof typeof OUTING_PHRASES, params: Phrase["params"] = {}): Phrase => ({
  key: `outing.${key}`,
  params,
});

type Unaddressed<E> = E extends OutingEvent ? Omit<E, "audience"> : never;

export const announce = ({ tell }: Outing, event: Unaddressed<OutingEvent>): void =>
  tell({ ...event, audience: "everyone" });
