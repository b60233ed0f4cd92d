import { Router } from "express";
import { z } from "zod";
import { LARGEST_ROSTER_MEGABYTES, personSchema, type RosterImport } from "../../shared/protocol/classes.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readRosterApart } from "../rosters/read.ts";
import { asClassTeacher, byId } from "./access.ts";
import { type Exchange, route } from "./exchange.ts";
import { fileRoute, Inbox } from "./inbox.ts";
import type { Services } from "./services.ts";

const byLearner = byId.extend({ learner: z.uuid() });
const importing = z.object({ mode: z.enum(["merge", "preview"]).default("merge") });
const people = z.array(personSchema).refine((given) => {
  const emails = given.flatMap(({ email }) => email?.toLowerCase() ?? []);
  return new Set(emails).size === emails.length;
}, "two people have the same email");

export function rosterRoutes({ store }: Services): Router {
  const inbox = new Inbox({ megabytes: LARGEST_ROSTER_MEGABYTES, mostAtOnce: 20 });

  /** The body is read only once the caller is known to teach the class. */
  async function takeRoster(exchange: Exchange<{ id: string }>): Promise<RosterImport | Refusal> {
    const { input, request } = exchange;
    const teacher = await asClassTeacher(exchange, store);
    if (isRefusal(teacher)) return teacher;
    const query = importing.safeParse(request.query);
    if (!query.success) return refuse("malformed", z.prettifyError(query.error));
    return inbox.take(exchange, async (bytes) => {
      const { people, problems } = await readRosterApart(bytes);
      const changes = await store.learners.enrol(input.id, people, query.data.mode);
      return isRefusal(changes) ? changes : { changes, problems };
    });
  }

  return Router()
    .post("/classes/:id/roster", fileRoute(takeRoster))
    .post(
      "/classes/:id/learners",
      route(byId.extend({ people, mode: z.enum(["merge", "add", "preview"]).default("merge") }), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        if (isRefusal(teacher)) return teacher;
        const changes = await store.learners.enrol(exchange.input.id, exchange.input.people, exchange.input.mode);
        return isRefusal(changes) ? changes : { changes, problems: [] };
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
