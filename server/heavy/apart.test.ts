import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { apart } from "./apart.ts";

function task(what: string): number {
  if (what === "throw") throw new RangeError("Out of range.");
  while (what === "spin");
  for (const hoard = []; what === "hoard"; ) hoard.push(new Array(1e6).fill(0.5));
  return process.pid;
}

const file = join(scratchFolder(), "task.mjs");
writeFileSync(file, `export ${task}`);
const module = pathToFileURL(file).href;
const BEYOND = -1;

test("calls share one other process, which a task that throws does not end", async () => {
  const call = apart(module, task, { seconds: 60, megabytes: 64 });
  const [first, thrown, last] = await Promise.all([call(""), call("throw").catch((failure) => failure), call("")]);
  expect(first).not.toBe(process.pid);
  expect([thrown, last]).toEqual([new RangeError("Out of range."), first]);
});

test("a task that runs out of memory is stopped, and the next has a new process", async () => {
  const call = apart(module, task, { seconds: 60, megabytes: 32, beyond: () => BEYOND });
  const [hoarded, next] = await Promise.all([call("hoard"), call("")]);
  expect(hoarded).toBe(BEYOND);
  expect(next).toBeGreaterThan(0);
});

test("a task that never ends is stopped", async () => {
  const call = apart(module, task, { seconds: 0.1, megabytes: 64 });
  await expect(call("spin")).rejects.toThrow("task needs more than 0.1 s and 64 MB.");
});
