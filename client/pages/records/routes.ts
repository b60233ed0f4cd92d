import type { RouteObject } from "react-router";

export const RECORDS_ROUTES: RouteObject[] = [
  { path: "/classes/:id/results", lazy: () => import("./class-results.tsx") },
  { path: "/classes/:id/records", lazy: () => import("./class-records.tsx") },
  { path: "/lessons/:id/report", lazy: () => import("./lesson-report.tsx") },
  { path: "/instructor/records", lazy: () => import("./site-records.tsx") },
];
