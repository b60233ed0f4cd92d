import type { Profiler } from "node:inspector";
import { shippedPath } from "../../server/installation.ts";

const SHOWN = 20;

/** The functions in which the rooms' thread spent most time itself, as shares of the time that it was not idle. */
export function topOf({ nodes }: Profiler.Profile): string[] {
  const hits = new Map<string, number>();
  let all = 0;
  for (const { callFrame, hitCount = 0 } of nodes) {
    if (callFrame.functionName === "(idle)") continue;
    const file = callFrame.url.replace(/^.*node_modules\/|^file:\/\//, "").replace(shippedPath("dist/"), "");
    const name = `${callFrame.functionName || "(anonymous)"} ${file && `${file}:${callFrame.lineNumber + 1}`}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
    all += hitCount;
  }
  return [...hits]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN)
    .map(([name, count]) => `${((100 * count) / all).toFixed(1).padStart(5)} %  ${name}`);
}
