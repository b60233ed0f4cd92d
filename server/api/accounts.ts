import { type Response, Router } from "express";
import { z } from "zod";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD, type Site } from "../../shared/protocol/http.ts";
import { nameSchema } from "../../shared/protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Cookies } from "../store/accounts.ts";
import { accountOf, route } from "./exchange.ts";
import type { Services } from "./services.ts";

const nothing = z.object({});
const token = z.string().max(100);
const email = z.string().trim().max(254);
const password = z.string().max(LONGEST_PASSWORD);

export function accountRoutes({ store, classAddress, guests, limits }: Services): Router {
  const { accounts } = store;
  return Router()
    .get(
      "/site",
      route(
        nothing,
        async (exchange): Promise<Site> => ({
          account: await accountOf(exchange, store),
          hasAccounts: await accounts.exist(),
          ...(!guests && { noGuests: true }),
          classAddress,
        }),
      ),
    )
    .post(
      "/accounts",
      route(
        z.object({
          token,
          name: nameSchema.min(1),
          email: email.pipe(z.email()),
          password: password.min(SHORTEST_PASSWORD),
        }),
        async ({ input: { token, ...details }, response }) =>
          withCookies(response, await accounts.signUp(token, details)),
      ),
    )
    .post(
      "/sign-in",
      route(z.object({ email, password }), async (exchange) => {
        const { input, response } = exchange;
        return withCookies(response, await limits.password(exchange, input.email, () => accounts.signIn(input)));
      }),
    )
    .post(
      "/sign-out",
      route(nothing, async ({ request, response }) =>
        withCookies(response, await accounts.signOut(request.headers.cookie ?? "")),
      ),
    )
    .post(
      "/invitations",
      route(nothing, async (exchange) =>
        (await accountOf(exchange, store)) ? { token: await accounts.invite(false) } : refuse("signed-out"),
      ),
    )
    .post(
      "/invitations/check",
      route(z.object({ token }), ({ input }) => accounts.invitation(input.token)),
    )
    .post(
      "/invitations/accept",
      route(z.object({ token }), async (exchange) => {
        const account = await accountOf(exchange, store);
        return account ? accounts.accept(exchange.input.token, account.id) : refuse("signed-out");
      }),
    )
    .post(
      "/password",
      route(z.object({ current: password, password: password.min(SHORTEST_PASSWORD) }), async (exchange) => {
        const { input, request, response } = exchange;
        const account = await accountOf(exchange, store);
        if (!account) return refuse("signed-out");
        const change = () => accounts.changePassword(request.headers.cookie ?? "", input.current, input.password);
        return withCookies(response, await limits.password(exchange, account.email, change));
      }),
    );
}

function withCookies(response: Response, result: Cookies | Refusal): object {
  if (isRefusal(result)) return result;
  response.append(
    "Set-Cookie",
    result.cookies.map((cookie) => (response.req.secure ? `${cookie}; Secure` : cookie)),
  );
  return { ok: true };
}
