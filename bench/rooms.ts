// How many rooms one server holds. docs/capacity.md gives the method.
import "./rooms/one-websocket.ts";
import { existsSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { join } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { BUILT_COMMAND } from "../server/testing/process.ts";
import { MACHINE } from "./minds/timing.ts";
import { type Comparison, compare } from "./rooms/comparison.ts";
import { CAMPS, HOMES, MIXED, THEATRES } from "./rooms/plays.ts";
import { search } from "./rooms/search.ts";
import { soak } from "./rooms/soak.ts";

type Size = { rooms: number; seconds: number };
type Part = Size & { what: string; run(size: Size, profile: string | undefined): Promise<void> };

function compared(what: string, rooms: number, part: Omit<Comparison, keyof Size>): Part {
  const run: Part["run"] = (size, profile) => compare({ ...part, ...size, profile });
  return { what: `${what} on ${part.storage}`, rooms, seconds: 20, run };
}

const PARTS: Record<string, Part> = {
  theatres: compared("operating rooms", 100, { scenarios: THEATRES, storage: "PostgreSQL", costed: true }),
  camps: compared("camps", 25, { scenarios: CAMPS, storage: "PostgreSQL" }),
  homes: compared("homes", 25, { scenarios: HOMES, storage: "PostgreSQL" }),
  embedded: compared("mixed rooms", 30, { scenarios: MIXED, storage: "the embedded database" }),
  most: {
    ...{ what: "operating rooms on PostgreSQL, then more or fewer", rooms: 150, seconds: 15 },
    run: ({ rooms, seconds }) => search(rooms, seconds),
  },
  soak: {
    ...{ what: "mixed rooms on PostgreSQL, ending and starting", rooms: 45, seconds: 600 },
    run: ({ rooms, seconds }) => soak(rooms, seconds),
  },
};

function count(typed: string): number {
  if (/^[1-9]\d{0,3}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("It must be a whole number from 1 to 9999.");
}

const command = new Command("tsx bench/rooms.ts")
  .addArgument(new Argument("[part...]", "all of them, unless some are named").choices(Object.keys(PARTS)))
  .option("--rooms <number>", "in place of each part's own number", count)
  .option("--seconds <number>", "how long to measure", count)
  .option("--profile <folder>", "save a CPU profile of each of the first four parts, and print its top entries")
  .parse();
const chosen = command.opts<Partial<Size> & { profile?: string }>();
if (!existsSync(BUILT_COMMAND)) command.error("The server is not built. Run `npm run build` first.");

console.log(`${MACHINE}, ${availableParallelism()} cores, load average ${loadavg()[0]?.toFixed(1)} at the start.`);
for (const name of command.args.length > 0 ? command.args : Object.keys(PARTS)) {
  const part = PARTS[name] as Part;
  const { rooms = part.rooms, seconds = part.seconds, profile } = chosen;
  console.log(`\n## ${name}: ${rooms} ${part.what}, two players each, for ${seconds} s\n`);
  await part.run({ rooms, seconds }, profile && join(profile, `${name}.cpuprofile`)).catch((failure) => {
    console.log("NOT MEASURED:", failure);
    process.exitCode = 1;
  });
}
// The SDK keeps timers for requests that a stopped server never answered.
process.exit();
