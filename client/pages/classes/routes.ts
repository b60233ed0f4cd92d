import type { RouteObject } from "react-router";

export const CLASSES_ROUTES: RouteObject[] = [];
