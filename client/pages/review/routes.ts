import type { RouteObject } from "react-router";

export const REVIEW_ROUTES: RouteObject[] = [];
