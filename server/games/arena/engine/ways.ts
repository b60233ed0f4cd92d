import {
  type Cell,
  distance,
  type Field,
  neighboursOf,
  STEP_COSTS,
  terrainAt,
} from "../../../../shared/games/arena/field.ts";
import { remembered } from "../../../ai/remembered.ts";

/** Longer than any walk on the largest map. */
export const NO_WAY = 1_000;

const KNOWN = new WeakMap<Field, Map<number, Int16Array>>();

/** What it costs to walk to the goal from any cell, were nobody in the way. Where no way leads, nearer is still less. */
export function walkTo(field: Field, goal: Cell): (from: Cell) => number {
  const width = field.rows[0]?.length ?? 0;
  const known = remembered(KNOWN, field, () => new Map<number, Int16Array>());
  const key = goal[1] * width + goal[0];
  const costs = known.get(key) ?? costsTo(field, width, goal);
  known.set(key, costs);
  return (from) => {
    const cost = costs[from[1] * width + from[0]] as number;
    return cost < NO_WAY ? cost : NO_WAY + distance(from, goal);
  };
}

function costsTo(field: Field, width: number, goal: Cell): Int16Array {
  const costs = new Int16Array(width * field.rows.length).fill(NO_WAY);
  costs[goal[1] * width + goal[0]] = 0;
  const open = [goal];
  for (const cell of open) {
    const step = terrainAt(field, cell) === "pond" ? 1 : STEP_COSTS[terrainAt(field, cell)];
    const cost = (costs[cell[1] * width + cell[0]] as number) + step;
    for (const from of neighboursOf(cell, "red")) {
      const index = from[1] * width + from[0];
      if (terrainAt(field, from) === "pond" || cost >= (costs[index] as number)) continue;
      costs[index] = cost;
      open.push(from);
    }
  }
  return costs;
}
