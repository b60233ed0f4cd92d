import type { SeatId } from "../../../shared/audience.ts";
import type { Message, Reply, Request, RequestType } from "../../../shared/protocol/messages.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import type { Playable } from "../../games/catalogue.ts";
import { FakeClock } from "../../testing/fake-clock.ts";
import { type ToyAction, type ToyState, toyCatalogue } from "../../testing/toy.ts";
import { Host } from "../host.ts";
import type { Programs } from "../program.ts";
import type { Session } from "../session.ts";
import { MemoryStore } from "./memory-store.ts";

function granted<Value>(value: Value): Exclude<Value, { refused: string }> {
  if (isRefusal(value)) throw new Error(`Refused: ${value.refused}`);
  return value as Exclude<Value, { refused: string }>;
}

/** A host of the toy game on a fake clock. A second stage on the same store is the server after a restart. */
export class Stage {
  readonly clock = new FakeClock();
  readonly errors: string[] = [];
  readonly host: Host;

  constructor(
    readonly store = new MemoryStore(),
    private readonly catalogue = toyCatalogue(),
    commitEveryMs = 0,
    programs?: Programs,
  ) {
    const log = { error: (_details: object, message: string) => void this.errors.push(message) };
    this.host = new Host(store, catalogue, this.clock, log, commitEveryMs, programs);
  }

  async lobby(): Promise<Table> {
    return this.open((await this.host.create(this.catalogue.find("toy") as Playable, null)).id);
  }

  async open(id: string): Promise<Table> {
    return new Table(granted(await this.host.open(id)));
  }

  /** A session in play, with Ada in the red seat. */
  async playing(): Promise<{ table: Table; ada: Guest }> {
    const table = await this.lobby();
    const ada = await table.join("Ada", "red");
    granted(await ada.asks("start"));
    return { table, ada };
  }

  seconds(count: number): Promise<void> {
    return this.clock.advance(count * 1000);
  }
}

export class Table {
  closed = false;

  constructor(readonly session: Session) {
    session.outlets.attach({
      show() {},
      close: () => {
        this.closed = true;
      },
    });
  }

  get id(): string {
    return this.session.id;
  }

  get state(): ToyState {
    return this.session.match.state as ToyState;
  }

  /** Who played the seat for each of its actions so far. */
  actorsOf(seat: SeatId): unknown[] {
    return this.session.match.events.filter((event) => event.seat === seat).map(({ by }) => by);
  }

  async join(name: string, seat?: SeatId, instructor = false): Promise<Guest> {
    const guest = new Guest(this.session, granted(await this.session.admit(`${name}'s device`, name)));
    this.session.arrive(guest.number, instructor);
    if (seat) granted(await guest.asks("sit", { seat }));
    return guest;
  }
}

let actionsSent = 0;

export class Guest {
  constructor(
    private readonly session: Session,
    readonly number: number,
  ) {}

  asks<Type extends RequestType>(type: Type, message?: Message<Type>): Promise<Reply> {
    return this.session.request(this.number, { type, message } as Request);
  }

  does(action: ToyAction, id = `action-${++actionsSent}`): Promise<Reply> {
    return this.asks("act", { id, action });
  }

  leaves(): void {
    this.session.depart(this.number);
  }

  returns(): void {
    this.session.arrive(this.number, false);
  }
}
