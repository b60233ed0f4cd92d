import { randomUUID } from "node:crypto";
import { Router } from "express";
import { z } from "zod";
import { VERSION } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import type { StoredVersion } from "../../store/versions.ts";
import { answerWith } from "../../studio/packing.ts";
import { asClassTeacher, byId, isId, teacherOfClass } from "../access.ts";
import { accountOf, type Exchange, route } from "../exchange.ts";
import type { Services } from "../services.ts";
import { asAuthor, draftOf } from "./authors.ts";

const publication = byId.extend({ class: z.string().max(100), revision: z.int().optional() });

/** Publishing a draft to a class, and what was published. */
export function versionRoutes({ store, repertoire }: Services): Router {
  async function ownVersion(exchange: Exchange<{ id: string }>): Promise<StoredVersion | Refusal> {
    const account = await accountOf(exchange, store);
    if (!account) return refuse("signed-out");
    const version = isId(exchange.input.id) ? await store.versions.find(exchange.input.id) : null;
    return version?.authorId === account.id ? version : refuse("not-found");
  }

  async function publish(exchange: Exchange<z.output<typeof publication>>) {
    const draft = await draftOf(exchange, store);
    if (isRefusal(draft)) return draft;
    const { class: classId, revision = draft.revision } = exchange.input;
    const teacher = await teacherOfClass(draft.author, classId, store);
    if (isRefusal(teacher)) return teacher;
    if (revision !== draft.revision) return refuse("changed-elsewhere");
    const id = randomUUID();
    const playable = await repertoire.load(draft.body, VERSION + id);
    if (isRefusal(playable)) return playable;
    return store.versions.add({ id, workId: draft.id, classId, revision, body: draft.body }, playable.rules.briefing);
  }

  return Router()
    .post("/works/:id/versions", route(publication, publish))
    .get(
      "/works/:id/versions",
      route(byId, async (exchange) => {
        const author = await asAuthor(exchange, store);
        return isRefusal(author) ? author : { versions: await store.versions.of(exchange.input.id) };
      }),
    )
    .get(
      "/versions/:id",
      route(byId, async (exchange) => {
        const version = await ownVersion(exchange);
        return isRefusal(version) ? version : answerWith(version.body);
      }),
    )
    .post(
      "/versions/:id/withdraw",
      route(byId, async (exchange) => {
        const version = await ownVersion(exchange);
        return isRefusal(version) ? version : store.versions.withdraw(exchange.input.id);
      }),
    )
    .get(
      "/classes/:id/scenarios",
      route(byId, async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        return isRefusal(teacher) ? teacher : { published: await store.versions.offeredTo(exchange.input.id) };
      }),
    );
}
