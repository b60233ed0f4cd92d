import type { Lens, Moment } from "./lens.ts";
import { totalOf, weigh } from "./potentials.ts";

/** How much is going on in a room. It compares rooms that play one scenario, and has no unit. */
export function interestOf(lens: Lens, moment: Moment): number {
  return weigh(totalOf(lens.sources(moment)));
}

/** Finding one's bearings in another team's room takes longer than in another corner of the same one. */
const COMMITMENT_SECONDS = 10;
/** How many times as interesting another room must be to take over. */
const MARGIN = 1.25;
/** Weariness builds on the room shown, and wears off the others, with this time constant. */
const WEARINESS_SECONDS = 40;
/** The share of its interest that a room loses once the audience is wholly weary of it. */
const MOST_WEARINESS = 0.6;
/** Added to every room's interest, so that rooms where nothing happens take turns too. */
const CURIOSITY = 0.1;

/** Chooses the room to enlarge, as the camera chooses a place: under commitment and weariness. */
export class Spotlight {
  #shown: { room: string; since: number } | undefined;
  #weariness = new Map<string, number>();
  #second: number | undefined;

  /** `second` is any steady clock. A room that is left out is given up at once. Null when there is no room. */
  pick(interests: Readonly<Record<string, number>>, second: number): string | null {
    this.#tire(Object.keys(interests), second);
    const appeals = new Map(
      [...this.#weariness].map(([room, weariness]) => [
        room,
        ((interests[room] ?? 0) + CURIOSITY) * (1 - MOST_WEARINESS * weariness),
      ]),
    );
    const [best] = [...appeals].sort(([, a], [, b]) => b - a);
    const shown = this.#shown;
    const appeal = shown && appeals.get(shown.room);
    if (shown && best && appeal !== undefined) {
      const committed = second >= shown.since && second - shown.since < COMMITMENT_SECONDS;
      if (committed || best[1] <= appeal * MARGIN) return shown.room;
    }
    this.#shown = best && { room: best[0], since: second };
    return this.#shown?.room ?? null;
  }

  #tire(rooms: readonly string[], second: number): void {
    const kept = Math.exp(-Math.max(0, second - (this.#second ?? second)) / WEARINESS_SECONDS);
    this.#second = second;
    this.#weariness = new Map(
      rooms.map((room) => [
        room,
        (this.#weariness.get(room) ?? 0) * kept + (room === this.#shown?.room ? 1 - kept : 0),
      ]),
    );
  }
}
