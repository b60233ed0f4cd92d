import { TICKS_PER_SECOND } from "../../../shared/time.ts";

export const REPLAY_SPEEDS = [0.5, 1, 2, 4, 8] as const;

export type Position = { tick: number; playing: boolean; speed: number };

/** Where a replay stands. Listeners hear of it ten times a second while it plays, and at every change. */
export class Playhead {
  #position: Position;
  /** The exact tick at a moment of real time, from which play runs on. */
  #origin: { tick: number; time: number };
  /** The part of the recording that it keeps within. */
  #span: { from: number; to: number };
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly length: number,
    tick = 0,
  ) {
    this.#span = { from: 0, to: length };
    this.#origin = { tick: this.#within(tick), time: 0 };
    this.#position = { tick: this.#origin.tick, playing: false, speed: 1 };
  }

  readonly position = (): Position => this.#position;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#change({ playing: false });
    };
  };

  readonly now = (): number => {
    const { playing, speed } = this.#position;
    const seconds = playing ? (performance.now() - this.#origin.time) / 1000 : 0;
    return this.#within(this.#origin.tick + seconds * speed * TICKS_PER_SECOND);
  };

  readonly seek = (tick: number): void => this.#change({ tick });

  readonly setSpeed = (speed: number): void => this.#change({ speed });

  /** From the end, play starts over. */
  readonly toggle = (): void => {
    const { playing } = this.#position;
    const { from, to } = this.#span;
    this.#change(!playing && this.now() >= to ? { playing: true, tick: from } : { playing: !playing });
  };

  /** Plays a part of the recording, which from then on is all there is to play. */
  playClip(from: number, to: number): void {
    this.#span = { from: Math.max(0, from), to: Math.min(this.length, to) };
    this.#change({ playing: true, tick: from });
  }

  #change(change: Partial<Position>): void {
    const tick = this.#within(change.tick ?? this.now());
    const playing = (change.playing ?? this.#position.playing) && tick < this.#span.to;
    this.#origin = { tick, time: performance.now() };
    this.#position = { ...this.#position, ...change, tick: Math.floor(tick), playing };
    clearTimeout(this.#timer);
    if (playing) this.#timer = setTimeout(() => this.#change({}), 1000 / TICKS_PER_SECOND);
    for (const listener of this.#listeners) listener();
  }

  #within(tick: number): number {
    return Math.max(this.#span.from, Math.min(this.#span.to, tick));
  }
}
