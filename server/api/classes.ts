import { Router } from "express";
import type { Services } from "./services.ts";

export function classRoutes(_services: Services): Router {
  return Router();
}
