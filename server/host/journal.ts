import { isOutage, type SessionStore, type SessionWrite } from "../store/records.ts";
import type { Clock } from "./clock.ts";

const COMMIT_EVERY_MS = 250;
const RETRY_AFTER_MS = 1_000;
/** Play stops once a write has waited this long, which bounds what is in memory only. */
export const STALLED_AFTER_MS = 5_000;
/** For a write that a working database refuses. While the database is away, there is no limit. */
const MOST_TRIES = 3;

export interface Writer {
  /** All that has not been handed over yet. */
  collect(): SessionWrite;
}

/** "lost" means that nothing was written: another server has taken the session over, or the write cannot be stored. */
export type Receipt = "stored" | "lost";

export interface Readers {
  failed(failure: unknown): void;
  committed(milliseconds: number): void;
  /** `isStalled` has changed. */
  stalled(): void;
}

type Waiting = { receipt: Promise<Receipt>; give: (receipt: Receipt) => void };

/** Writes for all sessions in one transaction, at most four times a second, and waits out a database that is away. */
export class Journal {
  #waiting = new Map<Writer, Waiting>();
  /** Nothing more of theirs may be written: it would follow a gap in their logs. */
  readonly #lost = new WeakSet<Writer>();
  #busy = false;
  #stalled = false;

  constructor(
    private readonly store: Pick<SessionStore, "commit">,
    private readonly clock: Clock,
    private readonly readers: Readers,
    private readonly commitEveryMs = COMMIT_EVERY_MS,
  ) {}

  get isStalled(): boolean {
    return this.#stalled;
  }

  /** Resolves once everything that the writer holds now is in the database. */
  save(writer: Writer): Promise<Receipt> {
    let waiting = this.#waiting.get(writer);
    if (!waiting) {
      let give: Waiting["give"] = () => {};
      const receipt = new Promise<Receipt>((resolve) => {
        give = resolve;
      });
      waiting = { receipt, give };
      this.#waiting.set(writer, waiting);
    }
    if (!this.#busy) void this.#drain();
    return waiting.receipt;
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    await this.#sleep(0);
    while (this.#waiting.size > 0) {
      const began = this.clock.now();
      const batch = this.#waiting;
      this.#waiting = new Map();
      const writes = [...batch.keys()]
        .filter((writer) => !this.#lost.has(writer))
        .map((writer) => ({ writer, write: writer.collect() }));
      const cancelAlarm = this.clock.after(STALLED_AFTER_MS, () => this.#setStalled(true));
      const lost = await this.#commit(writes.map(({ write }) => write));
      cancelAlarm();
      this.readers.committed(this.clock.now() - began);
      for (const { writer, write } of writes) if (lost.includes(write.id)) this.#lost.add(writer);
      for (const [writer, { give }] of batch) give(this.#lost.has(writer) ? "lost" : "stored");
      this.#setStalled(false);
      await this.#sleep(began + this.commitEveryMs - this.clock.now());
    }
    this.#busy = false;
  }

  /** Returns the ids of the sessions that were not written. One session's bad write must not hold up the others. */
  async #commit(writes: SessionWrite[]): Promise<string[]> {
    for (let tries = 0; ; ) {
      let outage: boolean;
      try {
        return await this.store.commit(writes);
      } catch (failure) {
        this.readers.failed(failure);
        outage = isOutage(failure);
      }
      if (!outage && (await this.#storeAnswers())) {
        if (writes.length > 1) return (await Promise.all(writes.map((write) => this.#commit([write])))).flat();
        if (++tries === MOST_TRIES) return writes.map(({ id }) => id);
      } else {
        await this.#sleep(RETRY_AFTER_MS);
      }
    }
  }

  #setStalled(stalled: boolean): void {
    if (stalled === this.#stalled) return;
    this.#stalled = stalled;
    this.readers.stalled();
  }

  #storeAnswers(): Promise<boolean> {
    return this.store.commit([]).then(
      () => true,
      () => false,
    );
  }

  #sleep(milliseconds: number): Promise<void> {
    return new Promise((wake) => this.clock.after(Math.max(0, milliseconds), wake));
  }
}
