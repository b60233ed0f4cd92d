import { promisify } from "node:util";
import express, { type Request, type RequestHandler, type Response } from "express";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { type Exchange, sendRefusal } from "./exchange.ts";

/** A form on another site cannot send this type. */
const BYTES = "application/octet-stream";

/** Like `route`, for a POST whose body is a file. The handler reads that through an `Inbox`, once it knows the caller. */
export function fileRoute<Params>(handle: (exchange: Exchange<Params>) => Promise<object>): RequestHandler {
  return async (request, response) => {
    const answer = await handle({ input: request.params as Params, request, response });
    if (isRefusal(answer)) sendRefusal(response, answer);
    else response.json(answer);
  };
}

/** Takes the files of one route. Each waits its turn in memory, so only so many are let in. */
export class Inbox {
  readonly #readBody: (request: Request, response: Response) => Promise<void>;
  #room: number;

  constructor({ megabytes, mostAtOnce }: { megabytes: number; mostAtOnce: number }) {
    this.#readBody = promisify(express.raw({ type: BYTES, limit: megabytes * 1024 * 1024, inflate: false }));
    this.#room = mostAtOnce;
  }

  async take<Answer>(
    { request, response }: Exchange<unknown>,
    use: (bytes: Buffer) => Promise<Answer>,
  ): Promise<Answer | Refusal> {
    if (request.get("Content-Type") !== BYTES) return refuse("malformed", `Send the file as ${BYTES}.`);
    if (this.#room === 0) return refuse("busy");
    this.#room--;
    try {
      await this.#readBody(request, response);
      return await use(request.body ?? Buffer.alloc(0));
    } finally {
      this.#room++;
    }
  }
}
