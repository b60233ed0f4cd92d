import type { Logger } from "pino";
import type { Catalogue } from "../games/catalogue.ts";
import type { Cancel, Clock } from "../host/clock.ts";
import type { Host } from "../host/host.ts";
import type { Store } from "../store/store.ts";
import { deliverDue } from "./delivery.ts";
import type { Lrs } from "./lrs.ts";
import { phrasebookOf } from "./phrasebook.ts";
import { expire } from "./retention.ts";

export { type Lrs, lrsFrom } from "./lrs.ts";

export const RETENTION_EVERY_MS = 60 * 60 * 1000;
export const DELIVERY_EVERY_MS = 15 * 1000;

type Needs = {
  store: Store;
  host: Pick<Host, "aside">;
  catalogue: Catalogue;
  clock: Clock;
  log: Logger;
  lrs?: Lrs | null | undefined;
};

/** What the server does unasked, at once and then at intervals. Stop it before the host and the store. */
export function startChores({ store, host, catalogue, clock, log, lrs }: Needs): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const stopped = stopping.signal;
  const now = () => new Date();

  function repeat(everyMs: number, chore: () => Promise<void>, onFailure: string): () => Promise<void> {
    let cancel: Cancel | undefined;
    let running = run();
    async function run() {
      await chore().catch((err: unknown) => log.error({ err }, onFailure));
      if (stopped.aborted) return;
      cancel = clock.after(everyMs, () => {
        running = run();
      });
    }
    return () => {
      cancel?.();
      return running;
    };
  }

  async function retain() {
    const sessions = await expire(store, host, now(), stopped);
    if (sessions > 0) log.info({ sessions }, "Sessions past their retention period were deleted.");
  }

  async function deliver(lrs: Lrs) {
    const failure = await deliverDue({ store, lrs, phrasebook: phrasebookOf(catalogue), stopped, now });
    if (failure) log.warn(failure, "The learning record store did not take a session's statements.");
  }

  const chores = [repeat(RETENTION_EVERY_MS, retain, "Old sessions could not be deleted.")];
  if (lrs) chores.push(repeat(DELIVERY_EVERY_MS, () => deliver(lrs), "Statements could not be sent."));
  return {
    async stop() {
      stopping.abort();
      await Promise.all(chores.map((finish) => finish()));
    },
  };
}
