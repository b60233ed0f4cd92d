import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { builtModules } from "./scripts/built-modules.ts";
import { NODE_FLAGS } from "./server/testing/process.ts";

const MINUTE_MS = 60_000;
/** These open no port and no database, so one process can run many of them and load each module once. */
const PURE = ["{shared,client,server/ai,server/games}/**/*.test.{ts,tsx}"];

export default defineConfig(({ mode }) => ({
  plugins: mode === "built" || mode === "evidence" ? [builtModules] : [],
  test: {
    // A project does not inherit the mode.
    projects: [
      { extends: true, mode, test: { name: "pure", include: PURE, isolate: false } },
      { extends: true, mode, test: { name: "server", include: ["server/**/*.test.ts"], exclude: PURE } },
    ],
    server: { deps: { external: [/\/dist\/(server|shared)\//] } },
    execArgv: NODE_FLAGS,
    // Tests of real processes spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // Only a guard against a hang: no test measures speed.
    testTimeout: (mode === "evidence" ? 60 : 3) * MINUTE_MS,
    hookTimeout: 3 * MINUTE_MS,
  },
}));
