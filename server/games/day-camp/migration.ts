import type { Json } from "../../../shared/json.ts";
import type { Script } from "./script/script.ts";
import type { State } from "./state.ts";
import { newVignettes } from "./vignettes/state.ts";

const PLAIN_DAY = { drill: null, drillHour: 11, outing: null };

/** A week of the first rules goes on as it was planned, with none of what later scripts may add to a day. */
export function migrate(_fromVersion: number, saved: { scenario: Json; state: Json }) {
  const scenario: Script = {
    ...(saved.scenario as Script),
    scenes: {},
    zones: {},
    hideAndSeek: null,
    alone: null,
    town: null,
    days: Object.fromEntries(
      Object.entries((saved.scenario as Script).days).map(([id, day]) => [id, { ...day, ...PLAIN_DAY }]),
    ),
  };
  const state: State = {
    ...(saved.state as State),
    day: { ...(saved.state as State).day, vignettes: newVignettes(), drill: null },
    stood: 0,
    interlude: null,
    played: [],
    search: null,
    lost: [],
  };
  return { scenario, state };
}
