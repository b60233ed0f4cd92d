import { type NewSession, OUTAGE, type SessionStore, type SessionWrite } from "../../../store/records.ts";
import type { Clock } from "../../clock.ts";
import { checkSeats, checkWrite } from "./checks.ts";
import { sleep } from "./timeline.ts";
import type { World } from "./world.ts";

/** A `silent` database does not answer at all. A `full` one still serves reads. An `unnamed` error is not known as an outage. */
export const OUTAGES = ["down", "silent", "full", "unnamed"] as const;

const outage = () => Object.assign(new Error("The database is away."), { name: OUTAGE });

/** One process's way to the rows. What it has sent may still arrive after it has died, but it hears no answer. */
export class Database implements SessionStore {
  outage: (typeof OUTAGES)[number] | undefined;
  /** Since when it has been trying to write without any success. */
  failingSince: number | undefined;
  readonly #epochs = new Map<string, number>();
  /** Writes that it will never take, however often they come. */
  readonly #refused = new WeakSet<SessionWrite>();

  constructor(
    private readonly world: World,
    private readonly process: { name: string; clock: Clock; exit(): void },
  ) {}

  /** Whether another claim has followed this process's. */
  hasLost(id: string): boolean {
    return this.#epochs.get(id) !== this.world.rows.row(id).epoch;
  }

  create(session: NewSession) {
    return this.world.rows.create(session);
  }

  claim(id: string, owner?: string) {
    return this.#call(async () => {
      const saved = await this.world.rows.claim(id, owner);
      if (saved) this.#epochs.set(id, saved.epoch);
      this.world.note(`${this.process.name} claims ${id}: ${saved ? `epoch ${saved.epoch}` : "ended"}`);
      if (this.world.flaw === "the store resumes without the last input") saved?.inputs.pop();
      return saved;
    });
  }

  async commit(writes: SessionWrite[]): Promise<string[]> {
    const { world, process } = this;
    for (const write of writes) {
      checkWrite(world, write);
      if (world.strikes("refused write", 0.004, write.id)) this.#refused.add(write);
    }
    this.failingSince ??= world.clock.now();
    if (world.strikes("crash before a commit", 0.006, process.name)) process.exit();
    const committed = this.#call(() => this.#apply(writes));
    const stale = await (world.flaw === "the store answers before it commits"
      ? Promise.race([committed.catch(() => []), []])
      : committed);
    this.failingSince = undefined;
    return stale;
  }

  async #apply(writes: SessionWrite[]): Promise<string[]> {
    const { world, process } = this;
    if (writes.some((write) => this.#refused.has(write))) throw new Error("A constraint is violated.");
    const stale = await world.rows.commit(writes.map((write) => this.#flawed(write)));
    for (const { id, epoch, tick, inputs } of writes) {
      if (stale.includes(id)) world.count("stale write", `${process.name}, ${id}`);
      else world.note(`${process.name} stores ${id}: epoch ${epoch}, tick ${tick}, ${inputs.length} inputs`);
      checkSeats(world, world.rows.row(id).players, `the rows of ${id}`);
    }
    if (world.strikes("crash after a commit", 0.006, process.name)) process.exit();
    return stale;
  }

  async #call<Result>(task: () => Promise<Result>): Promise<Result> {
    const { world, process } = this;
    const slow = world.strikes("slow commit", 0.02, process.name);
    await sleep(world.clock, slow ? world.between(500, 8_000) : world.between(1, 40));
    while (this.outage === "silent") await sleep(world.clock, 500);
    try {
      if (this.outage) throw this.outage === "unnamed" ? new Error("Something failed.") : outage();
      if (world.strikes("failed commit", 0.05, process.name)) throw this.#anyFailure();
      const result = await task();
      if (world.strikes("lost reply", 0.05, process.name)) throw this.#anyFailure();
      return result;
    } finally {
      await sleep(process.clock, world.between(1, 40));
    }
  }

  #anyFailure(): Error {
    return this.world.chance(0.5) ? outage() : new Error("Something failed.");
  }

  #flawed(write: SessionWrite): SessionWrite {
    const row = this.world.rows.row(write.id);
    switch (this.world.flaw) {
      case "the store ignores epochs":
        return { ...write, epoch: row.epoch };
      case "the store repeats a repeated write":
        if (write.epoch === row.epoch) row.inputs.push(...write.inputs);
        return write;
      case "the store never frees a seat":
        return { ...write, players: write.players.filter(({ number, seat }) => seat || !row.players[number - 1]) };
      case "the store loses frames":
        return { ...write, cuts: write.cuts.map((cut) => ({ ...cut, reel: cut.reel.filter((_, at) => at % 7 < 6) })) };
      default:
        return write;
    }
  }
}
