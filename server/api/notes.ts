import { Router } from "express";
import type { Services } from "./services.ts";

export function noteRoutes(_services: Services): Router {
  return Router();
}
