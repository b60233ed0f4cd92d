import { createHash, subtle } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { Router } from "express";
import { z } from "zod";
import { LARGEST_UPLOAD_MEGABYTES, type Upload } from "../../shared/protocol/http.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { type Playable, UPLOADED } from "../games/catalogue.ts";
import { error } from "../games/reading.ts";
import { accountOf, type Exchange } from "./exchange.ts";
import { fileRoute, Inbox } from "./inbox.ts";
import type { Services } from "./services.ts";

const LONGEST_NAME = 60;

const query = z.object({ scenario: z.string(), name: z.string().min(1).max(255) });

/** A player's own file, put into a scenario. It is kept only as part of the scenario that it makes, which is not listed. */
export function uploadRoutes({ catalogue, adapt, store, limits, guests }: Services): Router {
  const inbox = new Inbox({ megabytes: LARGEST_UPLOAD_MEGABYTES, mostAtOnce: 6 });

  async function read({ game, scenario, hash }: Playable, name: string, bytes: Buffer): Promise<Upload> {
    // Unlike `createHash`, this leaves the rooms' thread.
    const content = Buffer.from(await subtle.digest("SHA-256", bytes));
    const id = UPLOADED + createHash("sha256").update(hash).update(name).update(content).digest("hex").slice(0, 32);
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

  async function take(exchange: Exchange<unknown>): Promise<Upload | Refusal> {
    const parsed = query.safeParse(exchange.request.query);
    if (!parsed.success) return refuse("malformed", z.prettifyError(parsed.error));
    const base = catalogue.recall(parsed.data.scenario);
    if (!base) return refuse("unknown-scenario");
    if (!base.game.uploads) return refuse("not-allowed");
    const { name, ext } = parse(parsed.data.name);
    const { extensions } = base.game.uploads;
    if (!extensions.includes(ext.toLowerCase())) {
      const problem = error(`This kind of file is not taken. Its name must end in one of: ${extensions.join(", ")}.`);
      return { kind: "unknown", found: {}, problems: [problem], scenario: null };
    }
    if (!guests && !(await accountOf(exchange, store))) return refuse("no-guests");
    const limited = await limits.spend("uploads", exchange);
    if (limited) return limited;
    const plainName = name.replace(/[^\p{L}\p{N} _-]/gu, " ").slice(0, LONGEST_NAME) + ext;
    return inbox.take(exchange, (bytes) => read(base, plainName, bytes));
  }

  return Router().post("/uploads", fileRoute(take));
}
