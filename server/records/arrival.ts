import { createHash } from "node:crypto";
import { serialize } from "node:v8";
import { isScored } from "../../shared/debrief.ts";
import type { Header, People, RecordingFile } from "../../shared/recording/format.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import { apart } from "../heavy/apart.ts";
import { pack } from "../store/packing.ts";
import { decodeRecording, type Flaw } from "./decoding.ts";

const LONGEST_HOURS = 48;
const MOST_ROWS = 200_000;
const LARGEST_COLUMN = 0x7fff_ffff;

/** A file's rows, ready to be stored. Neither its scenario nor its checkpoints are among them. */
export type Parcel = Pick<RecordingFile, "ticks" | "playedAt" | "branchTick"> & {
  header: Header;
  outcome: string;
  score: number | null;
  events: { sequence: number; body: string }[];
  reels: Uint8Array<ArrayBuffer>[];
  people: People;
};

/** What a file says it was played from. Each of the `inputs` is a `LoggedInput` as JSON text. */
export type Claim = { editionHash: string; seed: number; ticks: number; inputs: string[] };

/** `parcel` is a serialised `Parcel`, so that the rooms' thread passes it on without looking at it. */
export type Arrival = { game: string; rulesVersion: number; claim: Claim | null; parcel: Uint8Array };

const rises = (numbers: number[]) => numbers.every((each, at) => each > (numbers[at - 1] ?? -1));
const neverFalls = (numbers: number[]) => numbers.every((each, at) => each >= (numbers[at - 1] ?? 0));

/** All the slow work of an import. */
export function arrivalOf(bytes: Uint8Array): Arrival | Flaw {
  const file = decodeRecording(bytes);
  if ("flaw" in file) return file;
  const { header, ticks, playedAt, branchTick, outcome, events, reels } = file;
  if (!outcome) return { flaw: "unfinished", message: "The recording has no outcome." };
  const people = file.people ?? peopleOf(file);
  const flaw = flawOf(file, people);
  if (flaw) return flaw;
  const parcel: Parcel = {
    ...{ header, ticks, playedAt, branchTick, people },
    outcome: JSON.stringify(outcome),
    score: isScored(outcome) ? Math.round(outcome.debrief.score) : null,
    events: events.map((event) => ({ sequence: event.sequence, body: JSON.stringify(event) })),
    reels: reels.map(pack),
  };
  return { game: header.game, rulesVersion: header.rulesVersion, claim: claimOf(file), parcel: serialize(parcel) };
}

export const arrivalApart = apart(import.meta.url, arrivalOf, {
  seconds: 90,
  megabytes: 1024,
  beyond: (bounds): Flaw => ({ flaw: "too-large", message: `The recording cannot be read in ${bounds}.` }),
});

/** What the schema cannot see, and the database or the pages rely on. */
function flawOf(file: RecordingFile, { players, tenures, chat, notes }: People): Flaw | undefined {
  const { ticks, events, reels, header, playedAt, branchTick = 0 } = file;
  const rows = [events, reels, players, tenures, chat, notes, file.resume?.inputs ?? []];
  if (ticks > LONGEST_HOURS * 3600 * TICKS_PER_SECOND)
    return { flaw: "too-large", message: `The recording lasts over ${LONGEST_HOURS} hours.` };
  if (rows.reduce((total, { length }) => total + length, 0) > MOST_ROWS)
    return { flaw: "too-large", message: `The recording has over ${MOST_ROWS} events, inputs and lines.` };
  const seats = new Set(header.briefing.seats.map(({ id }) => id));
  const sequences = events.map(({ sequence }) => sequence);
  const sound = {
    events: rises(sequences) && (sequences.at(-1) ?? 0) <= LARGEST_COLUMN,
    players: rises(players.map(({ number }) => number)),
    "chat lines": rises(chat.map(({ sequence }) => sequence)),
    seats: tenures.every(({ seat }) => seats.has(seat) && !seat.includes("\0")),
    times: branchTick <= ticks && Date.parse(playedAt ?? "2000") >= 0,
  };
  const [part] = Object.entries(sound).find(([, holds]) => !holds) ?? [];
  return part ? { flaw: "damaged", message: `The recording's ${part} are not in order.` } : undefined;
}

/** A file without people still shows, in its inputs, which seats were held. Each gets a player without a name. */
function peopleOf({ resume, ticks }: RecordingFile): People {
  const numbers = new Map<string, number>();
  const tenures = (resume?.inputs ?? []).flatMap(({ tick, input }) => {
    if (input.type !== "control" || tick > ticks) return [];
    const { seat, controller } = input;
    if (controller === "npc") return { tick, seat, player: null };
    numbers.set(seat, numbers.get(seat) ?? numbers.size + 1);
    return { tick, seat, player: numbers.get(seat) ?? null };
  });
  const players = [...numbers].map(([seat, number]) => ({ number, name: "", seat, removed: false }));
  return { players, tenures, chat: [], notes: [] };
}

/** Null unless the inputs run unbroken from the start, which those of a migrated session do not. */
function claimOf({ resume, header, ticks }: RecordingFile): Claim | null {
  if (!resume) return null;
  const { seed, scenario, inputs, checkpoints } = resume;
  const unbroken =
    inputs.every(({ sequence }, place) => sequence === place) &&
    neverFalls([...inputs.map(({ tick }) => tick), ticks]) &&
    !checkpoints.some(({ abandoned }) => abandoned);
  if (!unbroken || Math.abs(seed) > LARGEST_COLUMN) return null;
  // As the catalogue hashes a scenario, but without loading it.
  const named = JSON.stringify([header.game, header.rulesVersion, scenario]);
  const editionHash = createHash("sha256").update(named).digest("hex");
  return { editionHash, seed, ticks, inputs: inputs.map((input) => JSON.stringify(input)) };
}
