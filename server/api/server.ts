import { once } from "node:events";
import { createServer, type Server as HttpServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { type Adapter, adaptHere } from "../games/adapting.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Clock } from "../host/clock.ts";
import { Host } from "../host/host.ts";
import type { Programs } from "../host/program.ts";
import { InputError } from "../input-error.ts";
import { Conductor } from "../lessons/conductor.ts";
import { Desk } from "../rooms/desk.ts";
import { isForRoom, Rooms } from "../rooms/rooms.ts";
import type { Store } from "../store/store.ts";
import { addressesOf } from "./addresses.ts";
import { createApp } from "./app.ts";
import { createFeed, isForFeed, learnersOf } from "./feed/feed.ts";
import { serveWall } from "./feed/wall-socket.ts";

export type ServerSettings = {
  port: number;
  host: string;
  catalogue: Catalogue;
  programs?: Programs;
  /** How uploads are read. Unless given, on the main thread. */
  adapt?: Adapter;
  openStore(): Promise<Store>;
  clock: Clock;
  /** The least time between two writes to the database. */
  commitEveryMs?: number;
  log: Logger;
};

export type Server = {
  address: string;
  classAddresses: string[];
  /** The one-time link to make the first account. Null once there is one. */
  setupLink: string | null;
  /** Saves every session, then closes. */
  stop(): Promise<void>;
};

const starting: RequestListener = (_request, response) =>
  response.writeHead(503, { "Retry-After": "2" }).end("Understudy is starting.");

export async function startServer({
  port,
  host: hostname,
  catalogue,
  programs,
  adapt = adaptHere,
  openStore,
  clock,
  commitEveryMs,
  log,
}: ServerSettings): Promise<Server> {
  // The port comes first, so that a mistake there is known before the database takes its seconds to open.
  const http = createServer(starting);
  await listen(http, port, hostname);
  const store = await openStore().catch((failure) => {
    http.close();
    throw failure;
  });

  const { own, others } = addressesOf(http.address() as AddressInfo);
  const setupLink = (await store.accounts.exist()) ? null : `${own}/invitation#${await store.accounts.invite(true)}`;
  const host = new Host(store.sessions, catalogue, clock, log, commitEveryMs, programs);
  const rooms = await Rooms.attach(http, log);
  const desk = new Desk(host, rooms, catalogue);
  const feed = createFeed();
  const conductor = new Conductor(store, desk, catalogue, (lesson) => feed.to(learnersOf(lesson)).emit("changed"));
  const services = { store, adapt, catalogue, host, desk, conductor, clock, log, classAddress: others[0] ?? null };
  http
    .off("request", starting)
    .on("request", createApp(services))
    .on("upgrade", (request, socket) => isForRoom(request) || isForFeed(request) || socket.destroy());
  feed.attach(http).on("connection", (socket) => serveWall(socket, feed, services));

  return {
    address: own,
    classAddresses: others,
    setupLink,
    async stop() {
      http.close();
      // Closing the transport, and not the socket, lets browsers reconnect by themselves.
      feed.engine.close();
      await host.stop();
      await rooms.close();
      http.closeAllConnections();
      await store.close();
    },
  };
}

async function listen(http: HttpServer, port: number, host: string): Promise<void> {
  try {
    await once(http.listen(port, host), "listening");
  } catch (failure) {
    const { code } = failure as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new InputError(`Port ${port} is already in use. Choose another with --port.`);
    if (code === "EACCES")
      throw new InputError(`This user may not listen on port ${port}. Choose another with --port.`);
    throw new InputError(`The host "${host}" is not an address of this computer (${code}).`);
  }
}
