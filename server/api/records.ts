import { Router } from "express";
import { isRefusal } from "../../shared/refusal.ts";
import { phrasebookOf } from "../records/phrasebook.ts";
import { asClassTeacher, asLessonTeacher, byId } from "./access.ts";
import { downloadRoutes } from "./downloads.ts";
import { erasureRoutes } from "./erasure.ts";
import { route } from "./exchange.ts";
import { importRoutes } from "./imports.ts";
import { keepingRoutes } from "./keeping.ts";
import type { Services } from "./services.ts";

/** What becomes of sessions afterwards: their results, their files, and how long they are kept. */
export function recordRoutes(services: Services): Router {
  const { store, catalogue } = services;
  return Router()
    .get(
      "/classes/:id/results",
      route(byId, async (exchange) => {
        const granted = await asClassTeacher(exchange, store);
        return isRefusal(granted) ? granted : store.results.ofClass(exchange.input.id, phrasebookOf(catalogue));
      }),
    )
    .get(
      "/lessons/:id/report",
      route(byId, async (exchange) => {
        const granted = await asLessonTeacher(exchange, store);
        return isRefusal(granted) ? granted : store.results.ofLesson(exchange.input.id, phrasebookOf(catalogue));
      }),
    )
    .use(downloadRoutes(services), importRoutes(services), erasureRoutes(services), keepingRoutes(services));
}
