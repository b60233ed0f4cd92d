import { Router } from "express";
import type { Services } from "./services.ts";

export function recordRoutes(_services: Services): Router {
  return Router();
}
