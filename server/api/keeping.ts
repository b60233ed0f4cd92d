import { Router } from "express";
import { z } from "zod";
import type { Account } from "../../shared/protocol/http.ts";
import { type Expiring, LONGEST_RETENTION_DAYS, type SiteRecords } from "../../shared/protocol/records.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { asClassTeacher, byId } from "./access.ts";
import { accountOf, type Exchange, route } from "./exchange.ts";
import type { Services } from "./services.ts";

const days = z.int().min(1).max(LONGEST_RETENTION_DAYS);
const chosen = { days: days.nullable() };
const proposed = { days: z.string().transform(Number).pipe(days).optional() };

/** Retention periods, and how sending to the learning record store stands. */
export function keepingRoutes({ store, lrs }: Services): Router {
  const { retention } = store.erasure;

  async function asFirst(exchange: Exchange<unknown>): Promise<Account | Refusal> {
    const account = await accountOf(exchange, store);
    return account?.first ? account : refuse(account ? "not-allowed" : "signed-out");
  }

  async function preview(classId: string | null, period: number | undefined): Promise<Expiring> {
    return { sessions: await retention.wouldDelete(classId, period ?? null, new Date()) };
  }

  async function set(classId: string | null, period: number | null) {
    await retention.set(classId, period);
    return { ok: true };
  }

  return Router()
    .get(
      "/records",
      route(z.object({}), async (exchange): Promise<SiteRecords | Refusal> => {
        const account = await accountOf(exchange, store);
        if (!account) return refuse("signed-out");
        const sending = lrs && { host: new URL(lrs.statements).host, ...(await store.deliveries.standing(account)) };
        return { first: account.first, days: await retention.ofSite(), sending: sending ?? null };
      }),
    )
    .post(
      "/records/retry",
      route(z.object({}), async (exchange) => {
        const account = await accountOf(exchange, store);
        if (!account) return refuse("signed-out");
        await store.deliveries.retry(account, new Date());
        return { ok: true };
      }),
    )
    .get(
      "/records/retention",
      route(z.object(proposed), async (exchange) => {
        const granted = await asFirst(exchange);
        return isRefusal(granted) ? granted : preview(null, exchange.input.days);
      }),
    )
    .post(
      "/records/retention",
      route(z.object(chosen), async (exchange) => {
        const granted = await asFirst(exchange);
        return isRefusal(granted) ? granted : set(null, exchange.input.days);
      }),
    )
    .get(
      "/classes/:id/records",
      route(byId, async (exchange) => {
        const granted = await asClassTeacher(exchange, store);
        return isRefusal(granted) ? granted : retention.ofClass(exchange.input.id);
      }),
    )
    .get(
      "/classes/:id/retention",
      route(byId.extend(proposed), async (exchange) => {
        const granted = await asClassTeacher(exchange, store);
        return isRefusal(granted) ? granted : preview(exchange.input.id, exchange.input.days);
      }),
    )
    .post(
      "/classes/:id/retention",
      route(byId.extend(chosen), async (exchange) => {
        const granted = await asClassTeacher(exchange, store);
        return isRefusal(granted) ? granted : set(exchange.input.id, exchange.input.days);
      }),
    );
}
