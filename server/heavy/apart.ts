import { type ChildProcess, fork } from "node:child_process";
import { setPriority } from "node:os";
import { shippedPath } from "../installation.ts";

/** A class opens its replays together, so a process waits this long for more before it gives its memory back. */
const IDLE_MS = 20_000;
/** With too few cores, rooms get three times its share. */
const NICENESS = 5;

export type Bounds<Result> = {
  seconds: number;
  megabytes: number;
  /** How long the process waits for another call. */
  idleMs?: number;
  /** The result of a call that goes past either. Without it, such a call fails. */
  beyond?(bounds: string): Result;
};

export type Call = { module: string; name: string; values: unknown[] };
export type Answer = { result: unknown } | { failure: unknown };

/**
 * The same function in a process of its own, one call at a time. `module` is the URL of the module that exports it
 * under its own name. Values and results are cloned. It is no thread, because a thread that runs out of memory inside
 * `JSON.parse` ends the whole server.
 */
export function apart<Values extends unknown[], Result>(
  module: string,
  task: (...values: Values) => Result | Promise<Result>,
  { seconds, megabytes, idleMs = IDLE_MS, beyond }: Bounds<NoInfer<Result>>,
): (...values: Values) => Promise<Result> {
  // Node loads only built code. Tests that read the sources run the task in place.
  if (module.endsWith(".ts")) return async (...values) => task(...values);

  let kept: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function call(values: Values): Promise<Result> {
    clearTimeout(idle);
    const child = kept?.connected && !kept.killed ? kept : start(megabytes);
    kept = child;
    const answer = await ask(child, { module, name: task.name, values }, seconds).finally(() => {
      idle = setTimeout(() => child.kill(), idleMs).unref();
    });
    if (answer && "result" in answer) return answer.result as Result;
    if (answer) throw answer.failure;
    const bounds = `${seconds} s and ${megabytes} MB`;
    if (beyond) return beyond(bounds);
    throw new Error(`${task.name} needs more than ${bounds}.`);
  }

  return (...values) => {
    const turn = queue.then(() => call(values));
    queue = turn.catch(() => {});
    return turn;
  };
}

/** It keeps no server from exiting, and ends by itself once the server has gone. */
function start(megabytes: number): ChildProcess {
  const child = fork(shippedPath("dist/server/heavy/apart-process.js"), {
    execArgv: [`--max-old-space-size=${megabytes}`],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  child.once("spawn", () => {
    try {
      setPriority(child.pid as number, NICENESS);
    } catch {
      // The server's own priority is lower still, and the process has that.
    }
  });
  child.unref();
  child.channel?.unref();
  return child;
}

/** Undefined when the process was stopped: by us for its time, or by Node or the system for its memory. */
function ask(child: ChildProcess, call: Call, seconds: number): Promise<Answer | undefined> {
  const limit = setTimeout(() => child.kill("SIGKILL"), seconds * 1000);
  return new Promise<Answer | undefined>((resolve, reject) => {
    child.once("message", resolve).once("error", reject);
    child.once("exit", (code) =>
      code === 1 ? reject(new Error(`The process for ${call.name} failed.`)) : resolve(undefined),
    );
    // A process that dies while it is being written to says why by its exit.
    child.send(call, () => {});
  }).finally(() => {
    clearTimeout(limit);
    for (const event of ["message", "error", "exit"]) child.removeAllListeners(event);
  });
}
