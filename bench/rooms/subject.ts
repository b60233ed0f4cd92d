import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { on, once } from "node:events";
import type { Profiler } from "node:inspector";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { environment } from "../../server/testing/process.ts";

const PROBE = new URL("probe.js", import.meta.url).href;

/** In bytes. `heap` is the main thread's after a full collection, with its buffers. */
export type Memory = { heap: number; rss: number };

type Answers = {
  /** `cpuMs` is of every thread, and `busyMs` is the time that the rooms' thread was not waiting. */
  work: { cpuMs: number; busyMs: number };
  memory: Memory;
  startProfile: undefined;
  stopProfile: Profiler.Profile;
};

/** How many beats began within each number of milliseconds, in rising order. */
export type Lateness = { within: number; beats: number }[];

/** A server under measurement, in a process of its own. What it logs goes to our standard error. */
export class Subject {
  private constructor(
    readonly address: string,
    private readonly child: ChildProcess,
    private readonly token: string,
    private readonly gone: AbortSignal,
  ) {}

  static async start(file: string, args: string[], env: Record<string, string> = {}): Promise<Subject> {
    const token = randomUUID();
    const child = fork(file, args, {
      execArgv: [...(file.endsWith(".ts") ? ["--import", "tsx"] : []), "--import", PROBE],
      env: environment({ ...env, METRICS_TOKEN: token }),
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    const gone = new AbortController();
    child.on("exit", (code, signal) => gone.abort(new Error(`The server exited with ${code ?? signal}.`)));
    const [line] = await once(createInterface(child.stdout as Readable), "line", { signal: gone.signal });
    return new Subject(JSON.parse(line).address, child, token, gone.signal);
  }

  async ask<Question extends keyof Answers>(question: Question): Promise<Answers[Question]> {
    const messages = on(this.child, "message", { signal: this.gone });
    this.child.send({ question });
    for await (const [message] of messages) if (message.question === question) return message.answer;
    throw new Error("The server did not answer.");
  }

  async lateness(): Promise<Lateness> {
    const page = await fetch(`${this.address}/metrics`, { headers: { authorization: `Bearer ${this.token}` } });
    const buckets = (await page.text()).matchAll(/^understudy_beat_lateness_seconds_bucket\{le="(.+)"\} (\d+)$/gm);
    return [...buckets].map(([, seconds, beats]) => ({
      within: seconds === "+Inf" ? Number.POSITIVE_INFINITY : 1000 * Number(seconds),
      beats: Number(beats),
    }));
  }

  /** Every session is in the database once this has resolved. Stopping twice does no harm. */
  async stop(): Promise<void> {
    if (this.gone.aborted) return;
    this.child.kill();
    await once(this.child, "exit");
  }
}
