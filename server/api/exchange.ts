import { createHash, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { parse } from "cookie";
import type { Request, RequestHandler, Response } from "express";
import { type ZodType, z } from "zod";
import type { Account } from "../../shared/protocol/http.ts";
import { isTooDeep, TOO_DEEP } from "../../shared/protocol/nesting.ts";
import { normalCode } from "../../shared/protocol/session.ts";
import { isRefusal, type Reason, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Store } from "../store/store.ts";

const DEVICE_COOKIE = "understudy.device";
/** The longest that browsers keep a cookie. */
const DEVICE_DAYS = 400;

/** It is not empty, because a row whose device has been forgotten is. */
const NO_COOKIE = "no cookie";

const STATUS: Partial<Record<string, number>> = {
  malformed: 400,
  "signed-out": 401,
  "wrong-password": 401,
  "not-allowed": 403,
  "not-ended": 403,
  "not-joined": 403,
  removed: 403,
  "not-found": 404,
  "unknown-code": 404,
  "unknown-scenario": 404,
  "unknown-seat": 404,
  "unknown-setting": 404,
  "link-used": 410,
  "too-large": 413,
  "no-guests": 401,
  "foreign-origin": 403,
  "too-many": 429,
  busy: 503,
  "database-away": 503,
  "server-error": 500,
} satisfies Partial<Record<Reason, number>>;
const CONFLICT = 409;

export function sendRefusal(response: Response, refusal: Refusal): void {
  response.status(STATUS[refusal.refused] ?? CONFLICT).json(refusal);
}

/** The `:code` of a route, as someone typed it. What could be no code becomes one that nothing has. */
export const byCode = z.object({
  code: z
    .string()
    .max(40)
    .transform(normalCode)
    .transform((code) => (/^[A-Z0-9]+$/.test(code) ? code : "")),
});

export type Exchange<Input> = { input: Input; request: Request; response: Response };

/**
 * A route whose path parameters, query and JSON body are parsed together by one schema. It answers with what its
 * handler returns: a refusal, gzipped JSON as bytes, or any other value as JSON.
 */
export function route<Input>(
  schema: ZodType<Input>,
  handle: (exchange: Exchange<Input>) => Promise<object>,
): RequestHandler {
  return async (request, response) => {
    // A form on another site cannot send JSON, so this keeps it from acting with our cookies.
    if (request.method === "POST" && !request.is("json"))
      return sendRefusal(response, refuse("malformed", "Send a JSON body."));
    if (!Buffer.isBuffer(request.body) && isTooDeep(request.body)) return sendRefusal(response, TOO_DEEP);
    const parsed = schema.safeParse({ ...request.query, ...request.body, ...request.params });
    if (!parsed.success) return sendRefusal(response, refuse("malformed", z.prettifyError(parsed.error)));
    const result = await handle({ input: parsed.data, request, response });
    if (isRefusal(result)) sendRefusal(response, result);
    else if (!(result instanceof Uint8Array)) response.json(result);
    else if (request.acceptsEncodings("gzip")) response.type("json").set("Content-Encoding", "gzip").end(result);
    else response.type("json").end(await promisify(gunzip)(result));
  };
}

/**
 * Who a player is: a hash of a random cookie, which each use renews. A browser that has never joined gets a value that
 * matches no player.
 */
export function deviceOf({ request, response }: Exchange<unknown>): string {
  const secret = secretOf(request);
  return secret ? keep(secret, response) : NO_COOKIE;
}

/**
 * Like `deviceOf`, but gives a cookie to a browser that has none. Only joining does so: if a page's other requests did
 * too, a late answer to one of them would replace the cookie that holds the seat.
 */
export function enrolDevice({ request, response }: Exchange<unknown>): string {
  return keep(secretOf(request) || randomBytes(24).toString("base64url"), response);
}

function keep(secret: string, response: Response): string {
  response.cookie(DEVICE_COOKIE, secret, {
    httpOnly: true,
    secure: response.req.secure,
    sameSite: "lax",
    maxAge: DEVICE_DAYS * 24 * 60 * 60 * 1000,
  });
  return hashOf(secret);
}

/** Like `deviceOf`, for a request that gets no HTTP answer. */
export function deviceIn(request: Pick<Request, "headers">): string {
  const secret = secretOf(request);
  return secret ? hashOf(secret) : NO_COOKIE;
}

function secretOf(request: Pick<Request, "headers">): string | undefined {
  return parse(request.headers.cookie ?? "")[DEVICE_COOKIE];
}

function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function accountOf({ request }: Exchange<unknown>, store: Store): Promise<Account | null> {
  return store.accounts.whoIs(request.headers.cookie ?? "");
}
