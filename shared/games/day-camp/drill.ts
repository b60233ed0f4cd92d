import type { Entity } from "../../entity.ts";
import type { GameEvent } from "../../event.ts";

/** Where everyone gathers. */
export const REFUGE = "gate";
/** A drill in which every child is out within this is a good one. */
export const DRILL_TARGET_SECONDS = 20;

/** What keeps a child from the gate. */
export type Delay = "asleep" | "unaware" | "staying" | "toy" | "friend";

export type Roll = { child: string; doing: Delay | "running" | "safe" }[];

/** Present from the alarm until a little after the all-clear, when it has a `report`. `place` is where the smoke is. */
export type Drill = Entity<"drill", { place: string; since: number; roll: Roll; report: DrillReport | null }>;

export type DrillReport = {
  day: number;
  /** Until the last child was out, or the drill was called off. */
  seconds: number;
  /** The slowest first. `seconds` is null for one who never came, and `delay` is what held them up longest. */
  children: { child: string; seconds: number | null; delay: Delay | null }[];
};

export type DrillEvent =
  | GameEvent<"alarm", { place: string }>
  | GameEvent<"turned-back", { child: string }>
  | GameEvent<"all-clear", DrillReport>;

const URGENCY: Roll[number]["doing"][] = ["toy", "asleep", "staying", "unaware", "friend"];

/** Those who are neither out nor on their way, the most urgent first. */
export const laggingIn = ({ roll, report }: Drill["data"]): Roll =>
  report ? [] : URGENCY.flatMap((urgent) => roll.filter(({ doing }) => doing === urgent));

/** Those who missed the target, or else the last one out. */
export function laggardsOf({ children }: DrillReport): DrillReport["children"] {
  const late = children.filter(({ seconds }) => seconds === null || seconds > DRILL_TARGET_SECONDS);
  return late.length > 0 ? late : children.slice(0, 1);
}
