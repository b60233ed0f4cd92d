import { Router } from "express";
import type { Services } from "./services.ts";

export function lessonRoutes(_services: Services): Router {
  return Router();
}
