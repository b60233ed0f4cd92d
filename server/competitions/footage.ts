import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Recording } from "../../shared/recording/format.ts";
import type { Footage } from "../store/competitions/fixtures.ts";

/** Packs a reel at a time, and off both the rooms' thread and the store's. */
export async function footageOf(id: string, { ticks, outcome, events, reels }: Recording): Promise<Footage> {
  const packed: Footage["reels"] = [];
  for (const reel of reels) packed.push(new Uint8Array(await promisify(gzip)(JSON.stringify(reel))));
  const rows = events.map((event) => ({ sequence: event.sequence, body: JSON.stringify(event) }));
  return { id, ticks, outcome: JSON.stringify(outcome), events: rows, reels: packed };
}
