import { Client, type Room } from "@colyseus/sdk";
import type { Seen } from "../../../shared/entity.ts";
import type { Recorded } from "../../../shared/event.ts";
import type { Json } from "../../../shared/json.ts";
import type { ChatLine, ChatMessage } from "../../../shared/protocol/chat.ts";
import type { Connection } from "../../../shared/protocol/http.ts";
import type { EventsMessage, Inspected, Message, Reply, RequestType } from "../../../shared/protocol/messages.ts";
import { MOST_SENDS, RETRY_AFTER_MS } from "../../../shared/protocol/retrying.ts";
import { REMOVED, REPLACED, type SessionStatus } from "../../../shared/protocol/session.ts";
import { type RoomState, readEntities } from "../../../shared/protocol/state.ts";
import { isPassing, isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { ask, UNREACHABLE } from "../../api.ts";

/** A silent socket can look open for minutes, so the room is asked this often whether it is still there. */
const PING_EVERY_MS = 5_000;

export type Snapshot = {
  /** A refusal is final: the server will not let this player in. */
  link: "connecting" | "open" | "lost" | "replaced" | Refusal;
  /** Null until the first state has come. */
  status: SessionStatus | null;
  backdrop: Json;
  entities: readonly Seen[];
  events: readonly Recorded[];
  chat: readonly ChatLine[];
  tick: number;
  /** Null without a time limit. */
  secondsLeft: number | null;
};

/** One player's link to a session. It comes back by itself after a drop or a restart of the server. */
export class Live {
  #snapshot: Snapshot = {
    link: "connecting",
    status: null,
    backdrop: null,
    entities: [],
    events: [],
    chat: [],
    tick: 0,
    secondsLeft: null,
  };
  readonly #listeners = new Set<() => void>();
  readonly #awaitingLink: (() => void)[] = [];
  #room: Room<unknown, RoomState> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the attempts to connect, so that one which has been overtaken can tell. */
  #attempt = 0;
  #tickCameAt = 0;

  constructor(
    private readonly code: string,
    readonly player: number,
  ) {}

  readonly snapshot = (): Snapshot => this.#snapshot;

  /** The link is up for as long as anyone listens. */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (this.#listeners.add(listener).size === 1) void this.connect();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#hangUp();
    };
  };

  /** Runs on from the last tick received, but never past the next one that is due. */
  readonly now = (): number => {
    const { tick, status, link } = this.#snapshot;
    if (status?.phase !== "playing" || link !== "open") return tick;
    return tick + status.speed * Math.min(1, ((performance.now() - this.#tickCameAt) / 1000) * TICKS_PER_SECOND);
  };

  async request<Type extends RequestType>(type: Type, message?: Message<Type>): Promise<Reply> {
    return (await this.#room?.request<unknown, Reply>(type, message).catch(() => undefined)) ?? UNREACHABLE;
  }

  readonly inspect = (character: string | null): Promise<Inspected | Refusal> =>
    this.request("inspect", { character }) as Promise<Inspected | Refusal>;

  /** An action that gets no answer is sent again under the same id, so it applies once. */
  async act(action: Json): Promise<Reply> {
    const message = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), action };
    let reply = await this.request("act", message);
    for (let sends = 1; reply === UNREACHABLE && sends < MOST_SENDS; sends++) {
      if (this.#snapshot.link === "lost") await new Promise<void>((resolve) => this.#awaitingLink.push(resolve));
      reply = await this.request("act", message);
    }
    return reply;
  }

  async connect(): Promise<void> {
    this.#hangUp();
    const attempt = this.#attempt;
    const joined = await this.#join();
    if (attempt !== this.#attempt) return void (isRefusal(joined) || joined.room.leave());
    if (!isRefusal(joined)) this.#listen(joined.room, joined.backdrop);
    else if (isPassing(joined)) this.#retry();
    else this.#update({ link: joined });
  }

  async #join(): Promise<{ room: Room<unknown, RoomState>; backdrop: Json } | Refusal> {
    const answer = await ask<Connection>(`codes/${this.code}/connections`, { player: this.player });
    if (isRefusal(answer)) return answer;
    return new Client(location.origin).consumeSeatReservation<RoomState>(answer.reservation).then(
      (room) => ({ room: room as Room<unknown, RoomState>, backdrop: answer.backdrop }),
      () => UNREACHABLE,
    );
  }

  #listen(room: Room<unknown, RoomState>, backdrop: Json): void {
    this.#room = room;
    // The SDK's own reconnection needs the same room, which a restarted server no longer has.
    room.reconnection.enabled = false;
    room.onStateChange((state) => {
      if (state.tick !== this.#snapshot.tick) this.#tickCameAt = performance.now();
      this.#update({
        link: "open",
        status: JSON.parse(state.status),
        backdrop: this.#snapshot.backdrop ?? backdrop,
        entities: readEntities(state),
        tick: state.tick,
        secondsLeft: state.secondsLeft < 0 ? null : state.secondsLeft,
      });
      for (const resume of this.#awaitingLink.splice(0)) resume();
    });
    room.onMessage<EventsMessage>("events", ({ restart, events }) =>
      this.#update({ events: restart ? events : [...this.#snapshot.events, ...events] }),
    );
    room.onMessage<ChatMessage>("chat", ({ restart, lines }) =>
      this.#update({ chat: restart ? lines : [...this.#snapshot.chat, ...lines] }),
    );
    room.onLeave((closeCode) => {
      this.#hangUp();
      if (closeCode === REPLACED) this.#update({ link: "replaced" });
      else if (closeCode === REMOVED) this.#update({ link: refuse("removed") });
      else this.#retry();
    });
    this.#keepWatch(room);
  }

  #keepWatch(room: Room<unknown, RoomState>): void {
    let answered = false;
    room.ping(() => {
      answered = true;
    });
    this.#timer = setTimeout(() => (answered ? this.#keepWatch(room) : this.#retry()), PING_EVERY_MS);
  }

  #retry(): void {
    this.#hangUp();
    if (this.#snapshot.status?.phase === "ended") return;
    this.#update({ link: "lost" });
    this.#timer = setTimeout(() => this.connect(), RETRY_AFTER_MS);
  }

  #hangUp(): void {
    this.#attempt++;
    clearTimeout(this.#timer);
    this.#room?.removeAllListeners();
    this.#room?.connection.close();
    this.#room = undefined;
  }

  #update(change: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    for (const listener of this.#listeners) listener();
  }
}
