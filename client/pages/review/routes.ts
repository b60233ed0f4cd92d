import type { RouteObject } from "react-router";

export const REVIEW_ROUTES: RouteObject[] = [
  { path: "/guided/:id", lazy: () => import("../guided/guided.tsx") },
  { path: "/lessons/:id/debrief", lazy: () => import("../guided/class-debrief.tsx") },
  { path: "/compare/:id", lazy: () => import("../branches/compare.tsx") },
];
