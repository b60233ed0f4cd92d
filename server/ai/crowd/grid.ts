import type { Point } from "../../../shared/entity.ts";

/** Cells further apart than this share a key, which costs time and loses nothing. */
const CELLS_ACROSS = 1 << 15;
const keyOf = (column: number, row: number) =>
  (column & (CELLS_ACROSS - 1)) * CELLS_ACROSS + (row & (CELLS_ACROSS - 1));

/** Finds what is near a point at a cost that does not grow with what is far. */
export class Grid<Item> {
  readonly #cells = new Map<number, Item[]>();

  constructor(private readonly reach_m: number) {}

  /** An item is listed in its own cell and the eight around, so that a search reads one list. */
  add(item: Item, [x, z]: Point): void {
    const column = Math.floor(x / this.reach_m);
    const row = Math.floor(z / this.reach_m);
    for (let across = column - 1; across <= column + 1; across++) {
      for (let down = row - 1; down <= row + 1; down++) {
        const cell = this.#cells.get(keyOf(across, down));
        if (!cell) this.#cells.set(keyOf(across, down), [item]);
        else if (cell.at(-1) !== item) cell.push(item);
      }
    }
  }

  /** All that is within reach, and some that is beyond, in the order of adding. */
  near([x, z]: Point): readonly Item[] {
    return this.#cells.get(keyOf(Math.floor(x / this.reach_m), Math.floor(z / this.reach_m))) ?? [];
  }
}
