import type { Phase, SessionStatus } from "../../shared/protocol/session.ts";
import type { SavedSession } from "../store/records.ts";

/** A session's phase as it is stored, and why it is paused. */
export class Standing {
  #phase: Phase;
  #held: boolean;
  #restarted: boolean;
  #failure: string | undefined;

  constructor({ phase, orphaned, terms }: SavedSession, opensPaused: boolean) {
    // After a crash, players come back one by one, and the game must not go on without the others.
    this.#restarted = phase === "playing" && orphaned === true;
    this.#phase = this.#restarted || (phase === "playing" && opensPaused) ? "paused" : phase;
    this.#held = terms?.held ?? false;
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** Only an instructor may resume it. */
  get held(): boolean {
    return this.#held;
  }

  play(): void {
    this.#phase = "playing";
    this.#held = false;
    this.#restarted = false;
    this.#failure = undefined;
  }

  pause(held: boolean): void {
    this.#phase = "paused";
    this.#held = held;
  }

  /** Pauses because another program failed. */
  fail(failure: string): void {
    this.#phase = "paused";
    this.#failure = failure;
  }

  end(): void {
    this.#phase = "ended";
  }

  /** While the database is away, players are shown a pause that is not stored. */
  shownPhase(stalled: boolean): Phase {
    return this.#phase === "playing" && stalled ? "paused" : this.#phase;
  }

  reasons(stalled: boolean): Pick<SessionStatus, "failure" | "held" | "stopped"> {
    const stopped = stalled ? "database" : this.#restarted ? "restart" : undefined;
    return {
      ...(this.#phase === "paused" && this.#failure !== undefined && { failure: this.#failure }),
      ...(this.#held && { held: true }),
      ...(this.#phase !== "ended" && stopped && { stopped }),
    };
  }
}
