import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { LARGEST_WORK_MEGABYTES, type Work } from "../../shared/protocol/studio.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { titleOf } from "../../shared/script.ts";
import type { PackedWork } from "../store/works.ts";

const LONGEST_TITLE = 200;
/** Room for what an export adds, so that every work can be imported again. */
const EXPORT_BYTES = 100;

/** Unlike the store's own packing, this holds up no thread: a work may have megabytes, and is saved every few seconds. */
export async function packWork(work: Work): Promise<PackedWork | Refusal> {
  const bytes = Buffer.from(JSON.stringify(work));
  if (bytes.length + EXPORT_BYTES > LARGEST_WORK_MEGABYTES * 1024 * 1024)
    return refuse("too-large", `A work may have ${LARGEST_WORK_MEGABYTES} MB.`);
  const { en, fr } = titleOf(work.script);
  return {
    game: work.game,
    title: { en: en.slice(0, LONGEST_TITLE), fr: fr.slice(0, LONGEST_TITLE) },
    body: new Uint8Array(await promisify(gzip)(bytes)),
  };
}

export async function unpackWork(body: Uint8Array): Promise<Work> {
  return JSON.parse((await promisify(gunzip)(body)).toString());
}
