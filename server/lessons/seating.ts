import { munkres } from "munkres";
import type { SeatId } from "../../shared/audience.ts";

/** `open` are the seats that their profession allows. `held` is their seat in each earlier round, or null for observing. */
export type Candidate = { open: readonly SeatId[]; held: readonly (SeatId | null)[] };

/** Each outweighs any sum of those below it. */
const COST = { observing: 1e9, observingAgain: 1e6, sameSeat: 1e3, sameAsLastRound: 50 };

/**
 * Each member's seat, or null to observe. As many sit as can, those who have observed most come first, and nobody
 * keeps a role if another will do. Among equals, the scenario's first seats are filled first.
 */
export function seatsOf(members: readonly Candidate[], seats: readonly SeatId[]): (SeatId | null)[] {
  const places = [...seats, ...members.map(() => null)];
  const costs = members.map(({ open, held }) =>
    places.map((seat, rank) => {
      const times = held.filter((earlier) => earlier === seat).length;
      if (seat === null) return COST.observing + times * COST.observingAgain;
      if (!open.includes(seat)) return Number.POSITIVE_INFINITY;
      return times * COST.sameSeat + (held.at(-1) === seat ? COST.sameAsLastRound : 0) + rank / seats.length;
    }),
  );
  const chosen = new Map(munkres(costs));
  return members.map((_, member) => places[chosen.get(member) as number] ?? null);
}
