import type { Reply } from "../../../shared/protocol/messages.ts";
import type { Order, Wall } from "../../../shared/protocol/wall.ts";
import { isPassing, isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { UNREACHABLE } from "../../api.ts";
import { type Feed, openFeed } from "./feed.ts";
import { type Sight, seeing } from "./scene.ts";

/** Forming or ending a hundred teams takes a while. */
const ORDER_PATIENCE_MS = 60_000;
const RETRY_AFTER_MS = 2_000;

/** A refusal is final. While the link is `lost`, `wall` is the last one known. */
export type Watched = { link: "connecting" | "open" | "lost" | Refusal; wall: Wall | null };

/** An instructor's link to a lesson. It is up for as long as anyone listens, and comes back by itself. */
export class WallLink {
  #watched: Watched = { link: "connecting", wall: null };
  #sight: Sight | null = null;
  #enlarged: string | null = null;
  #feed: Feed | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(private readonly lesson: string) {}

  readonly watched = (): Watched => this.#watched;
  readonly sight = (): Sight | null => this.#sight;

  readonly subscribe = (listener: () => void): (() => void) => {
    if (this.#listeners.add(listener).size === 1) this.#open();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#feed?.off().disconnect();
    };
  };

  /** An order is never kept for later: the class will have moved on by the time the link is back. */
  readonly order = async (order: Order): Promise<Reply> => {
    if (!this.#feed?.connected) return UNREACHABLE;
    const patient = this.#feed.timeout(ORDER_PATIENCE_MS);
    return patient.emitWithAck("order", { lesson: this.lesson, order }).catch(() => UNREACHABLE);
  };

  enlarge(session: string | null): void {
    this.#enlarged = session;
    if (this.#feed?.connected) this.#feed.emit("enlarge", { lesson: this.lesson, session }, () => {});
  }

  #open(): void {
    const lose = () => this.#update({ link: "lost" });
    this.#feed = openFeed((feed) => this.#watch(feed))
      .on("disconnect", lose)
      .on("connect_error", lose)
      .on("wall", (wall) => this.#update({ wall }))
      .on("scene", (scene) => {
        this.#sight = seeing(this.#sight, scene);
        this.#tell();
      });
  }

  #watch(feed: Feed): void {
    feed.emit("watch", { lesson: this.lesson }, (wall) => {
      if (!isRefusal(wall)) {
        this.#update({ link: "open", wall });
        if (this.#enlarged) this.enlarge(this.#enlarged);
      } else if (!isPassing(wall)) this.#update({ link: wall });
      else setTimeout(() => feed.connected && this.#watch(feed), RETRY_AFTER_MS);
    });
  }

  #update(change: Partial<Watched>): void {
    this.#watched = { ...this.#watched, ...change };
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
