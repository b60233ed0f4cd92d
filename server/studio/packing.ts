import { promisify } from "node:util";
import { gunzip, gzip, gzipSync } from "node:zlib";
import { LARGEST_WORK_MEGABYTES, type Work } from "../../shared/protocol/studio.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { titleOf } from "../../shared/script.ts";
import type { PackedWork } from "../store/works.ts";

const LONGEST_TITLE = 200;
/** Room for what an export adds, so that every work can be imported again. */
const EXPORT_BYTES = 100;

export function packWork(work: Work): PackedWork | Refusal {
  const bytes = Buffer.from(JSON.stringify(work));
  if (bytes.length + EXPORT_BYTES > LARGEST_WORK_MEGABYTES * 1024 * 1024)
    return refuse("too-large", `A work may have ${LARGEST_WORK_MEGABYTES} MB.`);
  const { en, fr } = titleOf(work.script);
  return {
    game: work.game,
    title: { en: en.slice(0, LONGEST_TITLE), fr: fr.slice(0, LONGEST_TITLE) },
    body: new Uint8Array(gzipSync(bytes)),
  };
}

/** `fields` and the packed work, as gzipped JSON. The work is spliced in unparsed, so the rooms' thread may do this. */
export async function answerWith(body: Uint8Array, fields: object = {}): Promise<Uint8Array> {
  const opening = JSON.stringify({ ...fields, work: 0 }).slice(0, -"0}".length);
  return promisify(gzip)(Buffer.concat([Buffer.from(opening), await promisify(gunzip)(body), Buffer.from("}")]));
}
