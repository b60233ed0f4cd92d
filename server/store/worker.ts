import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import { InputError } from "../input-error.ts";
import type { DatabaseLocation } from "./database.ts";
import { openStore } from "./store.ts";

const { location, port } = workerData as { location: DatabaseLocation; port: MessagePort & Endpoint };

try {
  const store = await openStore(location);
  expose(store, port);
  parentPort?.postMessage({ parts: Object.keys(store) });
} catch (failure) {
  if (!(failure instanceof InputError)) throw failure;
  parentPort?.postMessage({ cause: failure.message });
}
