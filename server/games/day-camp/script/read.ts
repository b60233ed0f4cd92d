import { shippedPath } from "../../../installation.ts";
import type { Reading } from "../../reading.ts";
import { readScript } from "../../script/read.ts";
import { faultsOf } from "./faults.ts";
import { type Script, scriptSchema } from "./script.ts";

export const CONTENT = shippedPath("server/games/day-camp/content");

export async function readCamp(file: string): Promise<Reading<Script>> {
  const read = await readScript(file, scriptSchema, CONTENT);
  if ("problems" in read) return { kind: "scenario", problems: read.problems, found: {} };
  const { script, layers } = read;
  const problems = layers.located(faultsOf(script));
  const found = { children: Object.keys(script.children), activities: Object.keys(script.activities) };
  return { kind: "scenario", problems, found, ...(problems.length === 0 ? { scenario: script } : {}) };
}
