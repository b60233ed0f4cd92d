import type { RouteObject } from "react-router";

export const STUDIO_ROUTES: RouteObject[] = [
  { path: "/studio", lazy: () => import("./shelf.tsx") },
  { path: "/studio/:id", lazy: () => import("./bench.tsx") },
];
