import { parse } from "node:path";
import { LARGEST_WORK_MEGABYTES, type Work } from "../../../shared/protocol/studio.ts";
import { idFrom } from "../../../shared/script.ts";
import type { Game } from "../contract.ts";
import { error, garbled, type Problem, type Reading, readText } from "../reading.ts";
import { asWork, gameOf, parseJson, readWork } from "./work.ts";

const FORMAT = "understudy-scenario";
const VERSION = 1;

/** JSON, indented so that two exports can be compared, unless that would make it too large to come back. */
export function workFile(work: Work): Buffer {
  const content = { format: FORMAT, version: VERSION, ...work };
  const indented = Buffer.from(`${JSON.stringify(content, null, 2)}\n`);
  return indented.length <= LARGEST_WORK_MEGABYTES * 1024 * 1024 ? indented : Buffer.from(JSON.stringify(content));
}

export async function openWorkFile(file: string, games: readonly Game[]): Promise<Work | Problem> {
  const text = await readText(file);
  if (typeof text !== "string") return text;
  const parsed = garbled(text)[0] ?? parseJson(text);
  if ("severity" in parsed) return parsed;
  const { format, version } = Object(parsed.value);
  if (format !== FORMAT) return error("This file was not exported by the studio.");
  if (version !== VERSION) return error("This file was exported by a later release of Understudy.");
  return asWork(parsed.value, games);
}

/** The scenario's id comes from the file's name. */
export async function readWorkFile(file: string, games: readonly Game[]): Promise<Reading & { game?: Game }> {
  const work = await openWorkFile(file, games);
  if ("severity" in work) return { kind: "scenario", problems: [work], found: {} };
  return { ...(await readWork(work, idFrom(parse(file).name, []), games)), game: gameOf(work, games) };
}
