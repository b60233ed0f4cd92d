import { DEFAULT_QUERY_FILTER, findPath, type NavMesh } from "navcat";
import type { Point } from "../../../shared/entity.ts";
import { roundedTo } from "../range.ts";
import { meshOf } from "./mesh.ts";

/** The corners of something to walk round, in order. */
export type Outline = readonly [Point, Point, Point, Point];

/** How far from the floor a goal may be, such as the middle of a table, and still give a route to its edge. */
const REACH: [number, number, number] = [2, 1, 2];

/** Where people can walk in a rectangular room centred on the origin. It holds no walker, so a state need not save it. */
export class Floor {
  readonly #laying: Generator<void, NavMesh>;
  #mesh?: NavMesh;

  constructor(width: number, depth: number, obstacles: readonly Outline[]) {
    const [x, z] = [width / 2, depth / 2];
    const room: Outline = [
      [-x, -z],
      [-x, z],
      [x, z],
      [x, -z],
    ];
    // An obstacle is a lid at knee height facing down: nobody fits under it, and nobody can stand on it.
    const positions = [room, ...obstacles].flatMap((outline, index) =>
      (index === 0 ? outline : facingDown(outline)).flatMap(([px, pz]) => [px, index === 0 ? 0 : 0.5, pz]),
    );
    const indices = [room, ...obstacles].flatMap((_, index) => [0, 1, 2, 0, 2, 3].map((corner) => index * 4 + corner));
    this.#laying = meshOf(positions, indices);
  }

  /** Makes the mesh in slices. Whatever is left of that when a route is wanted is done at once. */
  *lay(): Generator<void, void> {
    while (!this.#mesh) {
      const stage = this.#laying.next();
      if (stage.done && !stage.value) throw new Error("The floor could not be laid.");
      if (stage.done) this.#mesh = stage.value;
      else yield;
    }
  }

  /** The corners after `from`, to the centimetre, ending as near to `to` as one can get. Empty when there is no way. */
  route(from: Point, to: Point): Point[] {
    for (const _stage of this.lay());
    const { path } = findPath(
      this.#mesh as NavMesh,
      [from[0], 0, from[1]],
      [to[0], 0, to[1]],
      REACH,
      DEFAULT_QUERY_FILTER,
    );
    return path.slice(1).map(({ position }) => toCentimetres([position[0], position[2]]));
  }
}

export function toCentimetres([x, z]: Point): Point {
  return [roundedTo(x, 100), roundedTo(z, 100)];
}

function facingDown(outline: Outline): readonly Point[] {
  const [a, b, c] = outline;
  const facesUp = (b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1]) > 0;
  return facesUp ? outline.toReversed() : outline;
}
