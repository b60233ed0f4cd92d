import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import type { Logger } from "pino";
import { BOT_NAMESPACE } from "../../shared/protocol/bots.ts";
import { joinCluster } from "../cluster/cluster.ts";
import type { SharedRedis } from "../cluster/redis.ts";
import { serveBots } from "../competitions/bot-socket.ts";
import { Lines } from "../competitions/lines.ts";
import { Organiser } from "../competitions/organiser.ts";
import { linesAcross, peersThrough } from "../competitions/relay.ts";
import { type Adapter, adaptHere } from "../games/adapting.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Clock } from "../host/clock.ts";
import { Host } from "../host/host.ts";
import type { Programs } from "../host/program.ts";
import { Conductor } from "../lessons/conductor.ts";
import { type Lrs, startChores } from "../records/chores.ts";
import { LocalDesk } from "../rooms/desk.ts";
import { isForRoom, Rooms } from "../rooms/rooms.ts";
import type { Store } from "../store/store.ts";
import { Repertoire } from "../studio/repertoire.ts";
import { type Workshop, workshopHere } from "../studio/workshop.ts";
import { addressesOf } from "./addresses.ts";
import { createApp } from "./app.ts";
import { createFeed, isForFeed, learnersOf } from "./feed/feed.ts";
import { serveWall } from "./feed/wall-socket.ts";
import { Limits } from "./limits.ts";
import { listen } from "./listen.ts";
import { Metrics } from "./metrics.ts";
import { originCheck } from "./origins.ts";
import type { Services } from "./services.ts";

export type ServerSettings = {
  port: number;
  host: string;
  catalogue: Catalogue;
  programs?: Programs;
  /** How uploads are read. Unless given, on the main thread. */
  adapt?: Adapter;
  /** Where the studio reads and rehearses. Unless given, on the main thread. */
  workshop?: Workshop;
  openStore(): Promise<Store>;
  clock: Clock;
  /** The least time between two writes to the database. */
  commitEveryMs?: number;
  log: Logger;
  lrs?: Lrs | undefined;
  /** With it, this is one process of several, which a proxy knows by `name`. */
  redis?: SharedRedis | undefined;
  name?: string | undefined;
  /** Where browsers reach the server, when a proxy stands before it. */
  origins?: string[] | undefined;
  proxies?: number | undefined;
  guests?: boolean | undefined;
  metricsToken?: string | undefined;
};

export type Server = {
  address: string;
  classAddresses: string[];
  /** The one-time link to make the first account. Null once there is one. */
  setupLink: string | null;
  /** Saves every session, then closes. */
  stop(): Promise<void>;
};

const FAREWELL_MS = 1_000;
/** Longer than a proxy's minute, so that it never sends a request down a connection that we are closing. */
const KEEP_ALIVE_MS = 65_000;

const starting: RequestListener = (_request, response) =>
  response.writeHead(503, { "Retry-After": "2" }).end("Understudy is starting.");

export async function startServer(settings: ServerSettings): Promise<Server> {
  const { catalogue, clock, log, redis, lrs, metricsToken } = settings;
  const { name = "main", origins = [], proxies = 0, guests = true, adapt = adaptHere } = settings;
  // The port comes first, so that a mistake there is known before the database takes its seconds to open.
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, starting);
  await listen(http, settings.port, settings.host);
  const store = await settings.openStore().catch((failure) => {
    http.close();
    throw failure;
  });

  const { own, others } = addressesOf(http.address() as AddressInfo);
  const setupLink = (await store.accounts.exist())
    ? null
    : `${origins[0] ?? own}/invitation#${await store.accounts.invite(true)}`;
  const metrics = new Metrics();
  const isOwnOrigin = originCheck(origins);
  const host = new Host(store.sessions, catalogue, clock, log, settings.commitEveryMs, settings.programs, metrics);
  const rooms = await Rooms.attach(http, log, {
    name,
    admits: isOwnOrigin,
    ...(redis && { presence: redis.presence, driver: redis.driver }),
  });
  const local = new LocalDesk(host, rooms, catalogue);
  const cluster = redis && (await joinCluster(redis, { desk: local, host, store, clock, log }));
  const { desk, keeper } = cluster ?? { desk: local, keeper: host };
  const feed = createFeed(isOwnOrigin);
  if (redis) feed.adapter(redis.adapter);
  const bots = feed.of(BOT_NAMESPACE);
  const lines = redis ? linesAcross(bots, clock, redis.isReady) : new Lines(clock);
  const peers = cluster && peersThrough(bots, cluster.members, () => organiser.look());
  const organiser: Organiser = new Organiser({ store, catalogue, lines, clock, log, own: host.id, peers });
  const { workshop = workshopHere(catalogue.games) } = settings;
  const services: Services = {
    ...{
      store,
      adapt,
      catalogue,
      host,
      keeper,
      desk,
      clock,
      log,
      lrs,
      metrics,
      metricsToken,
      isOwnOrigin,
      proxies,
      guests,
    },
    workshop,
    organiser,
    repertoire: new Repertoire(store, catalogue, workshop),
    conductor: new Conductor(store, desk, catalogue, (lesson) => feed.to(learnersOf(lesson)).emit("changed")),
    limits: new Limits((allowance) => metrics.refused(allowance)),
    isRedisReady: redis?.isReady,
    classAddress: origins[0] ?? others[0] ?? null,
  };
  http
    .off("request", starting)
    .on("request", createApp(services))
    .on(
      "upgrade",
      (request, socket) => (isForRoom(request) && isOwnOrigin(request)) || isForFeed(request) || socket.destroy(),
    );
  feed.attach(http).on("connection", (socket) => serveWall(socket, feed, services));
  serveBots(bots, organiser.door);
  organiser.look();
  const chores = startChores({ ...services, host: keeper });

  return {
    address: own,
    classAddresses: [...origins, ...others],
    setupLink,
    async stop() {
      http.close();
      organiser.stop();
      // Closing the transport, and not the socket, lets browsers reconnect by themselves.
      feed.engine.close();
      await Promise.all([host.stop(), chores.stop()]);
      // Every session is saved by now. What is left is a courtesy, which must not wait for a Redis that is away.
      await Promise.race([Promise.all([cluster?.leave(), rooms.close()]), delay(FAREWELL_MS, null, { ref: false })]);
      http.closeAllConnections();
      await store.close();
    },
  };
}
