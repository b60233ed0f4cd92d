import { Router } from "express";
import { z } from "zod";
import type { Account } from "../../../shared/protocol/http.ts";
import { type SavedDraft, WORK_EXTENSION, type Work } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import { asCopy, titleOf } from "../../../shared/script.ts";
import { workFile } from "../../games/works/file.ts";
import { packWork, unpackWork } from "../../studio/packing.ts";
import { byId } from "../access.ts";
import { download } from "../downloads.ts";
import { accountOf, route } from "../exchange.ts";
import type { Services } from "../services.ts";
import { asAuthor, bytesRoute, draftOf, workRoute } from "./authors.ts";

const origin = z.union([z.object({ scenario: z.string() }), z.object({ game: z.string() })], {
  error: "Give a `scenario` to copy, or a `game` to start from nothing.",
});
const revision = z.coerce.number().pipe(z.int32().min(0));
const save = byId.extend({ base: revision, revision, writer: z.string().regex(/^[\w-]{1,64}$/) });

/** Starting, saving and exporting drafts. */
export function workRoutes(services: Services): Router {
  const { store, workshop } = services;

  async function create(author: Account, work: Work | Refusal): Promise<{ id: string } | Refusal> {
    const packed = isRefusal(work) ? work : await packWork(work);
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
        if ("game" in from) return create(author, await workshop("blank", from.game));
        const shipped = await workshop("shipped", from.scenario);
        return create(author, isRefusal(shipped) ? shipped : asCopy(shipped));
      }),
    )
    .post(
      "/studio/works",
      workRoute(services, z.object({}), (work, _, author) => create(author, work)),
    )
    .post(
      "/studio/imports",
      bytesRoute(services, z.object({ name: z.string().min(1).max(255) }), async (bytes, { name }, author) =>
        create(author, await workshop("uploaded", name, bytes)),
      ),
    )
    .get(
      "/works/:id",
      route(byId, async (exchange): Promise<SavedDraft | Refusal> => {
        const draft = await draftOf(exchange, store);
        if (isRefusal(draft)) return draft;
        return { id: draft.id, work: await unpackWork(draft.body), revision: draft.revision, writer: draft.writer };
      }),
    )
    .post(
      "/works/:id/draft",
      workRoute(services, save, async (work, { id, ...save }) => {
        const packed = await packWork(work);
        return isRefusal(packed) ? packed : store.works.save(id, save, packed);
      }),
    )
    .get(
      "/works/:id/file",
      download(byId, async (exchange) => {
        const draft = await draftOf(exchange, store);
        if (isRefusal(draft)) return draft;
        const work = await unpackWork(draft.body);
        return { subject: titleOf(work.script).en, extension: WORK_EXTENSION, content: [workFile(work)] };
      }),
    )
    .post(
      "/works/:id/copies",
      route(byId, async (exchange) => {
        const draft = await draftOf(exchange, store);
        return isRefusal(draft) ? draft : create(draft.author, asCopy(await unpackWork(draft.body)));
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
