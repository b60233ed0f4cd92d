import { promisify } from "node:util";
import express, { Router } from "express";
import { z } from "zod";
import { LARGEST_ROSTER_MEGABYTES, personSchema, type RosterImport } from "../../shared/protocol/classes.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readRoster } from "../rosters/read.ts";
import { asClassTeacher, byId } from "./access.ts";
import { type Exchange, route, sendRefusal } from "./exchange.ts";
import type { Services } from "./services.ts";

/** A form on another site cannot send this type. */
const BYTES = "application/octet-stream";
const readBody = promisify(express.raw({ type: BYTES, limit: LARGEST_ROSTER_MEGABYTES * 1024 * 1024, inflate: false }));

const byLearner = byId.extend({ learner: z.uuid() });
const importing = z.object({ mode: z.enum(["merge", "preview"]).default("merge") });
const people = z.array(personSchema).refine((given) => {
  const emails = given.flatMap(({ email }) => email?.toLowerCase() ?? []);
  return new Set(emails).size === emails.length;
}, "two people have the same email");

export function rosterRoutes({ store }: Services): Router {
  /** The body is read only once the caller is known to teach the class. */
  async function takeRoster(exchange: Exchange<{ id: string }>): Promise<RosterImport | Refusal> {
    const { input, request, response } = exchange;
    const teacher = await asClassTeacher(exchange, store);
    if (isRefusal(teacher)) return teacher;
    const query = importing.safeParse(request.query);
    if (!query.success) return refuse("malformed", z.prettifyError(query.error));
    if (request.get("Content-Type") !== BYTES) return refuse("malformed", `Send the roster as ${BYTES}.`);
    await readBody(request, response);
    const { people, problems } = await readRoster(request.body ?? Buffer.alloc(0));
    const changes = await store.learners.enrol(input.id, people, query.data.mode);
    return isRefusal(changes) ? changes : { changes, problems };
  }

  return Router()
    .post("/classes/:id/roster", async (request, response) => {
      const answer = await takeRoster({ input: request.params, request, response });
      if (isRefusal(answer)) sendRefusal(response, answer);
      else response.json(answer);
    })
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
