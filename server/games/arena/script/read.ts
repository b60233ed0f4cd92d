import { shippedPath } from "../../../installation.ts";
import type { Reading } from "../../reading.ts";
import { readScript } from "../../script/read.ts";
import { faultsOf, warningsOf } from "./faults.ts";
import { type Script, scriptSchema } from "./script.ts";

export const CONTENT = shippedPath("server/games/arena/content");

export async function readArena(file: string): Promise<Reading<Script>> {
  const read = await readScript(file, scriptSchema, CONTENT);
  if ("problems" in read) return { kind: "scenario", problems: read.problems, found: {} };
  const { script, layers } = read;
  const found = { strategies: Object.keys(script.strategies) };
  const errors = layers.located(faultsOf(script));
  if (errors.length > 0) return { kind: "scenario", problems: errors, found };
  const problems = layers.located(warningsOf(script)).map((each) => ({ ...each, severity: "warning" as const }));
  return { kind: "scenario", problems, found, scenario: script };
}
