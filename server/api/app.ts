import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type RequestHandler, Router } from "express";
import helmet from "helmet";
import { LARGEST_MESSAGE_BYTES } from "../../shared/protocol/messages.ts";
import { refuse } from "../../shared/refusal.ts";
import { shippedPath } from "../installation.ts";
import { isOutage } from "../store/records.ts";
import { accountRoutes } from "./accounts.ts";
import { branchRoutes } from "./branches.ts";
import { classRoutes } from "./classes.ts";
import { competitionRoutes } from "./competitions/competitions.ts";
import { sendRefusal } from "./exchange.ts";
import { gate } from "./gate.ts";
import { healthRoutes } from "./health.ts";
import { lessonRoutes } from "./lessons.ts";
import { noteRoutes } from "./notes.ts";
import { playRoutes } from "./play.ts";
import { recordRoutes } from "./records.ts";
import { reviewRoutes } from "./review.ts";
import type { Services } from "./services.ts";
import { studioRoutes } from "./studio/studio.ts";
import { uploadRoutes } from "./uploads.ts";

const PAGES = shippedPath("dist/client");
const PAYLOAD_TOO_LARGE = 413;

/** A classroom connects over plain HTTP, so nothing here may ask the browser for HTTPS. */
const headers = helmet({
  contentSecurityPolicy: {
    directives: {
      upgradeInsecureRequests: null,
      connectSrc: ["'self'"],
      imgSrc: ["'self'", "data:", "blob:"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Behind a proxy that adds TLS. Other hosts of a school's domain are none of our business. */
const hsts = helmet.strictTransportSecurity({ includeSubDomains: false });
const overHttps: RequestHandler = (request, response, next) =>
  request.secure ? hsts(request, response, next) : next();

export function apiRoutes(services: Services): Router {
  return Router().use(
    accountRoutes(services),
    playRoutes(services),
    reviewRoutes(services),
    branchRoutes(services),
    uploadRoutes(services),
    classRoutes(services),
    lessonRoutes(services),
    noteRoutes(services),
    recordRoutes(services),
    studioRoutes(services),
    competitionRoutes(services),
  );
}

export function createApp(services: Services): Express {
  const failed: ErrorRequestHandler = (err: Error & { status?: number; limit?: number }, _request, response, next) => {
    if (response.headersSent) return next(err);
    if (err.status === PAYLOAD_TOO_LARGE)
      return sendRefusal(response, refuse("too-large", `A body may have ${err.limit} bytes.`));
    if (err.status && err.status < 500)
      return sendRefusal(response, err.status === 404 ? refuse("not-found") : refuse("malformed", err.message));
    if (isOutage(err)) return sendRefusal(response, refuse("database-away"));
    services.log.error({ err }, "A request failed.");
    sendRefusal(response, refuse("server-error"));
  };

  return express()
    .set("trust proxy", services.proxies)
    .use(headers, overHttps, compression(), healthRoutes(services))
    .use(
      "/api",
      gate(services),
      express.json({ limit: LARGEST_MESSAGE_BYTES }),
      apiRoutes(services),
      (_request, response) => sendRefusal(response, refuse("not-found")),
    )
    .use("/assets", express.static(`${PAGES}/assets`, { immutable: true, maxAge: "1y", fallthrough: false }))
    .get("/{*page}", (_request, response) => response.sendFile("index.html", { root: PAGES }))
    .use(failed);
}
