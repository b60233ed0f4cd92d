import { type Presence, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { refuse } from "../../shared/refusal.ts";
import type { Host } from "../host/host.ts";
import type { Desk, LocalDesk } from "../rooms/desk.ts";
import type { Store } from "../store/store.ts";
import type { Members } from "./members.ts";

/** For a glance or a reservation, which are asked for again. A dead process must not hold up the one that follows it. */
const QUICK_MS = 3_000;
/** For what waits on the database, or on a debrief. */
const SLOW_MS = 30_000;
const QUICK: (keyof Desk)[] = ["connect", "glance", "peek"];

const MOVED = refuse("server-error", "The session has moved to another process.");

const channelOf = (process: string) => `understudy:desk:${process}`;

type Call = (id: string, ...values: unknown[]) => Promise<unknown>;
type Parts = { desk: LocalDesk; host: Host; sessions: Store["sessions"]; members: Members; presence: Presence };

/**
 * Puts each call through to the process that has the session, or to a new one if that has died. Two processes may for
 * a moment disagree on who that is. The store settles it: only the later claim can write.
 */
export class Switchboard {
  readonly desk = new Proxy({} as Desk, {
    get:
      (_, method: keyof Desk): Call =>
      async (id, ...values) =>
        this.#call(await this.#holderOf(id), method, id, values),
  });

  constructor(private readonly parts: Parts) {}

  listen(): Promise<void> {
    const { presence, members } = this.parts;
    return subscribeIPC(presence, channelOf(members.own), async (method, [id, ...values]) => {
      // A call that waited while this process was frozen must not take the session back.
      if (await this.#isOther(await this.#ownerOf(id))) return MOVED;
      return this.#call(members.own, method as keyof Desk, id, values);
    });
  }

  /** `Host.aside` for all processes: they are sent here, where the sessions are held back. */
  aside<Result>(ids: readonly string[], change: () => Promise<Result>): Promise<Result> {
    const { host, sessions, members } = this.parts;
    return host.aside(ids, async () => {
      for (const id of ids) {
        const owner = await sessions.ownerOf(id);
        if (await this.#isOther(owner)) await this.#call(owner as string, "release", id, []);
      }
      await sessions.pass([...ids], members.own);
      return change().finally(() => sessions.pass([...ids], null));
    });
  }

  /** Whether that is another process, and alive. */
  async #isOther(owner: string | null): Promise<boolean> {
    const { members } = this.parts;
    return owner !== null && owner !== members.own && members.isAlive(owner);
  }

  async #holderOf(id: string): Promise<string> {
    const { members } = this.parts;
    const owner = await this.#ownerOf(id);
    return owner !== null && (await members.isAlive(owner)) ? owner : members.chooseFor(id);
  }

  /** A process that was frozen may still have a session in memory that has since moved on. It lets that go. */
  async #ownerOf(id: string): Promise<string | null> {
    const { host, sessions, members } = this.parts;
    const held = host.find(id);
    const owner = await sessions.ownerOf(id);
    if (owner !== members.own) held?.close();
    return owner;
  }

  #call(process: string, method: keyof Desk, id: string, values: unknown[]): Promise<unknown> {
    const { desk, presence, members } = this.parts;
    if (process === members.own) return (desk[method] as Call).call(desk, id, ...values);
    const limit = QUICK.includes(method) ? QUICK_MS : SLOW_MS;
    return requestFromIPC(presence, channelOf(process), method, [id, ...values], limit).catch((failure: Error) =>
      refuse("server-error", `The process that has the session did not answer: ${failure.message}`),
    );
  }
}
