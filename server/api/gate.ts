import type { RequestHandler } from "express";
import { refuse } from "../../shared/refusal.ts";
import { sendRefusal } from "./exchange.ts";
import type { Services } from "./services.ts";

/** Ten for each learner of a class of 200. Each waits in memory for the database. */
export const MOST_REQUESTS_AT_ONCE = 2_000;

/** What every request to the API passes before its body is read. */
export function gate({ isOwnOrigin, metrics }: Services): RequestHandler {
  let underWay = 0;
  return (request, response, next) => {
    response.set("Cache-Control", "no-store");
    if (!isOwnOrigin(request))
      return sendRefusal(response, refuse("foreign-origin", "Have the proxy pass the Host header, or give --origin."));
    if (underWay >= MOST_REQUESTS_AT_ONCE) {
      metrics.refused("requests");
      return sendRefusal(response, refuse("busy"));
    }
    underWay++;
    response.once("close", () => underWay--);
    next();
  };
}
