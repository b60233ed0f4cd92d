import { open, readFile, stat } from "node:fs/promises";
import { decodeBuffer } from "encoding-sniffer";
import type { Json } from "../../shared/json.ts";
import type { Problem } from "../../shared/problem.ts";

export type { Problem };

/**
 * What a reader found in a user's file. `scenario` is there only when no problem is an error, and not
 * for a file that cannot be played by itself, such as a year's weather.
 */
export type Reading<Scenario = Json> = {
  kind: string;
  problems: Problem[];
  /** What `understudy check` reports beside the problems. */
  found: Record<string, Json>;
  scenario?: Scenario;
};

export const error = (message: string): Problem => ({ severity: "error", message });
export const warning = (message: string): Problem => ({ severity: "warning", message });
export const isError = ({ severity }: Problem): boolean => severity === "error";

const BYTES_PER_MEGABYTE = 1024 * 1024;
const LARGEST_TEXT_MEGABYTES = 5;
const OPENING_BYTES = 8_192;

export async function readBytes(file: string, limitMegabytes: number): Promise<Buffer | Problem> {
  try {
    const entry = await stat(file);
    if (!entry.isFile()) return error("This is a folder or a device, not a file.");
    if (entry.size === 0) return error("The file is empty.");
    if (entry.size > limitMegabytes * BYTES_PER_MEGABYTE) return error(`The file is over ${limitMegabytes} MB.`);
    return await readFile(file);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    return error(code === "ENOENT" ? "There is no such file." : `The file cannot be read (${code}).`);
  }
}

export async function readText(file: string, limitMegabytes = LARGEST_TEXT_MEGABYTES): Promise<string | Problem> {
  const bytes = await readBytes(file, limitMegabytes);
  return "severity" in bytes ? bytes : decodeBuffer(bytes, { defaultEncoding: "utf-8" });
}

/** The start of a file of any size. Empty when it cannot be read, which its reader will explain. */
export async function readOpening(file: string): Promise<string> {
  try {
    if (!(await stat(file)).isFile()) return "";
    const handle = await open(file);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(OPENING_BYTES)).finally(() => handle.close());
    return decodeBuffer(buffer.subarray(0, bytesRead), { defaultEncoding: "utf-8" });
  } catch {
    return "";
  }
}

/** Bytes of another encoding that the file did not declare come out as U+FFFD. */
export function garbled(words: string): Problem[] {
  const line = words.split("\n").find((candidate) => candidate.includes("\uFFFD"));
  if (line === undefined) return [];
  return [error(`"${line.trim().slice(0, 80)}" has characters that are not UTF-8. Save the file as UTF-8.`)];
}
