import type { Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { draw, randomStream } from "../../server/ai/random.ts";
import type { Playable } from "../../server/games/catalogue.ts";
import { Device } from "../../server/testing/device.ts";
import type { SeatId } from "../../shared/audience.ts";
import { MANAGER } from "../../shared/games/home-energy/backdrop.ts";
import type { Connection, Joined } from "../../shared/protocol/http.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { RoomState, readEntities } from "../../shared/protocol/state.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { playerOf } from "./players.ts";

const PLAYERS = 2;
const PAUSE_MS = { least: 1_000, most: 5_000 };
/** A server past its limit should give bad figures rather than none. */
const PATIENCE_MS = 60_000;

/** `tick` is in a bare room's reply, as it has no log to look it up in. */
export type Deed = { id: string; sentAt: number; answeredAt?: number; reply?: Reply & { tick?: number } };

export function seatsOf({ rules: { briefing } }: Playable): SeatId[] {
  const seats = briefing.seats.map(({ id }) => id).filter((id) => id !== MANAGER);
  if (seats.length < PLAYERS) throw new Error(`${briefing.id} has too few seats.`);
  return seats.slice(0, PLAYERS);
}

/** One client, and when it received what. It decodes every patch, but reads the entities only to act. */
export class Member {
  readonly beats: { tick: number; at: number }[] = [];
  readonly deeds: Deed[] = [];
  endedAt = Number.POSITIVE_INFINITY;
  dropped = false;
  readonly #socket: Socket;

  constructor(
    readonly room: Room<unknown, RoomState>,
    readonly seat: SeatId,
  ) {
    room.reconnection.enabled = false;
    this.#socket = (room.connection.transport as unknown as { ws: { _socket: Socket } }).ws._socket;
    room.onMessage("*", () => {});
    room.onLeave(() => {
      this.dropped = true;
    });
    room.onStateChange(({ tick, status }) => {
      const at = performance.now();
      if (tick !== this.beats.at(-1)?.tick) this.beats.push({ tick, at });
      if (status.startsWith('{"phase":"ended"')) this.endedAt = Math.min(this.endedAt, at);
    });
  }

  /** As they came over the wire, compressed and with the frames' headers. */
  get bytes(): number {
    return this.#socket.bytesRead;
  }

  async insist(type: string, message?: unknown): Promise<void> {
    const reply: Reply = await this.room.request(type, message, { timeout: PATIENCE_MS });
    if (isRefusal(reply)) throw new Error(`The request "${type}" was refused: ${reply.refused}.`);
  }
}

/** The two players of one room. */
export class Team {
  #playing = false;

  constructor(
    readonly id: string,
    readonly playable: Playable,
    readonly members: Member[],
  ) {}

  /** By the routes that a browser takes. Without a `code`, the first player starts a new session. */
  static async join(address: string, playable: Playable, code?: string): Promise<Team> {
    const members: Member[] = [];
    let joined: Joined | undefined;
    for (const seat of seatsOf(playable)) {
      const device = new Device(address);
      const known = joined?.code ?? code;
      joined = known
        ? await device.ok<Joined>(`/codes/${known}/players`, { name: seat })
        : await device.create(seat, { scenario: playable.rules.briefing.id });
      const { reservation } = await device.ok<Connection>(`/codes/${joined.code}/connections`, joined);
      members.push(new Member(await new Client(address).consumeSeatReservation(reservation, RoomState), seat));
    }
    await Promise.all(members.map((member) => member.insist("sit", { seat: member.seat })));
    return new Team((joined as Joined).id, playable, members);
  }

  get leader(): Member {
    return this.members[0] as Member;
  }

  get hasEnded(): boolean {
    return Number.isFinite(this.leader.endedAt);
  }

  async play(request: "start" | "resume"): Promise<void> {
    await this.leader.insist(request);
    this.#playing = true;
    for (const member of this.members) void this.#act(member);
  }

  leave(): void {
    this.#playing = false;
    for (const { room, dropped } of this.members) if (!dropped) room.connection.close();
  }

  async #act({ room, seat, deeds }: Member): Promise<void> {
    const random = randomStream(this.id, seat);
    for (;;) {
      await delay(PAUSE_MS.least + draw(random) * (PAUSE_MS.most - PAUSE_MS.least), null, { ref: false });
      if (!this.#playing || this.hasEnded) return;
      const action = playerOf(this.playable)(readEntities(room.state), seat, random);
      if (action === undefined) continue;
      const deed: Deed = { id: `${room.sessionId}-${deeds.length}`, sentAt: performance.now() };
      deeds.push(deed);
      // One that is never answered stays without a reply, and counts as endlessly late.
      room.request("act", { id: deed.id, action }).then(
        (reply) => Object.assign(deed, { reply, answeredAt: performance.now() }),
        () => {},
      );
    }
  }
}
