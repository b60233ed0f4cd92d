import { setTimeout as delay } from "node:timers/promises";
import { Router } from "express";
import type { Services } from "./services.ts";

const ANSWER_WITHIN_MS = 2_000;

/** `/healthz` says that the process serves, and `/readyz` that what it relies on does too. */
export function healthRoutes({ store, host, isRedisReady, metrics, metricsToken }: Services): Router {
  // Probes share one query, so that they do not pile up behind a database that hangs.
  let probe: Promise<boolean> | undefined;
  const isWritable = () => {
    probe ??= store.sessions
      .isWritable()
      .catch(() => false)
      .finally(() => (probe = undefined));
    return Promise.race([probe, delay(ANSWER_WITHIN_MS, false, { ref: false })]);
  };
  return Router()
    .get("/healthz", (_request, response) => void response.json({ ok: true }))
    .get("/readyz", async (_request, response) => {
      const parts = {
        database: !host.isStalled && (await isWritable()),
        ...(isRedisReady && { redis: isRedisReady() }),
      };
      const ok = Object.values(parts).every(Boolean);
      response
        .status(ok ? 200 : 503)
        .set("Cache-Control", "no-store")
        .json({ ok, ...parts });
    })
    .get("/metrics", metrics.page(host, metricsToken));
}
