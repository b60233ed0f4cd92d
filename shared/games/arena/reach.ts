/** What a side's children can do, from its view alone. The rules, the bots and the browser all ask here. */

import {
  type Cell,
  distance,
  type Field,
  HILL_BONUS,
  isSameCell,
  neighboursOf,
  STEP_COSTS,
  terrainAt,
} from "./field.ts";
import type { Patrol, Ruleset, Side } from "./ruleset.ts";
import type { Figure } from "./view.ts";

type Ground = { rules: Ruleset; field: Field };
type Placed = { at: Cell };

/** The part of a view that these need. */
export type Surroundings = Ground & { side: Side; children: readonly Placed[]; rivals: readonly Placed[] };

const bonusAt = (field: Field, cell: Cell) => (terrainAt(field, cell) === "hill" ? HILL_BONUS : 0);

export const rangeFrom = ({ rules, field }: Ground, patrol: Patrol, at: Cell): number =>
  rules.patrols[patrol].range + bonusAt(field, at);

export const sightFrom = ({ rules, field }: Ground, patrol: Patrol, at: Cell): number =>
  rules.patrols[patrol].sight + bonusAt(field, at);

export function moveOf({ rules }: Ground, { patrol, carrying }: Pick<Figure, "patrol" | "carrying">): number {
  return Math.min(rules.patrols[patrol].move, carrying ? rules.carry : Infinity);
}

export function targetsOf<Rival extends Placed>(
  around: Ground & { rivals: readonly Rival[] },
  { patrol, at }: Pick<Figure, "patrol" | "at">,
): Rival[] {
  const range = rangeFrom(around, patrol, at);
  return around.rivals.filter((rival) => distance(rival.at, at) <= range);
}

/** The end of a walk. `from` leads back to where the child stands. */
export type Step = { at: Cell; cost: number; from: Step | null };

/** Where a child can stop, its own cell first and the nearest next. It may pass a friend, but not a rival. */
export function stopsOf(around: Surroundings, child: Pick<Figure, "patrol" | "at" | "carrying">): Step[] {
  const { field, side, children, rivals } = around;
  const move = moveOf(around, child);
  const keyOf = (cell: Cell) => cell[1] * 64 + cell[0];
  const met = new Set([child, ...rivals].map(({ at }) => keyOf(at)));
  const friends = new Set(children.map(({ at }) => keyOf(at)));
  const byCost: Step[][] = Array.from({ length: move + 1 }, () => []);
  byCost[0]?.push({ at: child.at, cost: 0, from: null });
  const stops: Step[] = [];
  // A cell costs the same from every side, so the first way into it is the cheapest.
  for (const steps of byCost)
    for (const from of steps) {
      if (from.cost === 0 || !friends.has(keyOf(from.at))) stops.push(from);
      if (from.cost === move) continue;
      for (const at of neighboursOf(from.at, side)) {
        if (met.has(keyOf(at))) continue;
        met.add(keyOf(at));
        const cost = from.cost + STEP_COSTS[terrainAt(field, at)];
        if (cost <= move) byCost[cost]?.push({ at, cost, from });
      }
    }
  return stops;
}

/** From where the child stands to the stop, both included. */
export function pathTo(stop: Step): Cell[] {
  return stop.from ? [...pathTo(stop.from), stop.at] : [stop.at];
}

/** Where a recruit would come out. A base sees all these cells. */
export function doorstepOf({ field, side, children, rivals }: Surroundings): Cell | undefined {
  const base = field.bases[side];
  const isFree = (cell: Cell) => ![...children, ...rivals].some(({ at }) => isSameCell(at, cell));
  return [base, ...neighboursOf(base, side)].find((cell) => terrainAt(field, cell) !== "pond" && isFree(cell));
}
