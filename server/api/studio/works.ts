import { Router } from "express";
import { z } from "zod";
import type { Account } from "../../../shared/protocol/http.ts";
import type { SavedDraft } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import type { PackedWork } from "../../store/works.ts";
import { answerWith } from "../../studio/packing.ts";
import { byId } from "../access.ts";
import { download } from "../downloads.ts";
import { accountOf, route } from "../exchange.ts";
import type { Services } from "../services.ts";
import { asAuthor, bytesRoute, draftOf } from "./authors.ts";

const origin = z.union([z.object({ scenario: z.string() }), z.object({ game: z.string() })], {
  error: "Give a `scenario` to copy, or a `game` to start from nothing.",
});
const revision = z.coerce.number().pipe(z.int32().min(0));
const save = byId.extend({ base: revision, revision, writer: z.string().regex(/^[\w-]{1,64}$/) });

/** Starting, saving and exporting drafts. */
export function workRoutes(services: Services): Router {
  const { store, workshop } = services;

  async function create(author: Account, packed: PackedWork | Refusal): Promise<{ id: string } | Refusal> {
    return isRefusal(packed) ? packed : store.works.create(author.id, packed);
  }

  return Router()
    .post(
      "/works",
      route(z.looseObject({}), async (exchange) => {
        const author = await accountOf(exchange, store);
        if (!author) return refuse("signed-out");
        const { data: from, error } = origin.safeParse(exchange.input);
        if (!from) return refuse("malformed", z.prettifyError(error));
        return create(
          author,
          await ("game" in from ? workshop("blank", from.game) : workshop("shipped", from.scenario)),
        );
      }),
    )
    .post(
      "/studio/works",
      bytesRoute(services, z.object({}), async (json, _, author) => create(author, await workshop("sent", json))),
    )
    .post(
      "/studio/imports",
      bytesRoute(services, z.object({ name: z.string().min(1).max(255) }), async (bytes, { name }, author) =>
        create(author, await workshop("uploaded", name, bytes)),
      ),
    )
    .get(
      "/works/:id",
      route(byId, async (exchange) => {
        const draft = await draftOf(exchange, store);
        if (isRefusal(draft)) return draft;
        const { id, body, revision, writer } = draft;
        return answerWith(body, { id, revision, writer } satisfies Omit<SavedDraft, "work">);
      }),
    )
    .post(
      "/works/:id/draft",
      bytesRoute(services, save, async (json, { id, ...save }) => {
        const packed = await workshop("sent", json);
        return isRefusal(packed) ? packed : store.works.save(id, save, packed);
      }),
    )
    .get(
      "/works/:id/file",
      download(byId, async (exchange) => {
        const draft = await draftOf(exchange, store);
        return isRefusal(draft) ? draft : workshop("exported", draft.body);
      }),
    )
    .post(
      "/works/:id/copies",
      route(byId, async (exchange) => {
        const draft = await draftOf(exchange, store);
        return isRefusal(draft) ? draft : create(draft.author, await workshop("copied", draft.body));
      }),
    )
    .post(
      "/works/:id/delete",
      route(byId, async (exchange) => {
        const author = await asAuthor(exchange, store);
        return isRefusal(author) ? author : store.works.remove(exchange.input.id);
      }),
    );
}
