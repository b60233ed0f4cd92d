import { Router } from "express";
import { z } from "zod";
import { oneLine } from "../../shared/protocol/messages.ts";
import { deviceOf, enrolDevice, route } from "./exchange.ts";
import type { Services } from "./services.ts";

/** A learner's own routes. Each answers for the calling device alone. */
export function personalRoutes({ store }: Services): Router {
  return Router()
    .post(
      "/me",
      route(z.object({ token: oneLine(100) }), (exchange) =>
        store.learners.tie(exchange.input.token, enrolDevice(exchange)),
      ),
    )
    .get(
      "/me",
      route(z.object({}), async (exchange) => ({ learners: await store.learners.on(deviceOf(exchange)) })),
    )
    .get(
      "/me/sessions",
      route(z.object({ after: z.uuid().optional() }), (exchange) =>
        store.archive.learnedOn(deviceOf(exchange), exchange.input.after),
      ),
    )
    .post(
      "/me/forget",
      route(z.object({}), async (exchange) => {
        await store.learners.forget(deviceOf(exchange));
        return { ok: true };
      }),
    );
}
