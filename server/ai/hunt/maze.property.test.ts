import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../testing/mutations.ts";
import { distancesFrom, mazeOf, sees } from "./maze.ts";

test("any drawing is refused, or is a maze where every cell is reached and sight is mutual", () => {
  const row = fc.string({ unit: fc.constantFrom(..."......##"), minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 5 }), (rows) => {
      const maze = mazeOf(rows);
      if ("mistake" in maze) return;
      expect(distancesFrom(maze, maze.cells.length - 1).every(Number.isFinite)).toBe(true);
      expect(maze.sight.every((seen, from) => seen.every((cell) => sees(maze, cell, from)))).toBe(true);
    }),
    seeded(100),
  );
});
