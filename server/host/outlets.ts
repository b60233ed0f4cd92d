import type { Recorded } from "../../shared/event.ts";
import type { Frame } from "../../shared/recording/format.ts";
import type { Match } from "./match.ts";

/** A session's link to whatever carries it to clients. */
export interface Outlet {
  /** `frame` and `events` are what is new. The status, the chat and the viewers may have changed too. */
  show(frame: Frame | undefined, events: readonly Recorded[]): void;
  close(): void;
}

/** Shows a match to its outlets, each event once. */
export class Outlets {
  readonly #open = new Set<Outlet>();
  #shownEvents: number;
  #closed = false;

  constructor(private readonly match: Match) {
    this.#shownEvents = match.events.length;
  }

  /** What has been shown, for a client that comes late. */
  get pastEvents(): Recorded[] {
    return this.match.events.slice(0, this.#shownEvents);
  }

  attach(outlet: Outlet): void {
    if (this.#closed) outlet.close();
    else this.#open.add(outlet);
  }

  /** Events go out with the frame that shows them. */
  show(frame?: Frame): void {
    const events = frame ? this.match.events.slice(this.#shownEvents) : [];
    this.#shownEvents += events.length;
    for (const outlet of this.#open) outlet.show(frame, events);
  }

  close(): void {
    this.#closed = true;
    for (const outlet of this.#open) outlet.close();
    this.#open.clear();
  }
}
