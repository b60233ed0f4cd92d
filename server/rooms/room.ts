import { type Client, CloseCode, logger, Room, type RoomException } from "@colyseus/core";
import { Encoder, StateView } from "@colyseus/schema";
import { sees, type Viewer } from "../../shared/audience.ts";
import type { Entity } from "../../shared/entity.ts";
import type { Recorded } from "../../shared/event.ts";
import type { ChatMessage } from "../../shared/protocol/chat.ts";
import { type EventsMessage, REQUESTS, type Reply, type RequestType } from "../../shared/protocol/messages.ts";
import { REMOVED, REPLACED } from "../../shared/protocol/session.ts";
import { RoomState, WireEntity, writeEntity } from "../../shared/protocol/state.ts";
import type { Frame } from "../../shared/recording/format.ts";
import { isRefusal, refuse } from "../../shared/refusal.ts";
import type { Outlet } from "../host/outlets.ts";
import { isSame } from "../host/sameness.ts";
import type { Session } from "../host/session.ts";
import { compressOnlyWhenIdle, socketOf } from "./compression.ts";
import { refuseUnknownRequests } from "./frames.ts";
import { parseRequest } from "./requests.ts";

/** Far above what fingers can do. Colyseus drops a client that passes it. */
const MOST_MESSAGES_PER_SECOND = 60;

/** Beyond the largest entity, and enough for a usual picture. */
const SPARE_BYTES = 64 * 1024;
Encoder.BUFFER_SIZE = SPARE_BYTES;

/** A client that has left this much unread is dropped. When it comes back, it gets the present. */
const LARGEST_BACKLOG_BYTES = 16 * 1024 * 1024;

/**
 * In play, each change sends its own patch. Colyseus's timer still has to run, because it moves the clock by which
 * messages are counted, and without it Colyseus starts a faster one.
 */
const PATCH_EVERY_MS = { inPlay: 1_000, otherwise: 50 };

/** Who a reservation is for. The HTTP route that made it has checked this. */
export type Ticket = { player: number; instructor: boolean };

type Guest = { client: Client; viewer?: Viewer; chatLinesSent: number };

/** The one room of every game: it carries a session's picture to each client by audience, and their requests back. */
export class SessionRoom extends Room<{ state: RoomState }> implements Outlet {
  override state = new RoomState();
  override autoDispose = false;
  override maxMessagesPerSecond = MOST_MESSAGES_PER_SECOND;
  /** By player. */
  readonly #guests = new Map<number, Guest>();
  #session!: Session;

  override onCreate(): void {
    for (const type of Object.keys(REQUESTS) as RequestType[]) {
      this.onMessage(type, async (client, message, { id }) => {
        const reply = await this.#answer(client, type, message);
        // A plain `send` has no reply to carry the reason.
        if (id === undefined && isRefusal(reply)) client.send("refused", reply);
        return reply;
      });
    }
    this.onMessage("*", (client) => client.send("refused", refuse("unknown-message")));
    refuseUnknownRequests(this);
  }

  serve(session: Session): void {
    this.#session = session;
    this.show({ tick: session.match.tick, set: [...session.recorder.entities.values()], removed: [] }, []);
    session.outlets.attach(this);
  }

  override onJoin(client: Client): void {
    const { player, instructor } = client.auth as Ticket;
    if (this.#session.company.isRemoved(player)) return void client.leave(REMOVED);
    const earlier = this.#guests.get(player);
    compressOnlyWhenIdle(client);
    client.view = new StateView();
    this.#guests.set(player, { client, chatLinesSent: 0 });
    // The newer connection wins, because the older may be a half-open socket.
    if (earlier) this.kickClient(earlier.client.sessionId, REPLACED);
    this.#session.arrive(player, instructor);
  }

  override onLeave(client: Client): void {
    const player = this.#playerOf(client);
    if (player === undefined) return;
    this.#guests.delete(player);
    this.#session.depart(player);
  }

  /** Without this, Colyseus ends the whole process. */
  override onUncaughtException(failure: RoomException): void {
    logger.error(failure);
  }

  show(frame: Frame | undefined, events: readonly Recorded[]): void {
    const { state } = this;
    const { status } = this.#session;
    const inPlay = status.phase === "playing";
    const patchRate = inPlay ? PATCH_EVERY_MS.inPlay : PATCH_EVERY_MS.otherwise;
    if (this.patchRate !== patchRate) this.patchRate = patchRate;
    state.status = JSON.stringify(status);
    state.secondsLeft = this.#session.secondsLeft ?? -1;
    if (frame) state.tick = frame.tick;
    for (const id of frame?.removed ?? []) state.entities.delete(id);
    for (const entity of frame?.set ?? []) {
      if (!state.entities.has(entity.id)) state.entities.set(entity.id, new WireEntity());
      const wire = state.entities.get(entity.id) as WireEntity;
      writeEntity(wire, entity);
      // Colyseus grows its buffers, but silently garbles any one entity that is larger than this setting.
      Encoder.BUFFER_SIZE = Math.max(Encoder.BUFFER_SIZE, Buffer.byteLength(wire.data) + SPARE_BYTES);
    }

    for (const [player, guest] of this.#guests) {
      if (this.#session.company.isRemoved(player)) {
        this.#guests.delete(player);
        this.kickClient(guest.client.sessionId, REMOVED);
        continue;
      }
      if (socketOf(guest.client).bufferedAmount > LARGEST_BACKLOG_BYTES) socketOf(guest.client).terminate();
      this.#sendChat(guest);
      const viewer = this.#session.viewerOf(player);
      const restart = !isSame(viewer, guest.viewer);
      guest.viewer = viewer;
      this.#filter(guest.client, viewer, restart ? this.#session.recorder.entities.values() : (frame?.set ?? []));
      const heard = (restart ? this.#session.outlets.pastEvents : events).filter((event) => sees(viewer, event));
      if (restart || heard.length > 0) guest.client.send("events", { restart, events: heard } satisfies EventsMessage);
    }
    if (frame || inPlay) this.broadcastPatch();
  }

  close(): void {
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  #sendChat(guest: Guest): void {
    const lines = this.#session.chat.after(guest.chatLinesSent);
    if (lines.length === 0) return;
    guest.client.send("chat", { restart: guest.chatLinesSent === 0, lines } satisfies ChatMessage);
    guest.chatLinesSent += lines.length;
  }

  #filter({ view }: Client, viewer: Viewer, entities: Iterable<Entity>): void {
    for (const entity of entities) {
      const wire = this.state.entities.get(entity.id) as WireEntity;
      if (sees(viewer, entity) === view?.has(wire)) continue;
      if (sees(viewer, entity)) view?.add(wire);
      else view?.remove(wire);
    }
  }

  async #answer(client: Client, type: RequestType, message: unknown): Promise<Reply> {
    const player = this.#playerOf(client);
    if (player === undefined) return refuse("not-joined");
    const request = parseRequest(type, message);
    return isRefusal(request) ? request : this.#session.request(player, request);
  }

  /** Undefined for a connection that has been replaced. */
  #playerOf(client: Client): number | undefined {
    const { player } = client.auth as Ticket;
    return this.#guests.get(player)?.client === client ? player : undefined;
  }
}
