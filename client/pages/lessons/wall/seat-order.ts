import type { SeatId } from "../../../../shared/audience.ts";

/** A role is on the same line of every card. Observers come last. */
export function inSeatOrder<Member extends { seat: SeatId | null }>(
  members: readonly Member[],
  seats: readonly { id: SeatId }[],
): Member[] {
  const rank = ({ seat }: Member) => (seat === null ? seats.length : seats.findIndex(({ id }) => id === seat));
  return members.toSorted((a, b) => rank(a) - rank(b));
}
