import type { Reply } from "../../../../shared/protocol/messages.ts";
import type { SavedDraft, Work } from "../../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal } from "../../../../shared/refusal.ts";
import { changed, type History, redone, undone } from "./history.ts";
import type { Shelter } from "./shelter.ts";

export const SAVE_EVERY_MS = 1_000;
export const RETRY_EVERY_MS = 4_000;

export type Server = {
  read(): Promise<SavedDraft | Refusal>;
  save(work: Work, query: { base: number; revision: number; writer: string }): Promise<Reply>;
};

export type DraftState = {
  history: History<Work>;
  /** What the server is known to hold. */
  saved: Pick<SavedDraft, "work" | "revision">;
  /** Why the last save failed. */
  refusal?: Refusal | undefined;
  /** What was saved from elsewhere while this tab had changes of its own. Nothing is saved until the author chooses. */
  rival?: SavedDraft | undefined;
};

const isSame = (one: Work, other: Work) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** A work being edited in one tab. It saves itself, and never overwrites what it has not seen. */
export class Draft {
  #state: DraftState;
  readonly #listeners = new Set<() => void>();
  #lastNumbered = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** One save is under way at a time. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    stored: SavedDraft,
    private readonly writer: string,
    private readonly server: Server,
    private readonly shelter: Shelter,
  ) {
    this.#state = { history: { past: [], present: stored.work, future: [] }, saved: stored };
  }

  readonly get = (): DraftState => this.#state;

  /** A draft that nobody watches starts no save by itself. What it has left stays in the shelter. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get isSaved(): boolean {
    return this.#state.history.present === this.#state.saved.work;
  }

  readonly change = (update: (work: Work) => Work, gesture?: string): void => {
    const { history } = this.#state;
    const work = update(history.present);
    if (work !== history.present) this.#move(changed(history, work, gesture, Date.now()));
  };

  readonly undo = (): void => this.#move(undone(this.#state.history));
  readonly redo = (): void => this.#move(redone(this.#state.history));

  /** Takes up what a closed tab left unsaved. `stored` is what this draft was made with. */
  recover(stored: SavedDraft): void {
    const left = this.shelter.find();
    if (!left) return;
    if (!isSame(left.work, stored.work)) {
      this.change(() => left.work);
      const followsOn = left.base === stored.revision || left.writer === stored.writer;
      if (!followsOn) this.#set({ rival: stored, saved: { work: stored.work, revision: left.base } });
    }
    if (this.putAway()) this.shelter.drop(left.writer);
  }

  /** False when closing the tab now would lose something. */
  putAway(): boolean {
    const { history, saved, refusal } = this.#state;
    // After a failed save, the server may hold that one and not `saved`.
    if (!this.isSaved || refusal)
      return this.shelter.keep({ work: history.present, base: saved.revision, writer: this.writer });
    this.shelter.drop(this.writer);
    return true;
  }

  /** Saves now, and gives the revision that then holds the work. */
  flush(): Promise<{ revision: number } | Refusal> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.putAway();
    return this.#inTurn(async () => {
      if (!this.#state.rival && (!this.isSaved || this.#state.refusal)) await this.#save();
      this.putAway();
      const { rival, refusal, saved } = this.#state;
      if (!rival && (refusal || !this.isSaved)) this.#saveIn(refusal ? RETRY_EVERY_MS : SAVE_EVERY_MS);
      return rival ? { refused: "changed-elsewhere" } : (refusal ?? { revision: saved.revision });
    });
  }

  /** Shows what another tab has saved, if this one has nothing unsaved. */
  async refresh(): Promise<void> {
    const stored = await this.server.read();
    return this.#inTurn(async () => {
      const { saved, refusal } = this.#state;
      if (!isRefusal(stored) && this.isSaved && !refusal && stored.revision > saved.revision) this.#adopt(stored);
    });
  }

  /** Goes back to what the server holds. What this tab had is one undo away. */
  yield(): void {
    this.#adopt(this.#state.rival ?? this.#state.saved);
    this.putAway();
  }

  /** Saves this tab's work over the rival, which is one undo away. */
  insist(): void {
    const { present } = this.#state.history;
    this.yield();
    this.change(() => present);
    this.putAway();
  }

  async #save(): Promise<void> {
    const { history, saved } = this.#state;
    const work = history.present;
    const revision = Math.max(this.#lastNumbered, saved.revision) + 1;
    this.#lastNumbered = revision;
    const reply = await this.server.save(work, { base: saved.revision, revision, writer: this.writer });
    if (!isRefusal(reply)) return this.#set({ saved: { work, revision }, refusal: undefined });
    const stored = reply.refused === "changed-elsewhere" ? await this.server.read() : reply;
    if (isRefusal(stored)) this.#set({ refusal: stored });
    else if (isSame(stored.work, work)) this.#set({ saved: { work, revision: stored.revision }, refusal: undefined });
    else this.#set({ rival: stored, refusal: undefined });
  }

  #adopt(saved: DraftState["saved"]): void {
    const history = changed(this.#state.history, saved.work, undefined, 0);
    this.#set({ saved, history, rival: undefined, refusal: undefined });
  }

  #move(history: History<Work>): void {
    this.#set({ history });
    this.#saveIn(SAVE_EVERY_MS);
  }

  #saveIn(ms: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#listeners.size > 0) void this.flush();
    }, ms);
  }

  #set(change: Partial<DraftState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const turn = this.#turn.then(task);
    this.#turn = turn;
    return turn;
  }
}
