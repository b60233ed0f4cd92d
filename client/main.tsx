import "@fontsource-variable/atkinson-hyperlegible-next";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, Outlet, ScrollRestoration } from "react-router";
import { RouterProvider } from "react-router/dom";
import { Loading } from "./components/loading.tsx";
import { CLASSES_ROUTES } from "./pages/classes/routes.ts";
import { COMPETITIONS_ROUTES } from "./pages/competitions/routes.ts";
import * as home from "./pages/home/home.tsx";
import * as join from "./pages/join/join.tsx";
import { LESSONS_ROUTES } from "./pages/lessons/routes.ts";
import { Problem } from "./pages/problem.tsx";
import { RECORDS_ROUTES } from "./pages/records/routes.ts";
import { REVIEW_ROUTES } from "./pages/review/routes.ts";
import { STUDIO_ROUTES } from "./pages/studio/routes.ts";
import { learnAllWords, startLanguages } from "./texts/languages.ts";

await startLanguages();

/** The router gives every page that is opened afresh one key, so each would start where the last was scrolled to. */
const scrollKey = ({ key }: { key: string }) => (key === "default" ? String(performance.timeOrigin) : key);

// Only the home and join pages are in the first download.
const router = createBrowserRouter([
  {
    element: (
      <>
        <Outlet />
        <ScrollRestoration getKey={scrollKey} />
      </>
    ),
    ErrorBoundary: Problem,
    HydrateFallback: Loading,
    children: [
      { path: "/", ...home },
      { path: "/join/:code?", ...join },
      {
        lazy: () => learnAllWords().then(() => ({})),
        children: [
          { path: "/play/:code", lazy: () => import("./pages/play/play.tsx") },
          { path: "/review/:id", lazy: () => import("./pages/review/review.tsx") },
          { path: "/debrief/:id", lazy: () => import("./pages/debrief/debrief.tsx") },
          { path: "/instructor", lazy: () => import("./pages/instructor/instructor.tsx") },
          { path: "/invitation", lazy: () => import("./pages/instructor/invitation.tsx") },
          ...CLASSES_ROUTES,
          ...LESSONS_ROUTES,
          ...REVIEW_ROUTES,
          ...RECORDS_ROUTES,
          ...STUDIO_ROUTES,
          ...COMPETITIONS_ROUTES,
        ],
      },
      { path: "*", loader: () => Promise.reject({ refused: "not-found" }), element: null },
    ],
  },
]);

createRoot(document.getElementById("root") as HTMLElement).render(<RouterProvider router={router} />);
