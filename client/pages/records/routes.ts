import type { RouteObject } from "react-router";

export const RECORDS_ROUTES: RouteObject[] = [];
