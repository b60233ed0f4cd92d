import type { Point } from "../../../../shared/entity.ts";
import { distanceBetween } from "../../../../shared/entity.ts";
import type { Plan } from "../../../../shared/games/home-energy/plan.ts";
import { between, contains, gapToOutline, least, toMillimetres } from "./geometry.ts";
import { CELL_M, Ground } from "./ground.ts";

export type Leg = { to: Point; jump: boolean };

/** How far from the floor a point may be, such as the middle of a bed, and still stand for the floor beside it. */
const REACH_CELLS = 20;
/** A point in a doorway or a wall belongs to the nearest room, up to this far away. */
const THRESHOLD_M = 0.35;
/** Whole numbers in about the ratio of a square's side to its diagonal. */
const [STRAIGHT, DIAGONAL] = [2, 3];
const REMEMBERED_ROUTES = 5_000;

/** Walking in a home, with every door open. It holds no walker, so a state need not save it. */
export class Ways {
  readonly #ground: Ground;
  readonly #jumps = new Map<number, number>();
  readonly #routes = new Map<string, Leg[]>();
  /** The floor that is joined to the rest of the home, unlike a gap behind a sofa. */
  readonly #walkable: (cell: number) => boolean;

  constructor(private readonly plan: Plan) {
    const ground = new Ground(plan.rooms, plan.walls, plan.things);
    this.#ground = ground;
    const { of } = ground.islands();
    const lived = new Set(plan.rooms.map(({ middle }) => of[ground.cellAt(middle)]));
    this.#walkable = (cell) => ground.isFree(cell) && lived.has(of[cell]);
    for (const { foot, head } of plan.stairs) {
      this.#jumps.set(ground.cellAt(foot), ground.cellAt(head)).set(ground.cellAt(head), ground.cellAt(foot));
    }
  }

  /** The corners after `from`, ending as near to `to` as one can get. Empty only when there is no way. */
  route(from: Point, to: Point): Leg[] {
    const [start, goal] = [this.#cellNear(from), this.#cellNear(to)];
    if (start === undefined || goal === undefined) return [];
    const key = `${start} ${goal}`;
    if (this.#routes.size >= REMEMBERED_ROUTES) this.#routes.clear();
    const legs = this.#routes.get(key) ?? this.#straighten(this.#search(start, goal));
    this.#routes.set(key, legs);
    const route = legs.map(({ to: [x, z], jump }): Leg => ({ to: [x, z], jump }));
    const last = route.at(-1);
    if (last && goal === this.#ground.cellAt(to)) last.to = toMillimetres(to);
    if (last && start !== this.#ground.cellAt(from)) route.unshift({ to: this.#ground.pointOf(start), jump: false });
    return route;
  }

  roomAt(point: Point): string | undefined {
    const inside = this.plan.rooms.find(({ outline }) => contains(outline, point));
    const gap = ({ outline }: Plan["rooms"][number]) => {
      const metres = gapToOutline(outline, point);
      return metres <= THRESHOLD_M ? metres : Infinity;
    };
    return (inside ?? least(this.plan.rooms, gap))?.id;
  }

  /** In the point's own room if possible, for the nearest floor may be behind a wall. */
  #cellNear(point: Point): number | undefined {
    const ground = this.#ground;
    const own = ground.cellAt(point);
    if (this.#walkable(own)) return own;
    const gap = (cell: number) => (this.#walkable(cell) ? distanceBetween(ground.pointOf(cell), point) : Infinity);
    const inRoom = least(ground.cellsOf(this.roomAt(point) ?? ""), gap);
    if (inRoom !== undefined) return inRoom;
    const around: number[] = [];
    for (let z = -REACH_CELLS; z <= REACH_CELLS; z++) {
      for (let x = -REACH_CELLS; x <= REACH_CELLS; x++) around.push(own + z * ground.columns + x);
    }
    return least(around, (cell) => (gap(cell) <= REACH_CELLS * CELL_M ? gap(cell) : Infinity));
  }

  /** Dijkstra's search, with a bucket of cells for each whole cost. */
  #search(start: number, goal: number): number[] {
    const ground = this.#ground;
    const costs = new Int32Array(ground.cells).fill(-1);
    const previous = new Int32Array(ground.cells);
    const buckets: number[][] = [[start]];
    const offer = (cell: number, from: number, cost: number) => {
      const known = costs[cell] ?? 0;
      if (!ground.isFree(cell) || (known >= 0 && known <= cost)) return;
      costs[cell] = cost;
      previous[cell] = from;
      buckets[cost] ??= [];
      buckets[cost].push(cell);
    };
    const [sideways, upAndDown] = [
      [1, -1],
      [ground.columns, -ground.columns],
    ];
    costs[start] = 0;
    for (let cost = 0; cost < buckets.length && costs[goal] === -1; cost++) {
      for (const cell of buckets[cost] ?? []) {
        if (costs[cell] !== cost) continue;
        for (const z of upAndDown) offer(cell + z, cell, cost + STRAIGHT);
        for (const x of sideways) {
          if (!ground.isFree(cell + x)) continue;
          offer(cell + x, cell, cost + STRAIGHT);
          for (const z of upAndDown) if (ground.isFree(cell + z)) offer(cell + x + z, cell, cost + DIAGONAL);
        }
        const otherEnd = this.#jumps.get(cell);
        if (otherEnd !== undefined) offer(otherEnd, cell, cost + STRAIGHT);
      }
    }
    if (costs[goal] === -1) return [];
    const cells = [goal];
    for (let cell = goal; cell !== start; cells.push(cell)) cell = previous[cell] ?? start;
    return cells.reverse();
  }

  #straighten(cells: number[]): Leg[] {
    const points = cells.map((cell) => this.#ground.pointOf(cell));
    const jumpsAfter = (index: number) =>
      index + 1 < cells.length && this.#jumps.get(cells[index] ?? -1) === cells[index + 1];
    if (points.length === 1) return points.map((to) => ({ to, jump: false }));
    const legs: Leg[] = [];
    for (let at = 0; at < points.length - 1; ) {
      const [from, jump] = [points[at] as Point, jumpsAfter(at)];
      at++;
      while (!jump && at < points.length - 1 && !jumpsAfter(at) && this.#isClear(from, points[at + 1] as Point)) at++;
      legs.push({ to: points[at] as Point, jump });
    }
    return legs;
  }

  #isClear(from: Point, to: Point): boolean {
    const count = Math.ceil((2 * distanceBetween(from, to)) / CELL_M);
    for (let index = 1; index < count; index++) {
      if (!this.#ground.isFree(this.#ground.cellAt(between(from, to, index / count)))) return false;
    }
    return true;
  }
}
