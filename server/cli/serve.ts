import { resolve } from "node:path";
import pino, { type Logger } from "pino";
import { type Server, startServer } from "../api/server.ts";
import { adaptInThread } from "../games/adapting.ts";
import { Catalogue, type Playable } from "../games/catalogue.ts";
import { GAMES } from "../games/registry.ts";
import { systemClock } from "../host/clock.ts";
import type { Program } from "../host/program.ts";
import { InputError } from "../input-error.ts";
import { lrsFrom } from "../records/lrs.ts";
import type { DatabaseLocation } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { openStoreThread } from "../store/thread.ts";
import { workshopApart } from "../studio/workshop.ts";
import { openMapping } from "./fmu.ts";

const LONGEST_SHUTDOWN_MS = 9_000;

type Options = {
  port: number;
  host?: string | true;
  data: string;
  scenario?: string[];
  fmu?: string[];
  name?: string;
  origin?: string[];
  proxies?: number;
  guests?: boolean;
  json?: boolean;
};

export async function serve(options: Options): Promise<void> {
  const { port, host = "127.0.0.1", data, scenario = [], fmu = [], name, origin, proxies, guests, json } = options;
  const { DATABASE_URL: url, REDIS_URL: redisUrl, METRICS_TOKEN: metricsToken } = process.env;
  if (redisUrl && !url)
    throw new InputError("REDIS_URL needs DATABASE_URL too: processes cannot share the embedded database.");
  const lrs = lrsFrom(process.env) ?? undefined;
  const log = openLog(process.env.LOG_LEVEL || "warn", name);
  const catalogue = new Catalogue(GAMES);
  // The user's own files come first, so that a mistake in one is known at once.
  const own: Playable[] = [];
  for (const file of scenario) own.push(await catalogue.open(file));
  const programs = new Map<string, Program>();
  for (const file of fmu) {
    const { id, playable, program } = await openMapping(file, catalogue);
    own.push(playable);
    programs.set(id, program);
  }

  const redis = redisUrl ? await (await import("../cluster/redis.ts")).connectRedis(redisUrl, log) : undefined;
  const server = await startServer({
    port,
    host: host === true ? "0.0.0.0" : host,
    catalogue,
    programs,
    adapt: adaptInThread,
    workshop: workshopApart,
    openStore: () => openWhileOffering(url ? { url } : { folder: resolve(data) }, catalogue, own),
    clock: systemClock,
    ...{ log, lrs, redis, name, origins: origin, proxies, guests, metricsToken },
  }).catch((failure) => {
    redis?.close();
    throw failure;
  });

  // The listeners stay, because a terminal and npm may each send the signal.
  const signalled = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop).on("SIGHUP", stop));
  const { address, classAddresses, setupLink } = server;
  console.log(json ? JSON.stringify({ address, classAddresses, setupLink }) : welcome(server));

  log.info({ address }, "The server is ready.");

  log.info({ signal: await signalled }, "The server is stopping.");
  setTimeout(() => {
    log.error("The database did not take the last changes in time.");
    process.exit(1);
  }, LONGEST_SHUTDOWN_MS);
  await server.stop();
  process.exit(0);
}

/** JSON lines on standard error. */
function openLog(level: string, name: string | undefined): Logger {
  const levels = ["error", "warn", "info", "debug", "silent"];
  if (!levels.includes(level.toLowerCase())) throw new InputError(`LOG_LEVEL must be one of: ${levels.join(", ")}.`);
  return pino({ level: level.toLowerCase(), base: name ? { name } : null }, pino.destination(process.stderr.fd));
}

/** The store's thread opens the database while this one loads the shipped scenarios. */
async function openWhileOffering(location: DatabaseLocation, catalogue: Catalogue, own: Playable[]): Promise<Store> {
  const failed = new AbortController();
  const opening = openStoreThread(location);
  opening.catch((failure) => failed.abort(failure));
  try {
    await catalogue.offerShipped(failed.signal);
    for (const playable of own) catalogue.offer(playable);
  } catch (failure) {
    await (await opening).close();
    throw failure;
  }
  return opening;
}

export function welcome({ address, classAddresses, setupLink }: Omit<Server, "stop">): string {
  return [
    `Understudy is ready at ${address}`,
    ...classAddresses.map((classAddress) => `Address for the class: ${classAddress}`),
    ...(classAddresses.length === 0 ? ["Only this computer can reach it. For a class, start it with --host."] : []),
    ...(setupLink ? [`Make the first instructor account with this one-time link: ${setupLink}`] : []),
  ].join("\n");
}
