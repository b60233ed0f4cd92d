import { gunzipSync } from "node:zlib";
import type { RecordingFile } from "../../shared/recording/format.ts";
import { recordingSchema } from "../../shared/recording/schema.ts";

export const LARGEST_CONTENT_MEGABYTES = 200;

/** Why a file cannot be taken. `message` has the particulars, in English. */
export type Flaw = { flaw: "damaged" | "too-large" | "later-release" | "unfinished" | "unknown-game"; message: string };

/** It blocks for seconds on a long recording. */
export function decodeRecording(bytes: Uint8Array): RecordingFile | Flaw {
  try {
    const text = gunzipSync(bytes, { maxOutputLength: LARGEST_CONTENT_MEGABYTES * 1024 * 1024 }).toString();
    const parsed = recordingSchema.safeParse(JSON.parse(text));
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    const place = issue?.path.join(".");
    const message = `The recording cannot be read at "${place}": ${issue?.message}.`;
    return { flaw: place === "version" ? "later-release" : "damaged", message };
  } catch (failure) {
    const { code, message } = failure as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE")
      return { flaw: "too-large", message: `The recording expands to over ${LARGEST_CONTENT_MEGABYTES} MB.` };
    // The parser's own message quotes the file, line breaks and control characters included.
    const cause = failure instanceof SyntaxError ? "it holds no JSON" : message;
    return { flaw: "damaged", message: `The file is damaged, or is not a recording: ${cause}.` };
  }
}
