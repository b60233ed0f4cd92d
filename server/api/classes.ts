import { Router } from "express";
import { z } from "zod";
import { classNameSchema } from "../../shared/protocol/classes.ts";
import { isRefusal, refuse } from "../../shared/refusal.ts";
import { asClassTeacher, byId } from "./access.ts";
import { accountOf, route } from "./exchange.ts";
import { personalRoutes } from "./personal.ts";
import { rosterRoutes } from "./rosters.ts";
import type { Services } from "./services.ts";

export function classRoutes(services: Services): Router {
  const { store } = services;
  return Router()
    .get(
      "/classes",
      route(z.object({}), async (exchange) => {
        const account = await accountOf(exchange, store);
        return account ? { classes: await store.classes.taughtBy(account.id) } : refuse("signed-out");
      }),
    )
    .post(
      "/classes",
      route(z.object({ name: classNameSchema }), async (exchange) => {
        const account = await accountOf(exchange, store);
        return account ? store.classes.create(exchange.input.name, account.id) : refuse("signed-out");
      }),
    )
    .get(
      "/classes/:id",
      route(byId, async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        return isRefusal(teacher) ? teacher : store.classes.detail(exchange.input.id);
      }),
    )
    .post(
      "/classes/:id/name",
      route(byId.extend({ name: classNameSchema }), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        if (isRefusal(teacher)) return teacher;
        await store.classes.rename(exchange.input.id, exchange.input.name);
        return { ok: true };
      }),
    )
    .post(
      "/classes/:id/invitations",
      route(byId, async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        return isRefusal(teacher) ? teacher : { token: await store.accounts.invite(false, exchange.input.id) };
      }),
    )
    .post(
      "/classes/:id/colleagues/:colleague/remove",
      route(byId.extend({ colleague: byId.shape.id }), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        return isRefusal(teacher) ? teacher : store.classes.removeTeacher(exchange.input.id, exchange.input.colleague);
      }),
    )
    .use(rosterRoutes(services), personalRoutes(services));
}
