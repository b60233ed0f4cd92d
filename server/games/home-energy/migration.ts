import type { Json } from "../../../shared/json.ts";
import { newProgramme } from "../../ai/vignettes/programme.ts";
import type { Scenario } from "./script/script.ts";
import type { State } from "./state.ts";

/** A day of the first rules goes on as it was planned, with no scene of life. */
export function migrate(_fromVersion: number, saved: { scenario: Json; state: Json }) {
  const first = saved.scenario as Scenario;
  const scenario: Scenario = { ...first, script: { ...first.script, scenes: {}, zones: {} } };
  const state: State = { ...(saved.state as State), vignettes: newProgramme() };
  return { scenario, state };
}
