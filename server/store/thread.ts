import { once } from "node:events";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { type Endpoint, wrap } from "comlink";
import { InputError } from "../input-error.ts";
import type { DatabaseLocation } from "./database.ts";
import type { Store } from "./store.ts";

/** The store in a thread of its own: PGlite, compression and password hashing would all hold up the rooms' ticks. */
export async function openStoreThread(location: DatabaseLocation): Promise<Store> {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { location, port: port2 },
    transferList: [port2],
  });
  const [{ cause, parts }] = (await once(worker, "message")) as [{ cause?: string; parts: (keyof Store)[] }];
  if (cause) {
    await worker.terminate();
    throw new InputError(cause);
  }
  const remote = wrap(port1 as MessagePort & Endpoint) as unknown as Store;
  return {
    ...(Object.fromEntries(parts.map((part) => [part, remote[part]])) as Store),
    async close() {
      await remote.close();
      await worker.terminate();
    },
  };
}
