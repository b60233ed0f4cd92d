import type { SeatId } from "../../shared/audience.ts";
import type { TenureRecord } from "../store/records.ts";
import type { Match } from "./match.ts";

/** Who has played which seat, and from when, as the rules have been told. */
export class Tenancy {
  #saved: number;

  constructor(
    private readonly records: TenureRecord[],
    private readonly match: Match,
  ) {
    this.#saved = records.length;
  }

  /** Null for an NPC. */
  tenantOf(seat: SeatId): number | null {
    return this.records.findLast((tenure) => tenure.seat === seat)?.player ?? null;
  }

  get hasHadPeople(): boolean {
    return this.records.length > 0;
  }

  lastSeatOf(player: number): SeatId | undefined {
    return this.records.findLast((tenure) => tenure.player === player)?.seat;
  }

  /** Tells whether the seat has changed hands. */
  give(seat: SeatId, player: number | null): boolean {
    if (player === this.tenantOf(seat)) return false;
    // A game that is over refuses it.
    if (this.match.submit({ type: "control", seat, controller: player === null ? "npc" : "person" })) return false;
    this.records.push({ sequence: this.records.length, tick: this.match.tick, seat, player });
    return true;
  }

  takeUnsaved(): TenureRecord[] {
    const unsaved = this.records.slice(this.#saved);
    this.#saved = this.records.length;
    return unsaved;
  }
}
