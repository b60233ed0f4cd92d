import { Router } from "express";
import { z } from "zod";
import { outcomeForPlayers } from "../../shared/recording/playback.ts";
import { isRefusal, refuse } from "../../shared/refusal.ts";
import { asReviewer, byId } from "./access.ts";
import { accountOf, deviceOf, route } from "./exchange.ts";
import type { Services } from "./services.ts";

const page = z.object({ after: z.uuid().optional() });

export function reviewRoutes({ store, desk }: Services): Router {
  return Router()
    .get(
      "/device/sessions",
      route(page, (exchange) => store.archive.playedOn(deviceOf(exchange), exchange.input.after)),
    )
    .get(
      "/device/unfinished",
      route(page, (exchange) => store.archive.unfinishedOn(deviceOf(exchange), exchange.input.after)),
    )
    .get(
      "/sessions",
      route(page, async (exchange) => {
        const account = await accountOf(exchange, store);
        return account ? store.archive.taughtBy(account, exchange.input.after) : refuse("signed-out");
      }),
    )
    .get(
      "/sessions/:id/outcome",
      route(byId, async (exchange) => {
        const granted = await asReviewer(exchange, store);
        if (isRefusal(granted)) return granted;
        if (!granted.outcome) return refuse("not-ended");
        return granted.instructor ? granted.outcome : outcomeForPlayers(granted.outcome);
      }),
    )
    .get(
      "/sessions/:id/debrief",
      route(byId, async (exchange) => {
        const granted = await asReviewer(exchange, store);
        return isRefusal(granted) ? granted : store.archive.report(exchange.input.id, granted.instructor);
      }),
    )
    .get(
      "/sessions/:id/replay",
      route(byId, async (exchange) => {
        const granted = await asReviewer(exchange, store);
        if (isRefusal(granted)) return granted;
        // Its latest frames are in memory, or after a crash have yet to be drawn from its inputs.
        if (granted.phase !== "ended") await desk.flush(exchange.input.id);
        return store.archive.replay(exchange.input.id, granted.instructor);
      }),
    )
    .post(
      "/sessions/:id/end",
      route(byId, async (exchange) => {
        const granted = await asReviewer(exchange, store);
        if (isRefusal(granted)) return granted;
        if (granted.phase === "ended") return refuse("ended");
        return desk.order(exchange.input.id, { type: "end" });
      }),
    );
}
