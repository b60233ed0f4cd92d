import type { RouteObject } from "react-router";

export const COMPETITIONS_ROUTES: RouteObject[] = [
  { path: "/classes/:id/competition", lazy: () => import("./opening.tsx") },
  { path: "/competitions/:id", lazy: () => import("./competition.tsx") },
];
