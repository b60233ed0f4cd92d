import type { SeatId } from "../../shared/audience.ts";
import type { Lens } from "../../shared/observer/lens.ts";
import type { Connection } from "../../shared/protocol/http.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import type { Choices } from "../../shared/protocol/settings.ts";
import type { Scene } from "../../shared/protocol/wall.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Rules } from "../games/contract.ts";
import type { TeamOrder } from "../host/authority.ts";
import { type Glance, glanceAt } from "../host/glance.ts";
import type { Host } from "../host/host.ts";
import type { Session } from "../host/session.ts";
import type { Ticket } from "./room.ts";
import type { Rooms } from "./rooms.ts";

type Founder = { device: string; name: string; seat: SeatId | null; settings: Choices; start: boolean };

/** Whichever process has the session answers. */
export type Desk = { [Method in keyof LocalDesk]: LocalDesk[Method] };

/** All that routes and the wall ask of a live session. Each method takes its id first, and only plain data. */
export class LocalDesk {
  readonly #lenses = new WeakMap<Rules, Lens | undefined>();

  constructor(
    private readonly host: Host,
    private readonly rooms: Rooms,
    private readonly catalogue: Catalogue,
  ) {}

  /** Lets in the first player of a new session. */
  found(id: string, { device, name, seat, settings, start }: Founder): Promise<number | Refusal> {
    return this.#with(id, (session) => {
      const refusal = session.choose(settings);
      if (refusal) return refusal;
      if (start) session.start();
      return session.admit(device, name, seat);
    });
  }

  admit(id: string, device: string, name: string): Promise<number | Refusal> {
    return this.#with(id, (session) => session.admit(device, name));
  }

  connect(id: string, ticket: Ticket): Promise<Connection | Refusal> {
    return this.#with(id, async (session) => ({
      reservation: await this.rooms.reserve(session, ticket),
      backdrop: session.match.rules.backdrop,
    }));
  }

  flush(id: string): Promise<Reply> {
    return this.#with(id, (session) => session.flush().then(() => ({ ok: true })));
  }

  /** Saves it and takes it out of memory, if it is there. */
  release(id: string): Promise<Reply> {
    return this.host.aside([id], async () => ({ ok: true }));
  }

  order(id: string, order: TeamOrder): Promise<Reply> {
    return this.#with(id, (session) => session.order(order));
  }

  glance(id: string): Promise<Glance | Refusal> {
    return this.#with(id, (session) => {
      session.keepOpen();
      return glanceAt(session, this.#lensOf(session.match.rules));
    });
  }

  /** The whole picture, and the events after the first `heard`. Null asks for the backdrop too. */
  peek(id: string, heard: number | null): Promise<Omit<Scene, "removed"> | Refusal> {
    return this.#with(id, ({ match, recorder, outlets }) => ({
      ...{ session: id, tick: match.tick, events: outlets.pastEvents.slice(heard ?? 0) },
      set: [...recorder.entities.values()].map(({ audience: _, ...seen }) => seen),
      ...(heard === null && { backdrop: match.rules.backdrop }),
    }));
  }

  async #with<Result>(id: string, task: (session: Session) => Result | Promise<Result>): Promise<Result | Refusal> {
    const session = await this.host.open(id);
    return isRefusal(session) ? session : task(session);
  }

  #lensOf(rules: Rules): Lens | undefined {
    if (!this.#lenses.has(rules))
      this.#lenses.set(rules, this.catalogue.game(rules.briefing.game)?.lens?.(rules.backdrop));
    return this.#lenses.get(rules);
  }
}
