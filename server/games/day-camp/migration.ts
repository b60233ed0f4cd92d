import type { Json } from "../../../shared/json.ts";
import type { Script } from "./script/script.ts";
import type { State } from "./state.ts";
import { newVignettes } from "./vignettes/state.ts";

/** A week of the first rules goes on as it was planned, with none of what later scripts may add to a day. */
export function migrate(_fromVersion: number, saved: { scenario: Json; state: Json }) {
  const scenario: Script = {
    ...(saved.scenario as Script),
    scenes: {},
    zones: {},
    hideAndSeek: null,
    alone: null,
  };
  const state: State = {
    ...(saved.state as State),
    day: { ...(saved.state as State).day, vignettes: newVignettes() },
    stood: 0,
    interlude: null,
    played: [],
    search: null,
    lost: [],
  };
  return { scenario, state };
}
