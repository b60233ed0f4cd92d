import { Router } from "express";
import { LARGEST_RECORDING_MEGABYTES } from "../../shared/protocol/records.ts";
import { refuse } from "../../shared/refusal.ts";
import { importRecording, refusalOf } from "../records/importing.ts";
import { accountOf } from "./exchange.ts";
import { fileRoute, Inbox } from "./inbox.ts";
import type { Services } from "./services.ts";

const LARGEST_BYTES = LARGEST_RECORDING_MEGABYTES * 1024 * 1024;

export function importRoutes(services: Services): Router {
  const inbox = new Inbox({ megabytes: LARGEST_RECORDING_MEGABYTES, mostAtOnce: 4 });
  return Router().post(
    "/recordings",
    fileRoute(async (exchange) => {
      const account = await accountOf(exchange, services.store);
      if (!account) return refuse("signed-out");
      if (Number(exchange.request.get("Content-Length")) > LARGEST_BYTES)
        return refusalOf({ flaw: "too-large", message: `A file may have ${LARGEST_BYTES} bytes.` });
      return inbox.take(exchange, (bytes) => importRecording(bytes, account.id, services));
    }),
  );
}
