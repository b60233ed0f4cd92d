#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { InputError } from "../input-error.ts";
import { shippedPath } from "../installation.ts";

const LARGEST_SEED = 0x7fff_ffff;
const MOST_RUNS = 100_000;
const DATA_FOLDER = "understudy-data";
const MOST_PROXIES = 10;
const MOST_SECONDS = 86_400;
const MOST_BACKUPS = 1_000_000_000;
const JSON_FLAG = ["--json", "print one JSON value and nothing else"] as const;

function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function seconds(typed: string): number {
  if (/^\d*\.?\d+$/.test(typed) && Number(typed) > 0 && Number(typed) <= MOST_SECONDS) return Number(typed);
  throw new InvalidArgumentError(`It must be a number above 0 and at most ${MOST_SECONDS}.`);
}

const each = (value: string, earlier: string[] = []) => [...earlier, value];

function eachOrigin(typed: string, earlier?: string[]): string[] {
  if (/^https?:\/\//i.test(typed) && URL.canParse(typed) && new URL(typed).pathname === "/")
    return each(new URL(typed).origin, earlier);
  throw new InvalidArgumentError("It must be like https://training.example.org, with no path.");
}

function processName(typed: string): string {
  if (/^[a-z0-9-]{1,40}$/.test(typed)) return typed;
  throw new InvalidArgumentError("It must be 1 to 40 lower-case letters, digits and hyphens.");
}

// Each command is loaded when it runs, so that checking a file does not wait for the server's libraries.
const program = new Command("understudy")
  .description("A self-hosted multiplayer server for training games")
  .version(JSON.parse(readFileSync(shippedPath("package.json"), "utf8")).version);

program
  .command("serve")
  .description("run the server; DATABASE_URL switches it to PostgreSQL, and REDIS_URL makes it one of several")
  .option("--port <number>", "the port, or 0 for any free one", wholeNumber(0, 65_535), 2567)
  .option("--host [address]", "listen beyond this computer: on one address, or alone on all")
  .option("--data <folder>", "where the embedded database lives", DATA_FOLDER)
  .option("--scenario <file>", "offer a scenario or a bare diagram of your own (repeatable)", each)
  .option("--fmu <mapping>", "offer a home whose physics is an FMU's, which is native code (repeatable)", each)
  .option("--no-guests", "let only instructors start sessions")
  .option("--origin <url>", "an address at which browsers reach the server through a proxy (repeatable)", eachOrigin)
  .option("--proxies <number>", "how many proxies stand before the server", wholeNumber(0, MOST_PROXIES), 0)
  .option("--name <name>", "what a proxy calls this process, when there are several", processName)
  .option(...JSON_FLAG)
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("scenarios")
  .description("list the shipped scenarios")
  .option(...JSON_FLAG)
  .action(async (options) => (await import("./scenarios.ts")).scenarios(options));

program
  .command("simulate")
  .description("play without a browser or a database, as fast as possible")
  .argument("[scenario]", "a shipped scenario's id, or a file")
  .option("--seed <number>", "the first run's seed", wholeNumber(0, LARGEST_SEED), 1)
  .option("--runs <number>", "how many runs", wholeNumber(1, MOST_RUNS), 1)
  .option("--seat <id=player>", "who plays a seat: npc, random or idle (repeatable)", each)
  .option("--set <id=choice>", "one of the scenario's settings (repeatable)", each)
  .option("--fmu <mapping>", "in place of a scenario, the home that a mapping puts an FMU behind")
  .option("--out <folder>", "write each run's recording there")
  .option(...JSON_FLAG)
  .action(async (scenario, options) => (await import("./simulate.ts")).simulateCommand(scenario, options));

program
  .command("tournament")
  .description("play a round robin between bots, without a database")
  .argument("[bots...]", "built-in bots; unless two --outside are given, none means all")
  .option("--outside <name>", "a program that connects from this computer, with a printed token (repeatable)", each)
  .option("--map <scenario>", "a shipped map's id, or a file; none means all that ship (repeatable)", each)
  .option("--seeds <number>", "for each two bots on each map; each is played from both sides", wholeNumber(1, 100), 2)
  .option("--seed <number>", "what the seeds are drawn from", wholeNumber(0, LARGEST_SEED), 1)
  .option("--turn-ms <number>", "an outside bot's time for a turn", wholeNumber(50, 10_000), 1_000)
  .option("--wait <seconds>", "how long an outside bot may stay away before it forfeits", seconds, 120)
  .option("--port <number>", "where outside bots connect, or 0 for any free one", wholeNumber(0, 65_535), 0)
  .option("--out <folder>", "write each match's recording there")
  .option(...JSON_FLAG)
  .action(async (bots, options) => (await import("./tournament.ts")).tournament(bots, options));

program
  .command("check")
  .description(
    "read a diagram, a scenario, an FMU's mapping, a roster, a recording or a POMDP, and say what is in it or wrong with it",
  )
  .argument("<file>")
  .option(...JSON_FLAG)
  .action(async (file, options) => (await import("./check.ts")).check(file, options));

program
  .command("reset-password")
  .description("give an instructor a new password and sign them out everywhere; DATABASE_URL is honoured")
  .argument("<email>")
  .option("--data <folder>", "where the embedded database lives", DATA_FOLDER)
  .option(...JSON_FLAG)
  .action(async (email, options) => (await import("./reset-password.ts")).resetPassword(email, options));

program
  .command("backup")
  .description("write the whole site to one file; DATABASE_URL is honoured")
  .argument("<file>")
  .option("--data <folder>", "where the embedded database lives", DATA_FOLDER)
  .option(...JSON_FLAG)
  .action(async (file, options) => (await import("./backup.ts")).backup(file, options));

program
  .command("restore")
  .description("fill a new database, embedded or in DATABASE_URL, from a backup")
  .argument("<file>")
  .option("--data <folder>", "where the embedded database lives", DATA_FOLDER)
  .option(...JSON_FLAG)
  .action(async (file, options) => (await import("./backup.ts")).restore(file, options));

const validate = program.command("validate").description("run a game's own model on standard test cases");

validate
  .command("building")
  .description("run the heat balance of the home energy game on envelope test cases, for a year each")
  .requiredOption("--cases <file>", "the cases, as JSON")
  .requiredOption("--weather <file>", "a whole year, as an EPW file")
  .option(...JSON_FLAG)
  .action(async (options) => (await import("./validate-building.ts")).validateBuilding(options));

validate
  .command("pomdp")
  .description("run the seeker's solver on a .pomdp file, and bound the value of its start")
  .argument("<file>")
  .option("--seconds <number>", "stop by then, if the bounds have not met", seconds, 10)
  .option("--backups <number>", "stop after so many, for a result that repeats", wholeNumber(1, MOST_BACKUPS))
  .option(...JSON_FLAG)
  .action(async (file, options) => (await import("./validate-pomdp.ts")).validatePomdp(file, options));

validate
  .command("crowd")
  .description("run the pedestrian model on corridors, doors, groups and street crossings")
  .option("--seed <number>", "who the people are, and where they start", wholeNumber(0, LARGEST_SEED), 100)
  .option(...JSON_FLAG)
  .action(async (options) => (await import("./validate-crowd.ts")).validateCrowd(options));

try {
  await program.parseAsync();
} catch (failure) {
  if (!(failure instanceof InputError)) throw failure;
  console.error(failure.message);
  process.exitCode = 1;
}
