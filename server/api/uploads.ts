import { createHash } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { promisify } from "node:util";
import express, { type Request, type Response, Router } from "express";
import { z } from "zod";
import { LARGEST_UPLOAD_MEGABYTES, type Upload } from "../../shared/protocol/http.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { type Playable, UPLOADED } from "../games/catalogue.ts";
import { error } from "../games/reading.ts";
import { accountOf, sendRefusal } from "./exchange.ts";
import type { Services } from "./services.ts";

/** A form on another site cannot send this type. */
const BYTES = "application/octet-stream";
/** Each waits its turn in memory. */
const MOST_AT_ONCE = 6;
const LONGEST_NAME = 60;

const query = z.object({ scenario: z.string(), name: z.string().min(1).max(255) });
const readBody = promisify(express.raw({ type: BYTES, limit: LARGEST_UPLOAD_MEGABYTES * 1024 * 1024, inflate: false }));

/** A player's own file, put into a scenario. It is kept only as part of the scenario that it makes, which is not listed. */
export function uploadRoutes({ catalogue, adapt, store, limits, guests }: Services): Router {
  let present = 0;
  let queue: Promise<unknown> = Promise.resolve();

  async function read({ game, scenario, hash }: Playable, name: string, bytes: Buffer): Promise<Upload> {
    const id = UPLOADED + createHash("sha256").update(hash).update(name).update(bytes).digest("hex").slice(0, 32);
    const folder = await mkdtemp(join(tmpdir(), "understudy-upload-"));
    try {
      const file = join(folder, name);
      await writeFile(file, bytes);
      const { kind, found, problems, scenario: adapted } = await adapt(game, { scenario, file, id });
      return {
        kind,
        found,
        problems,
        scenario: adapted === undefined ? null : catalogue.load(game, adapted).rules.briefing.id,
      };
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async function take(request: Request, response: Response): Promise<Upload | Refusal> {
    const parsed = query.safeParse(request.query);
    if (!parsed.success) return refuse("malformed", z.prettifyError(parsed.error));
    if (request.get("Content-Type") !== BYTES) return refuse("malformed", `Send the file as ${BYTES}.`);
    const base = catalogue.recall(parsed.data.scenario);
    if (!base) return refuse("unknown-scenario");
    if (!base.game.uploads) return refuse("not-allowed");
    const { name, ext } = parse(parsed.data.name);
    const { extensions } = base.game.uploads;
    if (!extensions.includes(ext.toLowerCase())) {
      const problem = error(`This kind of file is not taken. Its name must end in one of: ${extensions.join(", ")}.`);
      return { kind: "unknown", found: {}, problems: [problem], scenario: null };
    }
    const exchange = { input: null, request, response };
    if (!guests && !(await accountOf(exchange, store))) return refuse("no-guests");
    const limited = await limits.spend("uploads", exchange);
    if (limited) return limited;
    if (present >= MOST_AT_ONCE) return refuse("busy");
    present++;
    try {
      await readBody(request, response);
      const plainName = name.replace(/[^\p{L}\p{N} _-]/gu, " ").slice(0, LONGEST_NAME) + ext;
      const turn = queue.then(() => read(base, plainName, request.body ?? Buffer.alloc(0)));
      queue = turn.catch(() => {});
      return await turn;
    } finally {
      present--;
    }
  }

  return Router().post("/uploads", async (request, response) => {
    const answer = await take(request, response);
    if (isRefusal(answer)) sendRefusal(response, answer);
    else response.json(answer);
  });
}
