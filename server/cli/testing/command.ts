import { execFile } from "node:child_process";
import { expect } from "vitest";
import { BUILT_COMMAND, environment, NODE_FLAGS } from "../../testing/process.ts";

export type Result = { code: unknown; stdout: string; stderr: string };

/** Runs the built command to its end. */
export function understudy(args: string[], env?: Record<string, string>): Promise<Result> {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [...NODE_FLAGS, BUILT_COMMAND, ...args],
      { env: environment(env) },
      (failure, stdout, stderr) => resolve({ code: failure ? (failure.code ?? failure.signal) : 0, stdout, stderr }),
    ),
  );
}

/** What a command prints with `--json`. It fails unless that is one value, and all that the command prints. */
export async function jsonOf<Value>(...args: string[]): Promise<Value> {
  const { code, stdout, stderr } = await understudy([...args, "--json"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** Exit code 1 and a single line, which leaves no room for a stack trace. */
export function expectOneLineCause({ code, stdout, stderr }: Result, ...parts: string[]): void {
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  for (const part of parts) expect(stderr).toContain(part);
}
