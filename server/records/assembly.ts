import type { Recorded } from "../../shared/event.ts";
import type { Replay } from "../../shared/protocol/http.ts";
import { without } from "../../shared/recording/abandoned.ts";
import {
  type Checkpoint,
  FORMAT,
  FORMAT_VERSION,
  type LoggedInput,
  type Recording,
  type RecordingFile,
  type Reel,
} from "../../shared/recording/format.ts";
import { forPlayers } from "../../shared/recording/playback.ts";
import { apart } from "../heavy/apart.ts";
import { pack, parseRows, unpack } from "../store/packing.ts";

type Packed = { body: Uint8Array };

/** A session's rows as the database gave them. Of its checkpoints, a replay needs only the last. */
export type Stored = {
  edition: { header: Uint8Array };
  tick: number;
  outcome: string | null;
  events: { body: string }[];
  reels: Packed[];
  checkpoints: Packed[];
};

export type Resumable = { seed: number; scenario: Uint8Array; inputs: { body: string }[] };

function recordingOf({ edition, tick, outcome, events, reels, checkpoints }: Stored): Recording {
  const last = checkpoints.at(-1);
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    header: unpack(edition.header),
    ticks: tick,
    events: without(parseRows<Recorded>(events), last && unpack<Checkpoint>(last.body).abandoned?.events),
    reels: reels.map(({ body }) => unpack<Reel>(body)),
    outcome: outcome ? JSON.parse(outcome) : null,
  };
}

/** A `Replay` as gzipped JSON. */
export function replayOf(stored: Stored, around: Omit<Replay, "recording">): Uint8Array {
  const recording = recordingOf(stored);
  return pack({ ...around, recording: around.instructor ? recording : forPlayers(recording) } satisfies Replay);
}

export function fileOf(
  stored: Stored,
  resumable: Resumable | null,
  added: Omit<RecordingFile, keyof Recording>,
): Uint8Array {
  const checkpoints = stored.checkpoints.map(({ body }) => unpack<Checkpoint>(body));
  const resume: Recording["resume"] | null = resumable && {
    seed: resumable.seed,
    scenario: unpack(resumable.scenario),
    inputs: without(parseRows<LoggedInput>(resumable.inputs), checkpoints.at(-1)?.abandoned?.inputs),
    checkpoints,
  };
  return pack({ ...recordingOf(stored), ...(resume && { resume }), ...added } satisfies RecordingFile);
}

/** Room for the largest recording that an import lets in. */
const BOUNDS = { seconds: 120, megabytes: 2048 };

export const replayApart = apart(import.meta.url, replayOf, BOUNDS);
export const fileApart = apart(import.meta.url, fileOf, BOUNDS);
