import type { Point } from "../../../../shared/entity.ts";
import type { Toy } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Delay, DrillReport } from "../../../../shared/games/day-camp/drill.ts";
import type { Person, World } from "../state.ts";

export type Flight = { kind: "escape" } | { kind: "salvage" } | { kind: "warn"; friend: string };

/** One person's part in a drill. */
export type Evacuee = {
  /** How grave the danger seems, as the lack of safety that it would leave. At 0 they have not taken it in. */
  dread: number;
  /** Whether an adult has spelt the danger out. */
  warned: boolean;
  /** What the resource model has chosen, if anything. */
  flight: Flight | null;
  /** Before going back, they dither at the gate until this tick. */
  dithersUntil: number | null;
  /** Dropped in the rush. */
  left: { toy: Toy; at: Point } | null;
  /** The tick at which they last reached the gate. Null while they are not there. */
  safeAt: number | null;
  /** In ticks. */
  delays: Partial<Record<Delay, number>>;
};

export type DrillState = {
  place: string;
  since: number;
  people: Record<string, Evacuee>;
  over: { at: number; report: DrillReport } | null;
};

/** While it does, no scene plays, no interlude begins and no child slips away. */
export const alarmRings = ({ state: { day } }: Pick<World, "state">): boolean => day.drill?.over === null;

/** Undefined unless the alarm is ringing. */
export function evacueeOf(world: Pick<World, "state">, { id }: Pick<Person, "id">): Evacuee | undefined {
  return alarmRings(world) ? world.state.day.drill?.people[id] : undefined;
}

export const isMissed = (world: World, child: Person): boolean => evacueeOf(world, child)?.safeAt === null;
