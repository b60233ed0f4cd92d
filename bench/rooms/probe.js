// Loaded into a measured server with `--import`. It answers the benchmark, and does nothing in between.
import { Session } from "node:inspector/promises";
import { isMainThread } from "node:worker_threads";

const inspector = new Session();

const ANSWERS = {
  work() {
    const { user, system } = process.cpuUsage();
    return { cpuMs: (user + system) / 1000, busyMs: performance.eventLoopUtilization().active };
  },
  async memory() {
    await inspector.post("HeapProfiler.collectGarbage");
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heap: heapUsed + external, rss };
  },
  async startProfile() {
    await inspector.post("Profiler.enable");
    await inspector.post("Profiler.start");
  },
  stopProfile: async () => (await inspector.post("Profiler.stop")).profile,
};

if (isMainThread) {
  inspector.connect();
  process.on("message", async ({ question }) => process.send({ question, answer: await ANSWERS[question]() }));
  process.on("disconnect", () => process.exit(1));
}
