import type { Reply, Request } from "../../../../shared/protocol/messages.ts";
import { refuse } from "../../../../shared/refusal.ts";
import type { Outlet } from "../../outlets.ts";
import { IDLE_MS, type Session } from "../../session.ts";
import { checkSeats } from "./checks.ts";
import type { Wire } from "./wire.ts";
import type { World } from "./world.ts";

/** What `SessionRoom` does for a session, without Colyseus. */
export class Room implements Outlet {
  readonly #guests = new Map<number, Wire>();
  #emptySince: number;
  #closed = false;

  constructor(
    private readonly world: World,
    readonly session: Session,
    readonly isStale: () => boolean,
  ) {
    this.#emptySince = world.clock.now();
    session.outlets.attach(this);
  }

  get isOpen(): boolean {
    return !this.#closed;
  }

  join(player: number, wire: Wire): void {
    if (this.#closed) return void wire.break();
    this.#guests.get(player)?.break();
    this.#guests.set(player, wire);
    wire.onClose.server = () => {
      if (this.#guests.get(player) !== wire) return;
      this.#guests.delete(player);
      this.#emptySince = this.world.clock.now();
      this.session.depart(player);
    };
    this.session.arrive(player, false);
  }

  async answer(player: number, wire: Wire, request: Request): Promise<Reply> {
    return this.#guests.get(player) === wire ? this.session.request(player, request) : refuse("not-joined");
  }

  show(frame: unknown): void {
    if (!frame) checkSeats(this.world, this.session.status.people, `the room of ${this.session.id}`);
  }

  close(): void {
    if (this.#guests.size === 0 && this.world.clock.now() - this.#emptySince >= IDLE_MS)
      this.world.count("idle close", this.session.id);
    this.vanish(false);
  }

  vanish(silently: boolean): void {
    this.#closed = true;
    for (const wire of this.#guests.values()) wire.break(silently);
    this.#guests.clear();
  }
}
