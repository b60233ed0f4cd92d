import { setTimeout as delay } from "node:timers/promises";
import { Device } from "../../server/testing/device.ts";
import type { Link } from "../../server/testing/link.ts";
import type { Joined } from "../../shared/protocol/http.ts";
import { isRefusal } from "../../shared/refusal.ts";

export const ROOMS = 3;
/** A stall that began as the work ended must still be seen. */
const AFTERMATH_MS = 400;

export type Suffering = { gap: number; acknowledgement: number };

/** Operating rooms whose surgeon paces up and down, sending each step as soon as the last is acknowledged. */
export class LiveRooms {
  #worst: Suffering = { gap: 0, acknowledgement: 0 };
  readonly #links: Link[] = [];
  /** When each wait that is still going on began. */
  readonly #waits = new Map<object, { kind: keyof Suffering; since: number }>();

  static async open(address: string): Promise<LiveRooms> {
    const rooms = new LiveRooms();
    for (let room = 0; room < ROOMS; room++) {
      const device = new Device(address);
      const founding = { scenario: "routine", name: "Pacer", seat: "surgeon", start: true };
      rooms.#watch(await device.connect(await device.ok<Joined>("/sessions", founding)));
    }
    return rooms;
  }

  async during(work: () => Promise<unknown>): Promise<Suffering> {
    this.#worst = { gap: 0, acknowledgement: 0 };
    await work();
    await delay(AFTERMATH_MS);
    for (const wait of this.#waits.keys()) this.#note(wait);
    return this.#worst;
  }

  async close(): Promise<void> {
    await Promise.all(this.#links.splice(0).map(({ room }) => room.leave()));
  }

  #watch(link: Link): void {
    this.#links.push(link);
    let { tick } = link;
    link.room.onStateChange(() => {
      if (link.tick === tick) return;
      ({ tick } = link);
      this.#note(link);
      this.#waits.set(link, { kind: "gap", since: performance.now() });
    });
    void this.#pace(link);
  }

  async #pace(link: Link): Promise<void> {
    const isOpen = () => this.#links.includes(link);
    for (let step = 0; isOpen(); step++) {
      const action = { type: "walk", to: [step % 2 ? 1 : -1, 2] };
      this.#waits.set(action, { kind: "acknowledgement", since: performance.now() });
      const reply = await link.does(action).catch((failure) => {
        if (isOpen()) throw failure;
      });
      // The wait that made the rooms pause has been counted.
      if (isRefusal(reply) && reply.refused !== "database-away") throw new Error(`A step is refused: ${reply.refused}`);
      this.#note(action);
      this.#waits.delete(action);
      await delay(50);
    }
  }

  #note(key: object): void {
    const wait = this.#waits.get(key);
    if (wait) this.#worst[wait.kind] = Math.max(this.#worst[wait.kind], performance.now() - wait.since);
  }
}
