import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { LARGEST_RECORDING_MEGABYTES } from "../../shared/protocol/records.ts";
import type { Recording } from "../../shared/recording/format.ts";
import { error, type Problem, readBytes } from "../games/reading.ts";
import { InputError } from "../input-error.ts";
import { decodeRecording } from "../records/decoding.ts";

export { RECORDING_EXTENSION } from "../../shared/protocol/records.ts";

export async function writeRecording(file: string, recording: Recording): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, gzipSync(JSON.stringify(recording)));
  } catch (failure) {
    throw new InputError(`${file}: The file cannot be written (${(failure as NodeJS.ErrnoException).code}).`);
  }
}

export async function readRecording(file: string): Promise<Recording | Problem> {
  const bytes = await readBytes(file, LARGEST_RECORDING_MEGABYTES);
  if ("severity" in bytes) return bytes;
  const decoded = decodeRecording(bytes);
  return "flaw" in decoded ? error(decoded.message) : decoded;
}
