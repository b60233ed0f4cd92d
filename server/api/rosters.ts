import { Router } from "express";
import { z } from "zod";
import { personSchema } from "../../shared/protocol/classes.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { asClassTeacher, byId } from "./access.ts";
import { route } from "./exchange.ts";
import type { Services } from "./services.ts";

const byLearner = byId.extend({ learner: z.uuid() });

export function rosterRoutes({ store }: Services): Router {
  return Router()
    .post(
      "/classes/:id/learners",
      route(byId.extend({ people: z.array(personSchema) }), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        if (isRefusal(teacher)) return teacher;
        const changes = await store.learners.enrol(exchange.input.id, exchange.input.people);
        return isRefusal(changes) ? changes : { changes, warnings: [] };
      }),
    )
    .post(
      "/classes/:id/learners/:learner",
      route(byLearner.extend(personSchema.shape), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        const { id, learner, ...person } = exchange.input;
        return isRefusal(teacher) ? teacher : store.learners.edit(id, learner, person);
      }),
    )
    .post(
      "/classes/:id/learners/:learner/link",
      route(byLearner, async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        return isRefusal(teacher) ? teacher : store.learners.renewLink(exchange.input.id, exchange.input.learner);
      }),
    );
}
