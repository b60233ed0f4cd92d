import type { RouteObject } from "react-router";

export const CLASSES_ROUTES: RouteObject[] = [
  { path: "/classes/:id", lazy: () => import("./class.tsx") },
  { path: "/classes/:id/links", lazy: () => import("./slips.tsx") },
  { path: "/me", lazy: () => import("./me.tsx") },
];
