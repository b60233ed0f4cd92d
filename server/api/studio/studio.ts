import { Router } from "express";
import { z } from "zod";
import type { Shelf } from "../../../shared/protocol/studio.ts";
import { refuse } from "../../../shared/refusal.ts";
import { formSchemaOf } from "../../games/script/editor-schema.ts";
import { importedExtensions } from "../../games/works/starting.ts";
import { withStudio } from "../../games/works/work.ts";
import { SEEDS } from "../../host/host.ts";
import { byId } from "../access.ts";
import { accountOf, route } from "../exchange.ts";
import type { Services } from "../services.ts";
import { bytesRoute } from "./authors.ts";
import { versionRoutes } from "./versions.ts";
import { workRoutes } from "./works.ts";

const seed = z.coerce.number().int().min(0).lt(SEEDS);

/** A check or a rehearsal is sent the work itself, so it needs no save, and any process can answer its next turn. */
export function studioRoutes(services: Services): Router {
  const { store, catalogue, workshop } = services;
  return Router()
    .get(
      "/studio",
      route(z.object({}), async (exchange) => {
        const account = await accountOf(exchange, store);
        if (!account) return refuse("signed-out");
        return {
          works: await store.works.of(account.id),
          games: withStudio(catalogue.games).map(({ id }) => id),
          extensions: importedExtensions(catalogue.games),
        } satisfies Shelf;
      }),
    )
    .get(
      "/studio/schemas/:id",
      route(byId, async ({ input }) => {
        const game = withStudio(catalogue.games).find(({ id }) => id === input.id);
        return game ? formSchemaOf(game.studio.schema) : refuse("not-found");
      }),
    )
    .post(
      "/studio/checks",
      bytesRoute(services, z.object({}), (work) => workshop("check", work)),
    )
    .post(
      "/studio/runs",
      bytesRoute(services, z.object({ first: seed, last: seed }), (work, { first, last }) =>
        workshop("rehearse", work, first, last),
      ),
    )
    .use(workRoutes(services), versionRoutes(services));
}
