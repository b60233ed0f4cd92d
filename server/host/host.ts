import { randomInt, randomUUID } from "node:crypto";
import type { Interruption } from "../../shared/debrief.ts";
import { without } from "../../shared/recording/abandoned.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { type Catalogue, editionOf, type Playable } from "../games/catalogue.ts";
import type { SavedSession, SessionStore, SessionWrite } from "../store/records.ts";
import type { Clock } from "./clock.ts";
import { type Gauges, NO_GAUGES } from "./gauges.ts";
import { Journal } from "./journal.ts";
import { migrationOf } from "./migration.ts";
import type { Programs } from "./program.ts";
import { FAULT, Session, type Surroundings } from "./session.ts";

/** Seeds fit a signed 32-bit column. */
export const SEEDS = 0x8000_0000;

type Write = (details: object, message: string) => void;
export type Log = { error: Write; warn?: Write; debug?: Write };

/** The sessions that this process has in memory. Any other that has not ended is taken up from the store on demand. */
export class Host {
  /** Names this run of the process as a session's owner. */
  readonly id: string = randomUUID();
  readonly #open = new Map<string, Promise<Session | Refusal>>();
  /** Those of them that have finished opening. */
  readonly #sessions = new Map<string, Session>();
  /** A session that is still saving must finish before it is opened again. */
  readonly #closing = new Map<string, Promise<unknown>>();
  readonly #around: Surroundings;
  #stopped = false;

  constructor(
    private readonly store: SessionStore,
    private readonly catalogue: Catalogue,
    clock: Clock,
    private readonly log: Log,
    commitEveryMs?: number,
    programs: Programs = new Map(),
    gauges: Gauges = NO_GAUGES,
  ) {
    const readers = {
      failed: (err: unknown) => log.error({ err }, "Sessions could not be saved."),
      committed: (milliseconds: number) => gauges.committed(milliseconds),
      stalled: () => {
        log.warn?.(
          {},
          this.isStalled ? "Sessions are paused until they can be saved." : "Sessions are saved, and go on.",
        );
        for (const session of this.#sessions.values()) session.settle();
      },
    };
    this.#around = {
      clock,
      journal: new Journal(store, clock, readers, commitEveryMs),
      gauges,
      onFault: ({ id }, err) => log.error({ err, session: id }, "A rule failed, and its session was stopped."),
      onInspectionFailure: ({ id }, err) => log.error({ err, session: id }, "A character could not be inspected."),
      programs,
      onProgramFailure: ({ id }, cause) =>
        log.error({ cause, session: id }, "A program failed, and its session paused."),
      onClose: ({ id }, saved) => {
        this.#open.delete(id);
        this.#sessions.delete(id);
        this.#holdBack(id, saved);
      },
    };
  }

  get isStalled(): boolean {
    return this.#around.journal.isStalled;
  }

  get sessions(): Session[] {
    return [...this.#sessions.values()];
  }

  /** Undefined unless it is in memory. */
  find(id: string): Session | undefined {
    return this.#sessions.get(id);
  }

  create(playable: Playable, instructorId: string | null): Promise<{ id: string; code: string }> {
    return this.store.create({ edition: editionOf(playable), seed: randomInt(SEEDS), instructorId });
  }

  open(id: string): Promise<Session | Refusal> {
    if (this.#stopped) return Promise.resolve(refuse("server-error", "The server is shutting down."));
    let opening = this.#open.get(id);
    if (!opening) {
      opening = this.#takeUp(id);
      this.#open.set(id, opening);
      const forget = () => this.#open.delete(id);
      opening.then((session) => isRefusal(session) && forget(), forget);
    }
    return opening;
  }

  /**
   * Takes sessions out of memory, and keeps them out while `change` alters or deletes their rows. Their players'
   * browsers come back by themselves.
   */
  async aside<Result>(ids: readonly string[], change: () => Promise<Result>): Promise<Result> {
    const isOpening = (id: string) => this.#open.has(id) && !this.#sessions.has(id);
    while (ids.some(isOpening)) await Promise.allSettled(ids.map((id) => this.#open.get(id)));
    for (const id of ids) this.#sessions.get(id)?.close();
    const changed = Promise.all(ids.map((id) => this.#closing.get(id))).then(change);
    for (const id of ids) this.#holdBack(id, changed);
    return changed;
  }

  /** Resolves once every session is saved. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.aside([...this.#open.keys()], async () => {});
    await Promise.all(this.#closing.values());
  }

  #holdBack(id: string, until: Promise<unknown>): void {
    const waiting: Promise<unknown> = Promise.allSettled([until]).then(
      () => this.#closing.get(id) === waiting && this.#closing.delete(id),
    );
    this.#closing.set(id, waiting);
  }

  async #takeUp(id: string): Promise<Session | Refusal> {
    await this.#closing.get(id);
    const claimed = await this.store.claim(id, this.id);
    if (!claimed) return refuse("ended");
    const { events, inputs } = claimed.checkpoint?.abandoned ?? {};
    const saved = { ...claimed, events: without(claimed.events, events), inputs: without(claimed.inputs, inputs) };
    try {
      const playable = this.catalogue.restore(saved.game, saved.rulesVersion, saved.scenario);
      if (playable) return this.#keep(new Session(saved, playable.rules, this.#around), saved);
    } catch (failure) {
      // It would fail in the same way each time.
      this.#around.onFault(saved, failure);
      return this.#end(saved, "fault");
    }
    return this.#migrate(saved);
  }

  #keep(session: Session, { id, game, orphaned }: SavedSession): Session {
    this.#sessions.set(id, session);
    if (orphaned)
      this.log.warn?.({ session: id, game }, "A session was taken up from a process that never released it.");
    else this.log.debug?.({ session: id, game }, "A session was opened.");
    return session;
  }

  /** A session that another release could still play is left as it is: a later one's, or one whose migration throws. */
  async #migrate(saved: SavedSession): Promise<Session | Refusal> {
    const game = this.catalogue.game(saved.game);
    if (!game || game.rulesVersion < saved.rulesVersion) return refuse("other-rules");
    let migration: SessionWrite | undefined;
    try {
      migration = migrationOf(saved, game, this.catalogue);
    } catch (err) {
      this.log.error({ err, session: saved.id }, "A session could not be migrated, and was left as it was.");
      return refuse("other-rules");
    }
    if (!migration) return this.#end(saved, "other-rules");
    await this.store.commit([migration]);
    return this.#takeUp(saved.id);
  }

  /** Once it has ended, its players can open what was recorded. */
  async #end({ id, epoch, tick }: SavedSession, ending: Interruption): Promise<Refusal> {
    const nothingNew = { events: [], inputs: [], tenures: [], players: [], chat: [], cuts: [] };
    const outcome = { ...FAULT, ending };
    const stale = await this.store.commit([{ id, epoch, tick, phase: "ended", outcome, ...nothingNew }]);
    // A later owner may have written while this claim was being read, and the session is then as sound as ever.
    return refuse(stale.length > 0 ? "server-error" : "ended");
  }
}
