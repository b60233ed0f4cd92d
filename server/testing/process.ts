import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { shippedPath } from "../installation.ts";
import { prepareDataFolder } from "./data-folder.ts";

export const BUILT_COMMAND = shippedPath("dist/server/cli/main.js");
/** Games make much short-lived garbage, and no test's database lives long enough to repay optimising its WebAssembly. */
export const NODE_FLAGS = ["--min-semi-space-size=32", "--liftoff-only"];

export type ServeSettings = {
  data: string;
  port?: number;
  args?: string[];
  env?: Record<string, string>;
  /** An installed `understudy` to run in place of this checkout's. It makes its own database, as on a first start. */
  command?: string;
};

export type ServerProcess = {
  address: string;
  port: number;
  /** Null once the data folder has an account. */
  setupLink: string | null;
  signal(signal: NodeJS.Signals): void;
  /** Resolves when the process has gone. Stopping twice does no harm. */
  stop(signal?: NodeJS.Signals): Promise<{ code: number | null; stderr: string }>;
};

/** The environment of a command under test. It never inherits a developer's own database. */
export function environment(added: Record<string, string> = {}): NodeJS.ProcessEnv {
  const { DATABASE_URL: _, REDIS_URL: __, ...inherited } = process.env;
  return { ...inherited, ...added };
}

/** Starts the built server on loopback. To restart it, stop it and call this with the same `data` and its `port`. */
export async function serve({ data, port = 0, args = [], env, command }: ServeSettings): Promise<ServerProcess> {
  if (!command && !env?.DATABASE_URL) await prepareDataFolder(data);
  const flags = ["serve", "--json", "--data", data, "--port", String(port), ...args];
  const child = spawn(command ?? process.execPath, command ? flags : [...NODE_FLAGS, BUILT_COMMAND, ...flags], {
    env: environment(env),
    stdio: ["ignore", "pipe", "pipe"],
  });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    stderr += text;
  });
  const leaveNoOrphan = () => child.kill("SIGKILL");
  process.once("exit", leaveNoOrphan);
  const closed = once(child, "close").then(([code]) => {
    process.off("exit", leaveNoOrphan);
    return { code: code as number | null, stderr };
  });

  const first = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  if ("code" in first) throw new Error(`The server exited with code ${first.code}: ${first.stderr}`);
  const { address, setupLink } = JSON.parse(first[0]) as Pick<ServerProcess, "address" | "setupLink">;
  return {
    address,
    port: Number(new URL(address).port),
    setupLink,
    signal: (signal) => void child.kill(signal),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return closed;
    },
  };
}
