import { LIMITS } from "../ai/pomdp/format/limits.ts";
import { type PomdpFile, readPomdp } from "../ai/pomdp/format/read.ts";
import { error, type Problem, type Reading, readText, warning } from "../games/reading.ts";

export const POMDP_EXTENSION = ".pomdp";
export const UNDISCOUNTED = "Its discount is 1, so an endless run may have no finite value. Solving needs one under 1.";

export async function readPomdpFile(file: string): Promise<PomdpFile | Problem> {
  const text = await readText(file, LIMITS.megabytes);
  if (typeof text !== "string") return text;
  const read = readPomdp(text);
  return "mistake" in read ? error(read.mistake) : read;
}

export async function checkPomdp(file: string): Promise<Reading> {
  const read = await readPomdpFile(file);
  if ("severity" in read) return { kind: "POMDP", problems: [read], found: {} };
  const { states, actions, observations, discount } = read.model;
  return {
    kind: "POMDP",
    problems: discount < 1 ? [] : [warning(UNDISCOUNTED)],
    found: { states, actions, observations, discount, values: read.values },
  };
}
