import type { IncomingMessage } from "node:http";

export type OriginCheck = (request: IncomingMessage) => boolean;

/**
 * Whether a request comes from one of our own pages, or from a program, which sends no `Origin`. Browsers send our
 * cookies from any page of the same site, and a page can forge none of these headers.
 */
export function originCheck(origins: readonly string[]): OriginCheck {
  return ({ headers }) => {
    const { origin } = headers;
    if (origin === undefined || origins.includes(origin) || headers["sec-fetch-site"] === "same-origin") return true;
    return URL.canParse(origin) && [headers.host, headers["x-forwarded-host"]].includes(new URL(origin).host);
  };
}
