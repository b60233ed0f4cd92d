import { defineConfig } from "@playwright/test";
import { CLASSROOM_HOST } from "./e2e/classroom.ts";
import { find } from "./server/testing/needs.ts";

/** These paint little or nothing in 3D: see `painted` in `e2e/classroom.ts`. */
const LIGHT = [
  "arena",
  "camp",
  "competition",
  "faults",
  "hide-and-seek",
  "home",
  "joining",
  "lesson",
  "outing",
  "own-home",
  "saved-game",
  "story",
  "studio-case",
  "studio",
  "studio-tree",
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  // The light tests mostly wait for game time, two at once. The others paint in 3D or race against NPCs, so they run alone.
  workers: 2,
  projects: [
    { name: "light", testMatch: LIGHT, fullyParallel: true },
    { name: "3D", workers: 1, testIgnore: LIGHT, dependencies: ["light"] },
  ],
  // The limits only guard against a hang.
  timeout: 8 * 60_000,
  expect: { timeout: 60_000 },
  // NPCs do not wait for a stalled browser. A test that passes only the second time is listed as flaky.
  retries: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: find("chromium"),
      args: [
        "--disable-gpu",
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`,
      ],
    },
  },
});
