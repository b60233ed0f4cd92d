import { Solver } from "../ai/pomdp/solver.ts";
import { InputError } from "../input-error.ts";
import { readPomdpFile, UNDISCOUNTED } from "./pomdp-file.ts";

type Options = { seconds: number; backups?: number; json?: boolean };

/** Left for the last backup, for printing and for exiting. */
const RESERVE = { share: 0.05, mostMs: 500 };
const PROGRESS_MS = 250;
const MILLIONTHS = 1e6;

export async function validatePomdp(file: string, { seconds, backups, json }: Options): Promise<void> {
  const read = await readPomdpFile(file);
  if ("severity" in read) throw new InputError(`${file}: ${read.message}`);
  if (read.model.discount === 1) throw new InputError(`${file}: ${UNDISCOUNTED}`);

  const solver = new Solver(read.model);
  // This clock starts with the process, so starting and reading count towards the seconds.
  const endMs = seconds * 1000 - Math.min(RESERVE.mostMs, RESERVE.share * seconds * 1000);
  let shownMs = 0;
  for (const _ of solver.run(backups ?? Number.POSITIVE_INFINITY)) {
    const nowMs = performance.now();
    if (nowMs >= endMs) break;
    if (!process.stderr.isTTY || nowMs < shownMs + PROGRESS_MS) continue;
    shownMs = nowMs;
    process.stderr.clearLine(0);
    process.stderr.write(`${Math.floor(nowMs / 1000)} s: ${inWords(solver)}\r`);
  }
  if (process.stderr.isTTY) process.stderr.clearLine(0);

  const spent = Math.round(performance.now()) / 1000;
  const { hasConverged: converged } = solver;
  if (json) {
    console.log(JSON.stringify({ ...rounded(solver), converged, backups: solver.backups, seconds: spent }));
    return;
  }
  console.log(`${file}: the value of the start is ${inWords(solver)}.`);
  if (read.values === "cost") console.log("Its costs count as negative rewards.");
  console.log(`The bounds ${converged ? "met" : "had not met"} after ${solver.backups} backups and ${spent} s.`);
}

/** Outwards, so that they are still bounds. Where they have met, arithmetic may have left them crossed by a hair. */
function rounded({ lower, upper }: Solver): { lower: number; upper: number } {
  return {
    lower: Math.floor(Math.min(lower, upper) * MILLIONTHS) / MILLIONTHS,
    upper: Math.ceil(Math.max(lower, upper) * MILLIONTHS) / MILLIONTHS,
  };
}

function inWords(solver: Solver): string {
  const { lower, upper } = rounded(solver);
  return `between ${lower} and ${upper}`;
}
