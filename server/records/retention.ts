import type { Host } from "../host/host.ts";
import type { Store } from "../store/store.ts";

/** Deletes the sessions that have outlived their period, a few at a time, and returns how many. */
export async function expire(store: Store, host: Pick<Host, "aside">, now: Date, stopped: AbortSignal) {
  const { retention } = store.erasure;
  let deleted = 0;
  while (!stopped.aborted) {
    const ids = await retention.expired(now);
    if (ids.length === 0) break;
    deleted += await host.aside(ids, () => retention.deleteExpired(ids, now));
  }
  await retention.deleteEmptiedLessons(now);
  await retention.deleteExpiredCompetitions(now);
  return deleted;
}
