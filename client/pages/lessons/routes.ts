import type { RouteObject } from "react-router";

export const LESSONS_ROUTES: RouteObject[] = [
  { path: "/class/:code", lazy: () => import("./door.tsx") },
  { path: "/classes/:id/launch", lazy: () => import("./launch.tsx") },
  { path: "/lessons/:id", lazy: () => import("./wall/wall.tsx") },
  { path: "/lessons/:id/code", lazy: () => import("./projector.tsx") },
  { path: "/lessons/:id/answers", lazy: () => import("./answers.tsx") },
];
