import { extname } from "node:path";
import type { Json } from "../../shared/json.ts";
import { LARGEST_ROSTER_MEGABYTES } from "../../shared/protocol/classes.ts";
import { Catalogue } from "../games/catalogue.ts";
import { error, isError, type Reading, readBytes } from "../games/reading.ts";
import { GAMES } from "../games/registry.ts";
import { ROSTER_EXTENSIONS, readRoster } from "../rosters/read.ts";
import { isMapping, readMapping } from "./fmu.ts";
import { checkPomdp, POMDP_EXTENSION } from "./pomdp-file.ts";
import { RECORDING_EXTENSION, readRecording } from "./recording-file.ts";

export async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const { kind, problems, found } = await read(file);
  const failed = problems.some(isError);
  if (json) {
    console.log(JSON.stringify({ kind, problems, ...found }));
  } else if (!failed) {
    console.log(`${file}: this ${kind} can be used.`);
    for (const [name, value] of Object.entries(found)) {
      const lines = Array.isArray(value)
        ? [`${name} (${value.length}):`, ...value.map(inWords)]
        : [`${name}: ${inWords(value)}`];
      console.log(lines.join("\n  "));
    }
  }
  for (const { severity, message } of problems) console.error(`${file}: ${severity}: ${message}`);
  if (failed) process.exitCode = 1;
}

function inWords(value: Json | undefined): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  return Object.entries(value)
    .filter(([, part]) => part !== null)
    .map(([name, part]) => `${name}: ${inWords(part)}`)
    .join(", ");
}

async function read(file: string): Promise<Reading> {
  const catalogue = new Catalogue(GAMES);
  if (await isMapping(file)) return readMapping(file, catalogue);
  const extension = extname(file).toLowerCase();
  if (catalogue.extensions.includes(extension)) return catalogue.read(file);
  if (ROSTER_EXTENSIONS.includes(extension)) return checkRoster(file);
  if (extension === POMDP_EXTENSION) return checkPomdp(file);
  if (extension !== RECORDING_EXTENSION) {
    const known = [...catalogue.extensions, ...ROSTER_EXTENSIONS, POMDP_EXTENSION, RECORDING_EXTENSION].join(", ");
    return {
      kind: "unknown",
      problems: [error(`This kind of file is not known. Its name must end in one of: ${known}.`)],
      found: {},
    };
  }
  const recording = await readRecording(file);
  if ("severity" in recording) return { kind: "recording", problems: [recording], found: {} };
  const { header, events, ticks } = recording;
  return {
    kind: "recording",
    problems: [],
    found: { game: header.game, scenario: header.briefing.id, events: events.length, ticks },
  };
}

async function checkRoster(file: string): Promise<Reading> {
  const bytes = await readBytes(file, LARGEST_ROSTER_MEGABYTES);
  if ("severity" in bytes) return { kind: "roster", problems: [bytes], found: { people: [] } };
  const { people, problems } = await readRoster(bytes);
  return {
    kind: "roster",
    problems: problems.map(({ severity, text }) => ({ severity, message: text.en })),
    found: { people: people.map(({ profession, ...person }) => (profession ? { ...person, profession } : person)) },
  };
}
