import type { Walker } from "./walker.ts";

/** Nobody further off matters to a step. It is also the side of a cell. */
export const SIGHT_M = 3;

/** Somebody in sight. Their place is relative to whoever looks. */
export type Neighbour = {
  x: number;
  z: number;
  distance: number;
  wishX: number;
  wishZ: number;
  impatience: number;
  isCompanion: boolean;
};

const [X, Z, WISH_X, WISH_Z, IMPATIENCE, GROUP, FIELDS] = [0, 1, 2, 3, 4, 5, 6];
const ALONE = 0;
const NOBODY = -1;

/**
 * Who is near whom, for one tick, by their index among the walkers. It is all flat tables, because in a crowd of
 * thousands, reading scattered objects and collecting them costs more than the walking.
 */
export class Neighbours {
  /** Cells along a side of the grid: a power of two. Places beyond it wrap round, which costs time and loses nobody. */
  #side = 4;
  /** Each cell's first walker, and each walker's next in the cell. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #table: Float64Array;
  readonly #spare: Neighbour[] = [];

  constructor(private readonly walkers: readonly Walker[]) {
    while (this.#side * this.#side < walkers.length) this.#side *= 2;
    this.#first = new Int32Array(this.#side * this.#side).fill(NOBODY);
    this.#next = new Int32Array(walkers.length);
    this.#table = new Float64Array(walkers.length * FIELDS);
    walkers.forEach(({ at }, index) => {
      const cell = this.#cell(Math.floor(at[0] / SIGHT_M), Math.floor(at[1] / SIGHT_M));
      this.#next[index] = this.#first[cell] as number;
      this.#first[cell] = index;
      this.note(index);
    });
  }

  /** To be called whenever a walker's place or wish has changed. */
  note(index: number): void {
    const { at, wish, impatience } = this.walkers[index] as Walker;
    const row = index * FIELDS;
    this.#table[row + X] = at[0];
    this.#table[row + Z] = at[1];
    this.#table[row + WISH_X] = wish[0];
    this.#table[row + WISH_Z] = wish[1];
    this.#table[row + IMPATIENCE] = impatience;
  }

  noteGroup(members: readonly number[], group: number): void {
    for (const index of members) this.#table[index * FIELDS + GROUP] = ALONE + 1 + group;
  }

  /** The next call overwrites these. */
  of(index: number): Neighbour[] {
    const table = this.#table;
    const { at } = this.walkers[index] as Walker;
    const group = table[index * FIELDS + GROUP];
    const column = Math.floor(at[0] / SIGHT_M) - 1;
    const line = Math.floor(at[1] / SIGHT_M) - 1;
    let count = 0;
    for (let around = 0; around < 9; around++) {
      const cell = this.#cell(column + (around % 3), line + Math.floor(around / 3));
      for (let who = this.#first[cell] as number; who !== NOBODY; who = this.#next[who] as number) {
        const row = who * FIELDS;
        const x = (table[row + X] as number) - at[0];
        const z = (table[row + Z] as number) - at[1];
        if (who === index || x * x + z * z > SIGHT_M * SIGHT_M) continue;
        this.#spare[count] ??= { x, z, distance: 0, wishX: 0, wishZ: 0, impatience: 0, isCompanion: false };
        const other = this.#spare[count++] as Neighbour;
        other.x = x;
        other.z = z;
        other.distance = Math.sqrt(x * x + z * z);
        other.wishX = table[row + WISH_X] as number;
        other.wishZ = table[row + WISH_Z] as number;
        other.impatience = table[row + IMPATIENCE] as number;
        other.isCompanion = group !== ALONE && table[row + GROUP] === group;
      }
    }
    return this.#spare.slice(0, count);
  }

  #cell(column: number, line: number): number {
    return (column & (this.#side - 1)) * this.#side + (line & (this.#side - 1));
  }
}
