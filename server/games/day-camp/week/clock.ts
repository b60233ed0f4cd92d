import { positionAt, type Segment, standingAt } from "../../../../shared/entity.ts";
import { CLOSES, MINUTES_PER_TICK, OPENS, type Weather } from "../../../../shared/games/day-camp/entities.ts";
import { ticksIn } from "../../../../shared/time.ts";
import type { ChoiceScript, DayScript } from "../script/script.ts";
import type { State, World } from "../state.ts";

/** A morning or an evening waits this long for the director. */
export const WAIT_TICKS = ticksIn(10 * 60);
const AFTERNOON = 14 * 60;

type Now = Pick<World, "script" | "state">;

/** A tick of the camp's own clock as the session counts it. Every tick that goes to a browser must pass through this. */
export const sessionTick = (state: State, tick = state.tick): number => tick + state.stood;

/** The same for a walk. During an interlude, the walker stands where they were. */
export function sessionLeg(state: State, leg: Segment): Segment {
  if (state.interlude) return standingAt(positionAt(leg, state.tick));
  return state.stood === 0 ? leg : { ...leg, start: sessionTick(state, leg.start), end: sessionTick(state, leg.end) };
}

/** From midnight. */
export function minuteOf({ state }: Now, tick = state.tick): number {
  const { day } = state;
  if (day.phase === "day") return OPENS + Math.floor((tick - day.since) * MINUTES_PER_TICK);
  return day.phase === "morning" ? OPENS : CLOSES;
}

export const dayOf = ({ script, state }: Now): DayScript => script.days[state.day.id] as DayScript;

export const choiceOf = (now: Now): ChoiceScript | undefined => dayOf(now).choices[now.state.day.chosen ?? ""];

export function weatherOf(now: Now): Weather {
  if (now.state.tick < now.state.day.stormUntil) return "storm";
  const { weather, afternoon } = dayOf(now);
  return afternoon && minuteOf(now) >= AFTERNOON ? afternoon : weather;
}

export function whyUnavailable(now: Now, activity: string): "not-bought" | "wrecked" | "shut" | undefined {
  const { script, state } = now;
  if (script.activities[activity]?.price && !state.bought.includes(activity)) return "not-bought";
  if (choiceOf(now)?.shuts === activity) return "shut";
  return state.tick < (state.day.wrecked[activity] ?? 0) ? "wrecked" : undefined;
}
