import { isRefusal, type Refusal, refuse } from "../../../../shared/refusal.ts";
import type { Cancel, Clock } from "../../clock.ts";
import { Host } from "../../host.ts";
import { STALLED_AFTER_MS } from "../../journal.ts";
import type { Session } from "../../session.ts";
import { Database } from "./database.ts";
import { Room } from "./room.ts";
import { type Sighting, sightingOf } from "./twin.ts";
import type { World } from "./world.ts";

/** As in `serve`. */
const LONGEST_SHUTDOWN_MS = 9_000;

/** One run of the server, around the real `Host`. It dies by losing its timers, so none of its code runs again. */
export class Process {
  readonly database: Database;
  readonly host: Host;
  readonly clock: Clock = { now: () => this.world.clock.now(), after: (delay, task) => this.#after(delay, task) };
  /** Each session as it was when this process had just taken it up. */
  readonly resumed: Sighting[] = [];
  state: "up" | "stopping" | "gone" = "up";
  readonly #rooms = new Map<Session, Room>();
  readonly #timers = new Set<Cancel>();
  /** The size of each session's logs, once a write has waited too long. */
  readonly #frozen = new Map<Session, string>();

  constructor(
    private readonly world: World,
    readonly name: string,
  ) {
    this.database = new Database(world, this);
    this.host = new Host(this.database, world.subject.catalogue, this.clock, {
      error(details, message) {
        if (message.startsWith("A rule failed")) world.violate("same game", String((details as { err: unknown }).err));
      },
      warn: (_details, message) => message.startsWith("Sessions are paused") && world.count("stall", name),
    });
  }

  get timers(): number {
    return this.#timers.size;
  }

  /** What the routes do before they ask anything of a session. */
  async open(id: string): Promise<Room | Refusal> {
    const { outage } = this.database;
    if (outage && outage !== "full") return refuse("database-away");
    if (this.world.rows.row(id).phase === "ended") return refuse("ended");
    const session = await this.host.open(id).catch(() => refuse("database-away"));
    if (isRefusal(session)) return session;
    return this.#rooms.get(session) ?? this.#roomFor(session);
  }

  async shutDown(): Promise<void> {
    this.state = "stopping";
    this.world.clock.after(LONGEST_SHUTDOWN_MS, () => this.exit());
    await this.host.stop();
    this.exit();
  }

  exit(): void {
    if (this.state === "gone") return;
    this.state = "gone";
    this.world.note(`${this.name} is gone`);
    for (const cancel of this.#timers) cancel();
    // When the whole machine dies, nothing closes its sockets.
    const silently = this.world.chance(0.3);
    for (const room of this.#rooms.values()) room.vanish(silently);
  }

  checkBacklog(): void {
    const now = this.world.clock.now();
    if (this.state === "gone" || now - (this.database.failingSince ?? now) <= STALLED_AFTER_MS)
      return void this.#frozen.clear();
    for (const session of this.host.sessions) {
      const { tick, inputs, events } = session.match;
      const size = `tick ${tick}, ${inputs.length + events.length + session.chat.after(0).length} rows`;
      const before = this.#frozen.get(session) ?? size;
      if (size !== before) this.world.violate("bounded", `${session.id} grew from ${before} to ${size} in an outage.`);
      this.#frozen.set(session, size);
    }
  }

  #roomFor(session: Session): Room {
    const room = new Room(this.world, session, () => this.database.hasLost(session.id));
    this.#rooms.set(session, room);
    this.resumed.push(sightingOf(session));
    if (session.match.tick > 0) this.world.count("resumption", `${this.name}, ${session.id}`);
    return room;
  }

  #after(delay: number, task: () => void): Cancel {
    const isAlarm = this.world.flaw === "the host has no alarm" && delay === STALLED_AFTER_MS;
    if (this.state === "gone" || isAlarm) return () => {};
    const unset = this.world.clock.after(delay, () => {
      this.#timers.delete(cancel);
      task();
    });
    const cancel = () => {
      this.#timers.delete(cancel);
      unset();
    };
    this.#timers.add(cancel);
    return cancel;
  }
}
