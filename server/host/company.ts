import type { SeatId, Viewer } from "../../shared/audience.ts";
import type { Person } from "../../shared/protocol/session.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { PlayerRecord } from "../store/records.ts";
import type { Cancel, Clock } from "./clock.ts";

/** How long a seat waits for its player before an NPC plays it. */
export const GRACE_MS = 20_000;
export const MOST_PLAYERS = 64;

export type Enrolled = { learnerId: string; device: string; name: string };

const AWAY = { present: false, instructor: false, hand: false, grace: undefined };

type Player = PlayerRecord & {
  present: boolean;
  instructor: boolean;
  hand: boolean;
  /** Runs while the player is away and the seat still waits. */
  grace: Cancel | undefined;
};

/** The people of one session: who is here, and who holds which seat. A seat outlives its connection. */
export class Company {
  readonly #players: Player[];
  readonly #unsaved = new Set<Player>();

  /** The seats of the `awaited` players wait for them, as if they had just left. */
  constructor(
    private readonly seats: readonly SeatId[],
    records: readonly PlayerRecord[],
    awaited: (player: PlayerRecord) => boolean,
    private readonly clock: Clock,
    private readonly onLapse: () => void,
  ) {
    this.#players = records.map((record) => ({ ...record, ...AWAY }));
    for (const player of this.#players) if (awaited(player)) this.#wait(player);
  }

  /** The same name on the same device is the same player. */
  admit(device: string, name: string): number | Refusal {
    const known = this.#players.find((player) => player.device === device && player.name === name);
    return known && !known.removed ? known.number : this.#add({ device, name });
  }

  /** A learner is one player, whatever their device, and even after being removed. */
  enrol(learner: Enrolled): number | Refusal {
    const number = this.numberOf(learner.learnerId) ?? this.#add(learner);
    if (isRefusal(number)) return number;
    const player = this.#player(number);
    delete player.removed;
    this.#update(player, learner);
    if (!player.present) this.#wait(player);
    return number;
  }

  remove(number: number): void {
    const player = this.#player(number);
    player.grace?.();
    this.#update(Object.assign(player, AWAY), { seat: null, removed: true });
  }

  /** The seat's holder, even one who is here, gets the player's own seat in exchange. */
  assign(number: number, seat: SeatId | null): void {
    const holder = this.#players.find((other) => seat !== null && other.seat === seat);
    if (holder) this.#update(holder, { seat: this.seatOf(number) });
    this.#update(this.#player(number), { seat });
  }

  raiseHand(number: number, raised: boolean): void {
    this.#player(number).hand = raised;
  }

  /** A player who comes back has their seat again, unless someone else has taken it. */
  arrive(number: number, instructor: boolean): void {
    const player = this.#player(number);
    player.grace?.();
    Object.assign(player, { present: true, instructor, grace: undefined });
  }

  depart(number: number): void {
    const player = this.#player(number);
    player.present = false;
    this.#wait(player);
  }

  sit(number: number, seat: SeatId | null): Refusal | undefined {
    if (seat !== null && !this.seats.includes(seat)) return refuse("unknown-seat");
    if (seat !== null && (this.holderOf(seat) ?? number) !== number) return refuse("seat-taken");
    for (const other of this.#players) if (seat !== null && other.seat === seat) this.#update(other, { seat: null });
    this.#update(this.#player(number), { seat });
    return undefined;
  }

  rename(number: number, name: string): void {
    this.#update(this.#player(number), { name });
  }

  /** Null when an NPC plays the seat. */
  holderOf(seat: SeatId): number | null {
    return this.#around().find((player) => player.seat === seat)?.number ?? null;
  }

  /** Nobody has it, not even someone who is away. */
  isVacant(seat: SeatId): boolean {
    return this.#players.every((player) => player.seat !== seat);
  }

  numberOf(learnerId: string): number | undefined {
    return this.#players.find((player) => player.learnerId === learnerId)?.number;
  }

  has(number: number): boolean {
    return this.#players[number - 1] !== undefined;
  }

  isRemoved(number: number): boolean {
    return this.#player(number).removed === true;
  }

  get learners(): { learnerId: string; seat: SeatId | null; present: boolean; hand: boolean }[] {
    return this.#players.flatMap(({ learnerId, removed, seat, present, hand }) =>
      learnerId && !removed ? { learnerId, seat, present, hand } : [],
    );
  }

  seatOf(number: number): SeatId | null {
    return this.#player(number).seat;
  }

  nameOf(number: number): string {
    return this.#player(number).name;
  }

  isInstructor(number: number): boolean {
    return this.#player(number).instructor;
  }

  viewerOf(number: number): Viewer {
    const { seat, instructor } = this.#player(number);
    if (seat !== null) return { seat };
    return instructor ? "instructor" : "spectator";
  }

  /** Who starts, pauses and ends the session: its instructor, or else whoever of those present joined first. */
  get leader(): number | null {
    const present = this.#players.filter((player) => player.present);
    return (present.find((player) => player.instructor) ?? present[0])?.number ?? null;
  }

  get isEmpty(): boolean {
    return this.leader === null;
  }

  get people(): Person[] {
    return this.#around().map(({ number, name, seat, present, instructor, hand }) => ({
      number,
      name,
      seat,
      present,
      instructor,
      ...(hand && { hand }),
    }));
  }

  takeUnsaved(): PlayerRecord[] {
    const records = [...this.#unsaved].map(({ present, instructor, hand, grace, ...record }) => record);
    this.#unsaved.clear();
    return records;
  }

  dismiss(): void {
    for (const { grace } of this.#players) grace?.();
  }

  #add(who: Pick<PlayerRecord, "device" | "name">): number | Refusal {
    if (this.#players.length >= MOST_PLAYERS) return refuse("session-full");
    const player = { number: this.#players.length + 1, ...who, seat: null, ...AWAY };
    this.#players.push(player);
    this.#unsaved.add(player);
    return player.number;
  }

  #around(): Player[] {
    return this.#players.filter(({ present, grace }) => present || grace);
  }

  #wait(player: Player): void {
    player.grace?.();
    player.grace = this.clock.after(GRACE_MS, () => {
      player.grace = undefined;
      this.onLapse();
    });
  }

  #update(player: Player, change: Partial<PlayerRecord>): void {
    this.#unsaved.add(Object.assign(player, change));
  }

  #player(number: number): Player {
    return this.#players[number - 1] as Player;
  }
}
