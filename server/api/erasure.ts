import { Router } from "express";
import { z } from "zod";
import { isRefusal, refuse } from "../../shared/refusal.ts";
import type { Subject } from "../store/erasure.ts";
import { asInstructor, byId, teacherOfClass } from "./access.ts";
import { accountOf, type Exchange, route } from "./exchange.ts";
import { SCOPES } from "./scopes.ts";
import type { Services } from "./services.ts";

export function erasureRoutes({ store, keeper }: Services): Router {
  async function erase(subject: Subject) {
    await keeper.aside(await store.erasure.liveAround(subject), () => store.erasure.erase(subject));
    return { ok: true };
  }

  async function eraseLearner(exchange: Exchange<unknown>, learner: string) {
    const account = await accountOf(exchange, store);
    const classId = account && z.uuid().safeParse(learner).success ? await store.erasure.classOf(learner) : null;
    const granted = await teacherOfClass(account, classId ?? "", store);
    return isRefusal(granted) ? granted : erase({ learner });
  }

  const router = Router()
    .post(
      "/learners/:id/erase",
      route(byId, (exchange) => eraseLearner(exchange, exchange.input.id)),
    )
    .get(
      "/sessions/:id/people",
      route(byId, async (exchange) => {
        const granted = await asInstructor(exchange, store);
        return isRefusal(granted) ? granted : store.erasure.people(exchange.input.id);
      }),
    )
    .post(
      "/sessions/:id/erase",
      route(byId.extend({ player: z.int() }), async (exchange) => {
        const granted = await asInstructor(exchange, store);
        if (isRefusal(granted)) return granted;
        const { id, player } = exchange.input;
        const found = (await store.erasure.people(id)).players.find(({ number }) => number === player);
        if (!found) return refuse("not-found");
        return found.learner === null ? erase({ session: id, player }) : eraseLearner(exchange, found.learner);
      }),
    );
  for (const [kind, guard] of SCOPES) {
    router.post(
      `/${kind}/:id/delete`,
      route(byId, async (exchange) => {
        const granted = await guard(exchange, store);
        if (isRefusal(granted)) return granted;
        const scope = { kind, id: exchange.input.id };
        await keeper.aside(await store.erasure.liveWithin(scope), () => store.erasure.delete(scope));
        return { ok: true };
      }),
    );
  }
  return router;
}
