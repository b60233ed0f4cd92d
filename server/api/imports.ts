import { promisify } from "node:util";
import express, { type Request, type Response, Router } from "express";
import { type Imported, LARGEST_RECORDING_MEGABYTES } from "../../shared/protocol/records.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { importRecording, refusalOf } from "../records/importing.ts";
import { accountOf, sendRefusal } from "./exchange.ts";
import type { Services } from "./services.ts";

/** A form on another site cannot send this type. */
const BYTES = "application/octet-stream";
/** Each waits its turn in memory. */
const MOST_AT_ONCE = 4;
const LARGEST_BYTES = LARGEST_RECORDING_MEGABYTES * 1024 * 1024;

const readBody = promisify(express.raw({ type: BYTES, limit: LARGEST_BYTES, inflate: false }));

export function importRoutes(services: Services): Router {
  let present = 0;
  let queue: Promise<unknown> = Promise.resolve();

  async function take(request: Request, response: Response): Promise<Imported | Refusal> {
    const account = await accountOf({ input: null, request, response }, services.store);
    if (!account) return refuse("signed-out");
    if (request.get("Content-Type") !== BYTES) return refuse("malformed", `Send the file as ${BYTES}.`);
    if (Number(request.get("Content-Length")) > LARGEST_BYTES)
      return refusalOf({ flaw: "too-large", message: `A file may have ${LARGEST_BYTES} bytes.` });
    if (present >= MOST_AT_ONCE) return refuse("busy");
    present++;
    try {
      await readBody(request, response);
      const turn = queue.then(() => importRecording(request.body ?? Buffer.alloc(0), account.id, services));
      queue = turn.catch(() => {});
      return await turn;
    } finally {
      present--;
    }
  }

  return Router().post("/recordings", async (request, response) => {
    const answer = await take(request, response);
    if (isRefusal(answer)) sendRefusal(response, answer);
    else response.json(answer);
  });
}
