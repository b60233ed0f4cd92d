import type { Server as HttpServer, IncomingMessage } from "node:http";
import { defineRoom, defineServer, matchMaker, type ServerOptions } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import type { Connection } from "../../shared/protocol/http.ts";
import { LARGEST_FRAME_BYTES } from "../../shared/protocol/messages.ts";
import type { Session } from "../host/session.ts";
import { COMPRESSION } from "./compression.ts";
import { SessionRoom, type Ticket } from "./room.ts";

const ROOM_NAME = "session";

/** `name` is this process's. With several, they share a `presence` and a `driver`. */
type Setting = { name: string; admits(request: IncomingMessage): boolean } & Pick<ServerOptions, "presence" | "driver">;

/**
 * Colyseus on the server's WebSocket upgrades. Its HTTP matchmaking is never mounted: a client cannot make or look
 * for a room, and gets in only with a reservation from our own routes. Colyseus keeps global state: one per process.
 */
export class Rooms {
  readonly #listings = new WeakMap<Session, ReturnType<typeof matchMaker.createRoom>>();

  private constructor(
    private readonly colyseus: { gracefullyShutdown(exit: boolean): Promise<void> },
    private readonly name: string,
  ) {}

  static async attach(http: HttpServer, logger: Logger, { name, admits, ...shared }: Setting): Promise<Rooms> {
    const transport = new WebSocketTransport({
      noServer: true,
      maxPayload: LARGEST_FRAME_BYTES,
      perMessageDeflate: COMPRESSION,
    });
    transport.attachToServer(http, { filter: (request) => isForRoom(request) && admits(request) });
    const colyseus = defineServer({
      ...shared,
      transport,
      logger,
      rooms: { [ROOM_NAME]: defineRoom(SessionRoom) },
      // A room is made where its session already is.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
      gracefullyShutdown: false,
      greet: false,
    });
    await matchMaker.accept();
    return new Rooms(colyseus, name);
  }

  /** Rejects if the session closes meanwhile. Whoever asks again finds it taken up anew. */
  async reserve(session: Session, ticket: Ticket): Promise<Connection["reservation"]> {
    const listing = await this.#roomOf(session);
    // Colyseus would look for a room that has gone in other processes, and wait for them.
    if (session.expect(ticket.player)) throw new Error("The session closed while a player was connecting.");
    const reservation = (await matchMaker.reserveSeatFor(listing, {}, ticket)) as Connection["reservation"];
    // The SDK starts the socket's path with this and Colyseus ignores it, so a proxy can route by a name that it knows.
    return { ...reservation, processId: `rooms-${this.name}` };
  }

  close(): Promise<void> {
    return this.colyseus.gracefullyShutdown(false);
  }

  #roomOf(session: Session): ReturnType<typeof matchMaker.createRoom> {
    const listing = this.#listings.get(session) ?? openRoom(session);
    this.#listings.set(session, listing);
    // A room that could not be made, as when Redis is away, must not stand in the way of the next try.
    listing.catch(() => this.#listings.delete(session));
    return listing;
  }
}

/** Colyseus ends the whole process on an address that it cannot parse, so it gets only `/<process>/<room>?...`. */
export function isForRoom({ url = "" }: IncomingMessage): boolean {
  return /^\/[\w-]+\/[\w-]+\?/.test(url);
}

async function openRoom(session: Session) {
  const listing = await matchMaker.createRoom(ROOM_NAME, {});
  (matchMaker.getLocalRoomById(listing.roomId) as SessionRoom).serve(session);
  return listing;
}
