import type { RouteObject } from "react-router";

export const LESSONS_ROUTES: RouteObject[] = [];
