import type { Server as HttpServer, IncomingMessage } from "node:http";
import { defineRoom, defineServer, matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import type { Connection } from "../../shared/protocol/http.ts";
import { LARGEST_FRAME_BYTES } from "../../shared/protocol/messages.ts";
import type { Session } from "../host/session.ts";
import { SessionRoom, type Ticket } from "./room.ts";

const ROOM_NAME = "session";

/**
 * Colyseus on the server's WebSocket upgrades. Its HTTP matchmaking is never mounted: a client cannot make or look
 * for a room, and gets in only with a reservation from our own routes. Colyseus keeps global state: one per process.
 */
export class Rooms {
  readonly #listings = new WeakMap<Session, ReturnType<typeof matchMaker.createRoom>>();

  private constructor(private readonly colyseus: { gracefullyShutdown(exit: boolean): Promise<void> }) {}

  static async attach(http: HttpServer, logger: Logger): Promise<Rooms> {
    const transport = new WebSocketTransport({ noServer: true, maxPayload: LARGEST_FRAME_BYTES });
    transport.attachToServer(http, { filter: isForRoom });
    const colyseus = defineServer({
      transport,
      logger,
      rooms: { [ROOM_NAME]: defineRoom(SessionRoom) },
      gracefullyShutdown: false,
      greet: false,
    });
    await matchMaker.accept();
    return new Rooms(colyseus);
  }

  async reserve(session: Session, ticket: Ticket): Promise<Connection["reservation"]> {
    const listing = this.#listings.get(session) ?? openRoom(session);
    this.#listings.set(session, listing);
    session.keepOpen();
    return (await matchMaker.reserveSeatFor(await listing, {}, ticket)) as Connection["reservation"];
  }

  close(): Promise<void> {
    return this.colyseus.gracefullyShutdown(false);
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
