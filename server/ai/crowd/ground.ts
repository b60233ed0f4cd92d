import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { direction, distanceTo, moved, rightOf } from "../plane.ts";
import { best } from "../range.ts";
import { Grid } from "./grid.ts";
import { RADIUS_M } from "./walker.ts";
import { cross, type Wall } from "./walls.ts";

/** A little under the radius, so that somebody who brushes a wall still sees along it. */
const CLEARANCE_M = 0.9 * RADIUS_M;
/** How far beyond and beside the end of a wall people turn. */
const BERTH_M = 0.3;
const TOUCHING_M = 0.001;
/** Walls are listed at every metre, so all within 1.5 m are found. */
const WALL_REACH_M = 2;
const LOOK_EVERY_M = 2.5;

type Way = { end: Point; length: number; estimate: number; before?: Way };

const cornersOf = ({ end, before }: Way): Point[] => [...(before ? cornersOf(before) : []), end];

/** The walls, and the ways round them. It holds no walker, so a state need not save it. To shut a door, make another. */
export class Ground {
  readonly #near = new Grid<Wall>(WALL_REACH_M);
  readonly #corners: Point[];
  readonly #inSight = new Map<Point, Point[]>();

  constructor(readonly walls: readonly Wall[]) {
    if (!walls.flat(2).every(Number.isFinite)) throw new RangeError("A wall needs two finite ends.");
    for (const wall of walls) {
      const [way, length] = [direction(...wall), distanceBetween(...wall)];
      for (let metre = 0; metre < length + 1; metre++) this.#near.add(wall, moved(wall[0], way, metre));
    }
    const corners = walls.flatMap(([from, to]) => [...this.#turnsRound(from, to), ...this.#turnsRound(to, from)]);
    this.#corners = [...new Map(corners.map((corner) => [String(corner), corner])).values()];
  }

  wallsNear(point: Point): readonly Wall[] {
    return this.#near.near(point);
  }

  hasRoomAt(point: Point): boolean {
    return this.wallsNear(point).every((wall) => distanceTo(wall, point) >= RADIUS_M);
  }

  /** Whether a body can go straight from one to the other. Either may itself be against a wall. */
  isClear(from: Point, to: Point): boolean {
    const line: Wall = [from, to];
    const length = distanceBetween(from, to);
    if (length / LOOK_EVERY_M > this.walls.length) return !this.walls.some((wall) => blocks(wall, line));
    const way = direction(from, to);
    for (let metre = 0; metre < length + LOOK_EVERY_M; metre += LOOK_EVERY_M) {
      if (this.wallsNear(moved(from, way, metre)).some((wall) => blocks(wall, line))) return false;
    }
    return true;
  }

  /** The corners of the shortest way, then `to`, by A* over corners that see each other. Empty when there is none. */
  route(from: Point, to: Point): Point[] {
    if (this.isClear(from, to)) return [to];
    const wayTo = (end: Point, before?: Way): Way => {
      const length = (before?.length ?? 0) + distanceBetween(before?.end ?? from, end);
      return { end, length, estimate: length + distanceBetween(end, to), before };
    };
    // Whether a first leg is clear is asked only once it is the most promising, so far corners cost little.
    const firstLegs = this.#corners.map((corner) => wayTo(corner)).sort((a, b) => b.estimate - a.estimate);
    const open = new Map<Point, Way>();
    const reached = new Set<Point>();
    while (firstLegs.length + open.size > 0) {
      const longer = best(open.values(), ({ estimate }) => -estimate);
      const way =
        longer && longer.estimate < (firstLegs.at(-1)?.estimate ?? Infinity) ? longer : (firstLegs.pop() as Way);
      if (!way.before && (reached.has(way.end) || !this.isClear(from, way.end))) continue;
      if (this.isClear(way.end, to)) return [...cornersOf(way), to];
      open.delete(way.end);
      reached.add(way.end);
      for (const onward of this.#neighboursOf(way.end).map((corner) => wayTo(corner, way))) {
        const known = open.get(onward.end)?.length ?? Infinity;
        if (!reached.has(onward.end) && onward.length < known) open.set(onward.end, onward);
      }
    }
    return [];
  }

  #neighboursOf(corner: Point): Point[] {
    if (!this.#inSight.has(corner))
      this.#inSight.set(
        corner,
        this.#corners.filter((other) => this.isClear(corner, other)),
      );
    return this.#inSight.get(corner) as Point[];
  }

  /** Where to turn on either side of `end`, unless another wall carries on from there or leaves no room. */
  #turnsRound(start: Point, end: Point): Point[] {
    const way = direction(start, end);
    const joined = this.wallsNear(end).filter((wall) => distanceTo(wall, end) < TOUCHING_M);
    return [BERTH_M, -BERTH_M]
      .map((aside) => moved(moved(end, way, BERTH_M), rightOf(way), aside))
      .filter((turn) => this.hasRoomAt(turn) && joined.every((wall) => distanceTo(wall, turn) > BERTH_M + TOUCHING_M));
  }
}

function blocks(wall: Wall, line: Wall): boolean {
  if (apartOn(0, wall, line) || apartOn(1, wall, line)) return false;
  if (cross(wall, line)) return true;
  const passing = Math.min(distanceTo(line, wall[0]), distanceTo(line, wall[1]));
  return passing < Math.min(CLEARANCE_M, distanceTo(wall, line[0]), distanceTo(wall, line[1])) - TOUCHING_M;
}

const apartOn = (axis: 0 | 1, a: Wall, b: Wall) =>
  Math.min(a[0][axis], a[1][axis]) - CLEARANCE_M > Math.max(b[0][axis], b[1][axis]) ||
  Math.max(a[0][axis], a[1][axis]) + CLEARANCE_M < Math.min(b[0][axis], b[1][axis]);
